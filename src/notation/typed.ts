// Reading values as people type them. What cannot be read is passed on as it came, so that the
// rules refuse it and say what is allowed.
import { RulesError } from '../rules/errors.js';

export const kebab = (name: string) => name.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase();

export const oneSpaced = (text: string) => text.replace(/\s+/g, ' ').trim();

const QUOTED = /^["'‘’“”„″].*["'‘’“”″]$/s;

/** The quotes of `"Ace" and "Deuce"` are around its parts, and not around the whole. */
const CLOSED_EARLY = /^["“„][^"'‘’“”„″][^"“”]*["“”][\s,;]/;

const isQuoted = (text: string) => QUOTED.test(text) && !CLOSED_EARLY.test(text);

/** Drops the spaces and the one pair of quotes around a value. */
export function unquote(typed: string): string {
  const text = typed.trim();
  return isQuoted(text) ? text.slice(1, -1).trim() : text;
}

/** Writes a value so that `unquote` gives it back. */
export const quote = (text: string) => (isQuoted(text) || /^[“„]/.test(text) ? `"${text}"` : text);

/** In HTML, curly quotes do not hold a value together: `name=“Jeff Smith”` arrives as `“Jeff`. */
export function refuseCutValue(typed: string): void {
  if (/^[“„][^\s"“”″]*$/.test(typed)) throw new RulesError('curly-quotes', '');
}

export function typedNumber(text: string): number | string {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/[−–—]/, '-')
    .replace(/^([+-])\s*/, '$1');
  // Three digits after a point or comma could be thousands, so they are not guessed at.
  const isPlain = /^[+-]?(\d+|\d*[.,]\d\d?)$/.test(plain);
  const isScientific = /^[+-]?\d([.,]\d+)?e[+-]\d\d$/i.test(plain);
  // Adding 0 turns a -0 into 0.
  return isPlain || isScientific ? Number(plain.replace(',', '.')) + 0 : text;
}

export const typedFlag = (text: string): boolean | string =>
  /^(true|yes|on|1)$/i.test(text) || (/^(false|no|off|0)$/i.test(text) ? false : text);

const SYNONYMS = new Map(
  Object.entries({
    armour: 'armor',
    defence: 'defense',
    specialisation: 'specialization',
    chest: 'torso',
    abdomen: 'torso',
    bullet: 'ballistic',
    blade: 'edged',
    l: 'left',
    r: 'right',
    and: '',
    zeta: '',
  }),
);

export const wordsOf = (text: string) =>
  (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{L}+|\d+|^#$/gu) ?? []
  )
    .map((word) => SYNONYMS.get(word) ?? word)
    .filter(Boolean);

/** No label of an id is longer. */
export const MAX_LABEL = 100;

/** A label's words run together, as they stand and in alphabetical order. */
function spellingsOf(label: string): [inOrder: string, sorted: string] {
  const words = wordsOf(label);
  return [words.join(''), words.sort().join('')];
}

const spellingsOfIds = new Map<string, [string, string]>();

/** The id that a label stands for, whatever its case, spacing and word order: `9mm Pistol` is `pistol-9mm`. */
export function typedId(text: string, ids: readonly string[]): string {
  if (ids.includes(text) || text.length > MAX_LABEL) return text;
  const [inOrder, sorted] = spellingsOf(text);
  const matches = (id: string) => {
    const known = spellingsOfIds.get(id) ?? spellingsOf(id);
    spellingsOfIds.set(id, known);
    return known[0] === inOrder || known[1] === sorted;
  };
  return ids.find(matches) ?? text;
}

export const typedChoice = (ids: readonly string[]) => (text: string) => typedId(text, ids);
