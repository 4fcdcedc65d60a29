// Turns the pairs of a code block, a link or a div into elements and their attributes.
import { excerpt, refuseManyElements } from './limits.js';
import type { Attributes } from './notation.js';
import { FLAGS, MONITOR, SCENE, TAGS, type Pair } from './outline.js';
import { isRule } from './read-lines.js';
import { kebab, typedId, unquote } from './typed.js';

/** One element of a code block or a link. A `tag` that is none of ours is given as it was typed. */
export interface Section {
  tag: string;
  pairs: Pair[];
}

const isElementKey = ([key]: Pair) => key.toLowerCase() === 'element';

function toSection(pairs: Pair[], usualTag: string): Section {
  const tag = typedId(unquote(pairs.find(isElementKey)?.[1] ?? '') || usualTag, TAGS);
  return { tag, pairs: pairs.filter((pair) => !isElementKey(pair)) };
}

/**
 * The element that the pairs describe, and then its children. `tag` is the code block's language.
 * @throws RulesError `too-many-elements`
 */
export function readSections(pairs: Pair[], tag: string = MONITOR): [Section, ...Section[]] {
  let own: Pair[] = [];
  const children: Pair[][] = [];
  for (const pair of pairs) {
    if (isRule(pair[0])) children.push([]);
    else (children.at(-1) ?? own).push(pair);
    refuseManyElements(children.length);
  }
  // YAML may also put `---` before a document and after it.
  if (children.at(-1)?.length === 0 && (children.at(-2) ?? own).length > 0) children.pop();
  const [first] = children;
  if (first && !own.length && tag !== SCENE && [tag, SCENE].includes(toSection(first, tag).tag)) {
    own = first;
    children.shift();
  }
  return [toSection(own, tag), ...children.map((child) => toSection(child, MONITOR))];
}

/** The attributes among the pairs, and the start of each line that is none of the names. */
export function readPairs(
  pairs: Pair[],
  names: readonly string[],
): { attributes: Attributes; unread: string[] } {
  const attributes: Attributes = {};
  const unread: string[] = [];
  for (const [key, value] of pairs) {
    // An empty value is the default, even where a bare attribute would be true.
    if (value === '') continue;
    const name = typedId(kebab(key), names);
    const text = value ?? (FLAGS.includes(name) ? 'true' : undefined);
    if (text && names.includes(name) && (attributes[name] ?? text) === text) attributes[name] = text;
    else unread.push(excerpt(value === undefined ? key : `${key}: ${value}`));
  }
  return { attributes, unread };
}
