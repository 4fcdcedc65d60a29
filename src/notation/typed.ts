// Reading values as people type them. What cannot be read is passed on as it came, so that the
// rules refuse it and say what is allowed.
import { RulesError } from '../rules/errors.js';

export const kebab = (name: string) => name.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase();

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
  const plain = text.replace(/[−–—]/, '-').replace(/^\s*([+-])\s*/, '$1');
  // Three digits after a point or comma could be thousands, so they are not guessed at.
  return /^\s*[+-]?(\d+|\d*[.,]\d\d?)\s*$/.test(plain) ? Number(plain.replace(',', '.')) + 0 : text;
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

const wordsOf = (text: string) =>
  (text.toLowerCase().match(/\p{L}+|\d+/gu) ?? []).map((word) => SYNONYMS.get(word) ?? word);

/** The id that a label stands for, whatever its case, spacing and word order: `9mm Pistol` is `pistol-9mm`. */
export function typedId(text: string, ids: readonly string[]): string {
  if (ids.includes(text)) return text;
  const words = wordsOf(text);
  const joined = words.join('');
  const sorted = words.sort().join('');
  const matches = (id: string) => wordsOf(id).join('') === joined || wordsOf(id).sort().join('') === sorted;
  return ids.find(matches) ?? text;
}

const STRING = String.raw`"(?:\\.|[^"\\])*"`;

/** Splits a list at any of the separators, except inside quotes and brackets. */
export function splitList(text: string, separators = ',;'): string[] {
  const item = new RegExp(`(?:${STRING}|\\((?:${STRING}|[^)"])*\\)|[^${separators}\\n])+`, 'g');
  return (text.match(item) ?? []).map((each) => each.trim()).filter(Boolean);
}

/** A few words that are read by taking known parts out of them, in any order, until none is left. */
export class Phrase {
  readonly text: string;
  rest: string;

  constructor(text: string) {
    this.rest = this.text = text;
  }

  /** Takes out the first match of a pattern, and gives its groups. */
  take(pattern: string): (string | undefined)[] | undefined {
    const match = new RegExp(pattern, 'i').exec(this.rest);
    if (!match) return undefined;
    this.rest = this.rest.replace(match[0], ' ');
    return match.slice(1);
  }

  has(pattern: string): boolean {
    return !!this.take(`\\b(?:${pattern})\\b`);
  }

  /** Takes out free text in quotes. */
  quoted(): string | undefined {
    const [straight, curly] = this.take(`(${STRING})|“([^”]*)”`) ?? [];
    return straight?.slice(1, -1).replace(/\\(.)/g, '$1') ?? curly;
  }

  /** What is left, without punctuation and filler. */
  get words(): string {
    return this.rest.replace(/\b(and|an?|the|to|on|in|at|for)\b|[\s:=().]+/gi, ' ').trim();
  }
}
