// Reads the characters of a link, a code block or a chat summary.
import {
  characterAttributes,
  fromAttributes,
  houseRuleAttributes,
  RULESET_IDS,
} from '../notation/character.js';
import { numberedNames, readCount } from '../notation/count.js';
import { refuseManyElements } from '../notation/limits.js';
import type { Attributes } from '../notation/notation.js';
import { FLAGS, MONITOR, MONITOR_SETTINGS, SCENE, type Pair } from '../notation/outline.js';
import { readPairs, readSections } from '../notation/read-outline.js';
import { unquote } from '../notation/typed.js';
import { RulesError } from '../rules/errors.js';
import type { Character } from '../rules/rulesets.js';
import { leftOut, type Imported } from './imported.js';

/** What summaries, links and embed code hold that is no part of a character. */
const PRESENTATION = [...MONITOR_SETTINGS, ...FLAGS, 'status'];

function readCharacters({ count: typedCount, ...attributes }: Attributes): Character[] {
  const { character, problems } = fromAttributes(attributes);
  const [problem] = problems;
  if (problem) throw new RulesError(problem.error.code, problem.attribute, problem.error.detail);
  const count = readCount(typedCount);
  if (count instanceof RulesError) throw count;
  return numberedNames(character.name, count).map((name) => ({ ...structuredClone(character), name }));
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
  const names = [...characterAttributes(), 'count'];
  const characters: Character[] = [];
  const unread = [scene.unread];
  for (const [index, section] of sections.entries()) {
    if (section.tag !== MONITOR) continue;
    const own = readOwn(section.pairs, names);
    unread.push(own.unread);
    const isMember = index > 0 && sections[0].tag === SCENE;
    if (!isMember && !Object.keys(own.attributes).length) continue;
    characters.push(...readCharacters({ ...handedDown(rules, own.attributes), ...own.attributes }));
    refuseManyElements(characters.length);
  }
  return { characters, notes: leftOut(unread.flat()), ...(name && { name: unquote(name) }) };
}
