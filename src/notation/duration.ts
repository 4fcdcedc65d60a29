import { RulesError } from '../rules/errors.js';
import { excerpt, refuseLongText } from './limits.js';
import { typedNumber, unquote } from './typed.js';

/** The minutes in each unit, and its spellings. A month is the 30 days that recovery counts. */
const UNITS: [minutes: number, spellings: string[]][] = [
  [1, ['m', 'min', 'mins', 'minute', 'minutes']],
  [60, ['h', 'hr', 'hrs', 'hour', 'hours']],
  [24 * 60, ['d', 'day', 'days']],
  [7 * 24 * 60, ['w', 'wk', 'wks', 'week', 'weeks']],
  [30 * 24 * 60, ['mo', 'month', 'months']],
];
const MINUTES = new Map(UNITS.flatMap(([minutes, spellings]) => spellings.map((unit) => [unit, minutes])));

const COUNTING = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const AMOUNTS = new Map([
  ...COUNTING.map((word, amount) => [word, amount] as const),
  ...Object.entries({ a: 1, an: 1, half: 0.5, '½': 0.5, '1/2': 0.5 }),
]);

/** Hours, or nothing if the words are not amounts that each have a unit. */
function addUp(words: string[], bareUnit: string): number | undefined {
  let minutes = 0;
  let previous: number | undefined;
  for (let at = 0; at < words.length; at += 2) {
    const [word = '', unit] = words.slice(at, at + 2);
    const amount = AMOUNTS.get(word) ?? typedNumber(word);
    // A last number with no unit stands alone, or is the minutes of `1h30`, or the half of `a day and a half`.
    const unsaid = previous === undefined ? bareUnit : previous === 60 && amount !== 0.5 ? 'min' : '';
    const size = unit === undefined && word === 'half' ? previous : MINUTES.get(unit ?? unsaid);
    if (typeof amount !== 'number' || size === undefined || (!unit && /^an?$/.test(word))) return undefined;
    // Units go from large to small, so `1d6 days` is a roll and no time.
    if (unit && previous !== undefined && size >= previous) return undefined;
    minutes += amount * size;
    previous = size;
  }
  return words.length ? minutes / 60 : undefined;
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
    .match(/[\d.,/]+|[a-z]+|\S/g);
  const hours = addUp(words ?? [], bareUnit);
  if (hours === undefined) throw new RulesError('bad-duration', '', { value: excerpt(typed.trim()) });
  return hours;
}
