// Turns the pairs of a code block, a link or a div into an element's attributes.
import { attributeNamed } from './aliases.js';
import { characterAttributes } from './character.js';
import { excerpt } from './limits.js';
import type { Attributes } from './notation.js';
import { isOnWhenBare, type Pair } from './outline.js';

export const isElementKey = ([key]: Pair) => key.toLowerCase() === 'element';

/** A pair that could not be read. With `no-rule` it is another element's, and no `---` stands before it. */
export interface Fault {
  cause: 'unknown' | 'no-value' | 'repeated' | 'no-rule';
  key: string;
  line: string;
}

const lineOf = ([key, value]: Pair) => excerpt(value === undefined ? key : `${key}: ${value}`);

function causeOf([key, value]: Pair, name?: string): Fault['cause'] {
  if (value === undefined) return 'no-value';
  if (name) return 'repeated';
  // Only a scene lacks a character's attributes.
  return attributeNamed(key, characterAttributes()) ? 'no-rule' : 'unknown';
}

/** The attributes among the pairs, the start of each line that is left `unread`, and why. */
export function readPairs(pairs: Pair[], names: readonly string[]) {
  const attributes: Attributes = {};
  const faults: Fault[] = [];
  let others: Pair[] = [];
  for (const [index, pair] of pairs.entries()) {
    const [key, value] = pair;
    // An empty value is the default, even where a bare attribute would be true.
    if (value === '') continue;
    const name = attributeNamed(key, names);
    const text = value ?? (name && isOnWhenBare(name) ? 'true' : undefined);
    if (name && text && (attributes[name] ?? text) === text) attributes[name] = text;
    else if (text && (name === 'name' || isElementKey(pair))) {
      // What follows a second name is not the first character's.
      faults.push({ cause: 'no-rule', key, line: lineOf(pair) });
      others = pairs.slice(index + 1);
      break;
    } else faults.push({ cause: causeOf(pair, name), key: name ?? key, line: lineOf(pair) });
  }
  return { attributes, faults, unread: [...faults.map(({ line }) => line), ...others.map(lineOf)] };
}
