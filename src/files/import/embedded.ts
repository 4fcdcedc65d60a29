// Reads the characters of a link, a code block or a chat summary.
import {
  characterAttributes,
  fieldsOf,
  fromAttributes,
  houseRuleAttributes,
  readFields,
  RULESET_IDS,
} from '../../notation/character.js';
import { numberedNames, readCount } from '../../notation/count.js';
import { refuseManyElements } from '../../notation/limits.js';
import type { Attributes } from '../../notation/notation.js';
import { readOut, readReserve } from '../../notation/out.js';
import { FLAGS, MONITOR, MONITOR_SETTINGS, SCENE, type Pair } from '../../notation/outline.js';
import { portraitAddress } from '../../notation/portrait.js';
import { readPairs, readSections } from '../../notation/read-outline.js';
import { unquote } from '../../notation/typed.js';
import { RulesError } from '../../rules/errors.js';
import type { Changes, Character } from '../../rules/rulesets.js';
import { leftOut, type Imported } from './imported.js';

/** What summaries, links and embed code hold that is no part of a character. */
const PRESENTATION = [...MONITOR_SETTINGS, ...FLAGS, 'status'];

/**
 * What a namesake keeps unless the text names it, as they do house rules. The rest, such as armor and injuries, is
 * left out of a summary only by someone who has none.
 */
const KEPT = ['side', 'notes', 'portrait', 'attacks', 'defense', 'initiative'];

function givenBy(attributes: Attributes, { ruleset }: Character): Changes {
  const kept = [...KEPT, ...houseRuleAttributes(ruleset)].filter((field) => !(field in attributes));
  const given = Object.keys(fieldsOf(ruleset)).filter((field) => !kept.includes(field));
  return readFields(ruleset, attributes, given).changes;
}

function readPeople({ count: typedCount, out: typedOut, reserve: typedReserve, ...attributes }: Attributes) {
  const { character, problems } = fromAttributes(attributes);
  const [problem] = problems;
  if (problem) throw new RulesError(problem.error.code, problem.attribute, problem.error.detail);
  const [count, out, reserve] = [readCount(typedCount), readOut(typedOut), readReserve(typedReserve)];
  if (count instanceof RulesError) throw count;
  if (out instanceof RulesError) throw out;
  if (reserve instanceof RulesError) throw reserve;
  const given = givenBy(attributes, character);
  return numberedNames(character.name, count).map((name) => ({
    character: { ...structuredClone(character), name },
    given: { ...given, name },
    out,
    reserve,
  }));
}

function readOwn(pairs: Pair[], names: string[]) {
  const { attributes, unread } = readPairs(pairs, [...names, ...PRESENTATION]);
  const own = Object.entries(attributes).filter(([name]) => names.includes(name));
  return { attributes: Object.fromEntries(own), unread };
}

/** What a scene hands down. Its house rules do not reach a member of another rule set. */
function handedDown(scene: Attributes, { ruleset }: Attributes): Attributes {
  const rulesetOf = (typed = '') => fromAttributes({ ruleset: typed }).character.ruleset;
  return ruleset && rulesetOf(ruleset) !== rulesetOf(scene.ruleset) ? {} : scene;
}

/** `tag` is the language of the code block that the pairs were in. */
export function readEmbedded(pairs: Pair[], tag?: string): Imported {
  const sections = readSections(pairs, tag);
  const scene = readOwn(sections[0].tag === SCENE ? sections[0].pairs : [], [
    'name',
    'ruleset',
    ...RULESET_IDS.flatMap(houseRuleAttributes),
  ]);
  const { name, ...rules } = scene.attributes;
  const names = [...characterAttributes(), 'count', 'out', 'reserve'];
  const people: ReturnType<typeof readPeople> = [];
  const unread = [scene.unread];
  for (const [index, section] of sections.entries()) {
    if (section.tag !== MONITOR) continue;
    const own = readOwn(section.pairs, names);
    unread.push(own.unread);
    if (portraitAddress(own.attributes.portrait)) {
      unread.push(['portrait']);
      delete own.attributes.portrait;
    }
    const isMember = index > 0 && sections[0].tag === SCENE;
    if (!isMember && !Object.keys(own.attributes).length) continue;
    people.push(...readPeople({ ...handedDown(rules, own.attributes), ...own.attributes }));
    refuseManyElements(people.length);
  }
  // One monitor's summary has no place for being out, so its silence frees nobody.
  const saysWhoIsOut = sections[0].tag === SCENE || people.some(({ out }) => out);
  const saysWhoIsInReserve = sections[0].tag === SCENE || people.some(({ reserve }) => reserve);
  return {
    characters: people.map(({ character }) => character),
    given: people.map(({ given }) => given),
    ...(saysWhoIsOut && { outs: people.map(({ out }) => out) }),
    ...(saysWhoIsInReserve && { reserves: people.map(({ reserve }) => reserve) }),
    notes: leftOut(unread.flat()),
    ...(name && { name: unquote(name) }),
  };
}
