import { entriesFitting } from '../../notation/abbreviations.js';
import { excerpt } from '../../notation/limits.js';
import { typedId } from '../../notation/typed.js';
import { word } from './words.js';

const LEAST_LIKENESS = 0.5;
const MOST_NAMES = 3;
const MOST_FITTING = 7;

/** Each two neighbouring characters, with a space at either end of each word. */
function pairsIn(text: string): Set<string> {
  const spaced = ` ${text.toLowerCase().replaceAll('-', ' ')} `;
  return new Set(Array.from({ length: spaced.length - 1 }, (_, at) => spaced.slice(at, at + 2)));
}

/** The Sørensen–Dice coefficient: 1 for the same pairs, and 0 for none in common. */
const likenessOf = (a: Set<string>, b: Set<string>) =>
  (2 * [...a].filter((pair) => b.has(pair)).length) / (a.size + b.size);

/** An id in words, unless those could not be typed for it, as a translation's could not. */
const typeable = (id: string) => (typedId(word(id), [id]) === id ? word(id) : id);

/** The names of the few ids that a text is short for, or else that it is most like, the likeliest first. */
export function nearestNames(text: string, ids: readonly string[]): string[] {
  const fitting = entriesFitting(text, ids);
  if (fitting.length && fitting.length <= MOST_FITTING) return fitting.map(({ id }) => typeable(id));
  const typed = pairsIn(excerpt(text));
  const scored = ids.map(typeable).map((name) => ({ name, likeness: likenessOf(typed, pairsIn(name)) }));
  const best = Math.max(...scored.map(({ likeness }) => likeness));
  return scored
    .filter(({ likeness }) => likeness >= Math.max(LEAST_LIKENESS, best * 0.85))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST_NAMES)
    .map(({ name }) => name);
}
