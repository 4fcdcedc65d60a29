// `Lt. Helmet`, `med mesh` and `SMG`, for the entries of a catalog.
import { MAX_LABEL, typedId, wordsOf } from './typed.js';

/** Whether it is the word's first letter and some of its consonants: `hvy`. */
const contracts = (short: string, word: string) =>
  word.startsWith(short.charAt(0)) &&
  /^\D[^aeiou]+$/.test(short) &&
  new RegExp(short.split('').join('.*')).test(word);

/** A number is never shortened. */
const shortens = (short: string, word: string) =>
  /\d/.test(short) ? short === word : word.startsWith(short) || contracts(short, word);

/** Whether each short word has a word of its own, in any order. */
function fit([short, ...rest]: string[], words: string[]): boolean {
  return !short || words.some((word, at) => shortens(short, word) && fit(rest, words.toSpliced(at, 1)));
}

/** The ids that a text could be short for, and whether it stands for the whole of each, or leaves words out. */
export function entriesFitting(text: string, ids: readonly string[]): { id: string; isWhole: boolean }[] {
  const shorts = text.length > MAX_LABEL ? [] : wordsOf(text);
  const [first, second] = shorts;
  if (!first) return [];
  return ids.flatMap((id) => {
    const words: string[] = id.toLowerCase().match(/[a-z]+|\d+/g) ?? [];
    if (fit(shorts, words)) return { id, isWhole: shorts.length === words.length };
    return !second && contracts(first, id) ? { id, isWhole: true } : [];
  });
}

/** Anything shorter could be a word of its own: a bo is no bottle. */
const FEWEST_LETTERS = 3;

const withoutCaliber = (id: string) => id.replace(/-\d+mm$/, '');

/**
 * As `typedId`, but it also reads an abbreviation of exactly one id. No word may be left out, or `armor` would be
 * powered armor. A caliber may, where nothing else has the other words.
 */
export function typedEntry(text: string, ids: readonly string[]): string {
  const id = typedId(text, ids);
  if (ids.includes(id) || text.length < FEWEST_LETTERS) return id;
  const fitting = entriesFitting(text, ids);
  const [only, another] = fitting.filter(
    (each) =>
      each.isWhole || (fitting.length === 1 && entriesFitting(text, [withoutCaliber(each.id)])[0]?.isWhole),
  );
  return only && !another ? only.id : text;
}
