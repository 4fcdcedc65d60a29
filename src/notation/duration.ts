import { RulesError } from '../rules/errors.js';
import { excerpt, refuseLongText } from './limits.js';
import { typedNumber, unquote } from './typed.js';

const MINUTE = 1 / 60;

/** The hours in each unit, and its spellings. A month is the 30 days that recovery counts. */
const UNITS: [hours: number, spellings: string[]][] = [
  [MINUTE, ['m', 'min', 'mins', 'minute', 'minutes']],
  [1, ['h', 'hr', 'hrs', 'hour', 'hours']],
  [24, ['d', 'day', 'days']],
  [7 * 24, ['w', 'wk', 'wks', 'week', 'weeks']],
  [30 * 24, ['mo', 'month', 'months']],
];
const HOURS = new Map(UNITS.flatMap(([hours, spellings]) => spellings.map((unit) => [unit, hours])));

/** Any number as JavaScript writes one, which the time left of an injury can be. */
const DECIMAL = String.raw`\d+(?:\.\d+(?:e-\d+)?|e-\d+)?`;
const PART = `${DECIMAL} ?(?:${[...HOURS.keys()].join('|')})(?![a-z])`;

/** A time in figures, for finding one among other words. */
export const DURATION = String.raw`(?<![\d.−–-])${PART}(?: ?(?:and )?${PART}){0,3}`;

const WORD = new RegExp(String.raw`${DECIMAL}(?![\d.,/])|[\d.,/]+|[a-z]+|\S`, 'g');
const FIGURE = new RegExp(`^${DECIMAL}$`);

const COUNTING = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const AMOUNTS = new Map([
  ...COUNTING.map((word, amount) => [word, amount] as const),
  ...Object.entries({ a: 1, an: 1, half: 0.5, '½': 0.5, '1/2': 0.5 }),
]);

const amountOf = (word: string) =>
  AMOUNTS.get(word) ?? (FIGURE.test(word) ? Number(word) : typedNumber(word));

/** The unit of a last amount that has none: the half of `a day and a half`, or the minutes of `1h30`. */
function unsaidUnit(word: string, previous: number | undefined, bareUnit: string): number | undefined {
  if (word === 'half') return previous;
  if (word === 'a' || word === 'an') return undefined;
  if (previous === undefined) return HOURS.get(bareUnit);
  return previous === 1 ? MINUTE : undefined;
}

/** Hours, or nothing if the words are not amounts with their units. */
function addUp(words: string[], bareUnit: string): number | undefined {
  let hours: number | undefined;
  let previous: number | undefined;
  for (let at = 0; at < words.length; at += 2) {
    const [word = '', unit] = words.slice(at, at + 2);
    const amount = amountOf(word);
    const size = unit ? HOURS.get(unit) : unsaidUnit(word, previous, bareUnit);
    if (typeof amount !== 'number' || size === undefined) return undefined;
    // Units go from large to small, so `1d6 days` is a roll and no time.
    if (unit && previous !== undefined && size >= previous) return undefined;
    hours = (hours ?? 0) + amount * size;
    previous = size;
  }
  return hours;
}

/**
 * The hours in a time as people say it: `3 days`, `90 min`, `1 day 4h`, `half an hour`, `1:30`.
 * A number alone is in `bareUnit`.
 * @throws RulesError `bad-duration`
 */
export function readDuration(typed: string, bareUnit: 'hours' | 'days' = 'hours'): number {
  refuseLongText(typed);
  const words = unquote(typed)
    .toLowerCase()
    .replace(/^(\d+):([0-5]\d)$/, '$1h $2m')
    .replace(/\b(?:a )?half(?: an?\b)?/g, 'half')
    .replace(/\band\b|(?<=[a-z])[.,]|[&+]/g, ' ')
    .match(WORD);
  const hours = addUp(words ?? [], bareUnit);
  if (hours === undefined) throw new RulesError('bad-duration', '', { value: excerpt(typed.trim()) });
  return hours;
}
