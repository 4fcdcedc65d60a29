// An element and its children, written as a tag, a div, `key: value` lines or a link's fragment.
import { kebab, typedId } from './typed.js';
import type { Attributes } from './notation.js';

export const MONITOR = 'damage-monitor';
export const SCENE = 'combat-scene';
export const TAGS = [MONITOR, 'armor-picker', 'called-shot-calc', SCENE];

export interface Outline {
  tag: string;
  attributes: Attributes;
  children?: Outline[];
}

/** A key and its value. A line that is no `key: value` has no value. */
export type Pair = [key: string, value?: string];

/** In lines and links, this starts a child. */
const CHILD = '---';

export function readLines(text: string): Pair[] {
  return text.split(/[\r\n]+/).flatMap((line): Pair[] => {
    const [, key, value = ''] = /^([^:=]+)[:=](.*)$/s.exec(line) ?? [];
    if (!key) return line.trim() ? [[line.trim()]] : [];
    let text = value.trim();
    try {
      if (text[0] === '"') text = JSON.parse(text) as string;
    } catch {
      // Quotes that are part of the value, as in `"Ace" Jones`, stay.
    }
    return [[key.trim(), text]];
  });
}

/** Splits pairs into those of the element itself and those of each child. */
export function sections(pairs: Pair[]): [Pair[], ...Pair[][]] {
  const split: [Pair[], ...Pair[][]] = [[]];
  for (const pair of pairs) {
    // Editors and blogs turn three hyphens into a dash.
    if (/^[-–—]+$/.test(pair[0])) split.push([]);
    else split.at(-1)!.push(pair);
  }
  return split;
}

/** The attributes among the pairs, and the lines that are none of the names. */
export function readPairs(pairs: Pair[], names: string[]): { attributes: Attributes; unread: string[] } {
  const attributes: Attributes = {};
  const unread: string[] = [];
  for (const [key, value] of pairs) {
    const name = typedId(kebab(key), names);
    const bare = value === undefined;
    const repeated = attributes[name] && value && attributes[name] !== value;
    if (names.includes(name) && !repeated && (!bare || name === 'readonly' || name === 'compact')) {
      // An empty value is the default, even where a bare attribute would be true.
      if (bare || value) attributes[name] = value ?? 'true';
    } else if (value !== '') unread.push(bare ? key : `${key}: ${value}`);
  }
  return { attributes, unread };
}

function pairsOf({ attributes, children = [] }: Outline): [string, string][] {
  const inside = children.flatMap((child) =>
    pairsOf({
      ...child,
      attributes: { [CHILD]: '', ...(child.tag !== MONITOR && { element: child.tag }), ...child.attributes },
    }),
  );
  return [...Object.entries(attributes), ...inside];
}

/** What some wiki, blog or chat would read as markup. */
const MARKUP = /[&<>"'[\]{}|~_`*@\\\u2028\u2029]|(?<=:)\//g;
const hex = (character: string) => character.charCodeAt(0).toString(16).padStart(4, '0');

export function writeLines(outline: Outline): string {
  const write = (value: string) => {
    const escaped = value.replace(/["<>&`{}|\\]|(?<=~)~/g, (character) => `\\u${hex(character)}`);
    return escaped === value ? value : `"${escaped}"`;
  };
  return pairsOf(outline)
    .map(([key, value]) => (key === CHILD ? key : `${key}: ${write(value)}`))
    .join('\n');
}

export const writeFragment = (outline: Outline) =>
  `#${new URLSearchParams([['element', outline.tag], ...pairsOf(outline)]).toString()}`;

export function writeMarkup({ tag, attributes, children = [] }: Outline, asDiv = false): string {
  const [name, prefix] = asDiv ? ['div', 'data-'] : [tag, ''];
  const written = Object.entries(asDiv ? { 'blunt-trauma': tag, ...attributes } : attributes).map(
    ([key, value]) =>
      ` ${prefix}${key}="${value.replace(MARKUP, (character) => `&#${character.charCodeAt(0)};`)}"`,
  );
  return `<${name}${written.join('')}>${children.map((child) => `\n${writeMarkup(child, asDiv)}`).join('')}</${name}>`;
}
