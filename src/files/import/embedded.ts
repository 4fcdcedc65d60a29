// The characters of a link, a summary or a snippet.
import { characterAttributes, fromAttributes, ruleAttributes } from '../../notation/character.js';
import { numberedNames, readCount } from '../../notation/count.js';
import { refuseManyElements } from '../../notation/limits.js';
import type { Attributes } from '../../notation/notation.js';
import { readOut, readReserve } from '../../notation/out.js';
import { MONITOR, SCENE, type Outline } from '../../notation/outline.js';
import { portraitAddress } from '../../notation/portrait.js';
import { unquote } from '../../notation/typed.js';
import { RulesError } from '../../rules/errors.js';
import { leftOut, type Imported } from './imported.js';
import type { Snippets } from './snippets.js';

const only = (attributes: Attributes, names: readonly string[]): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => names.includes(name)));

function readPeople(attributes: Attributes) {
  const { character, problems } = fromAttributes(only(attributes, characterAttributes()));
  const [problem] = problems;
  if (problem) throw new RulesError(problem.error.code, problem.attribute, problem.error.detail);
  const [count, out, reserve] = [
    readCount(attributes.count),
    readOut(attributes.out),
    readReserve(attributes.reserve),
  ];
  if (count instanceof RulesError) throw count;
  if (out instanceof RulesError) throw out;
  if (reserve instanceof RulesError) throw reserve;
  return numberedNames(character.name, count).map((name) => ({
    character: { ...structuredClone(character), name },
    out,
    reserve,
  }));
}

/** What a scene hands down. Its house rules do not reach a member of another rule set. */
function handedDown(scene: Attributes, { ruleset }: Attributes): Attributes {
  const rulesetOf = (typed = '') => fromAttributes({ ruleset: typed }).character.ruleset;
  return ruleset && rulesetOf(ruleset) !== rulesetOf(scene.ruleset) ? {} : only(scene, ruleAttributes());
}

/** The attributes of each monitor that an element is or holds. A lone one that says nothing is nobody. */
function monitorsIn({ tag, attributes, children }: Outline): Attributes[] {
  if (tag === SCENE)
    return children.map((child) => ({ ...handedDown(attributes, child.attributes), ...child.attributes }));
  return tag === MONITOR && characterAttributes().some((name) => name in attributes) ? [attributes] : [];
}

/** @throws RulesError */
export function charactersIn({ outlines, unread, sent }: Snippets): Imported {
  const monitors = outlines.flatMap(monitorsIn);
  const people: ReturnType<typeof readPeople> = [];
  for (const attributes of monitors) refuseManyElements(people.push(...readPeople(attributes)));
  const scene = outlines.find(({ tag }) => tag === SCENE);
  const addresses = monitors.filter(({ portrait }) => portraitAddress(portrait)).map(() => 'portrait');
  const others = outlines.flatMap(({ tag }) => (tag === SCENE || tag === MONITOR ? [] : tag));
  // One monitor's summary has no place for being out, so its silence frees nobody.
  const saysWhoIsOut = !!scene || people.some(({ out }) => out);
  const saysWhoIsInReserve = !!scene || people.some(({ reserve }) => reserve);
  return {
    characters: people.map(({ character }) => character),
    ...(sent !== 'link' && { lacksPictures: true }),
    ...(saysWhoIsOut && { outs: people.map(({ out }) => out) }),
    ...(saysWhoIsInReserve && { reserves: people.map(({ reserve }) => reserve) }),
    notes: leftOut([...unread, ...addresses, ...others]),
    ...(scene && { name: unquote(scene.attributes.name ?? '') }),
  };
}
