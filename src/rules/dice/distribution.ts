import { scale, type Expression, type Scaled } from './expression.js';

/** Each value that can come up, with its chance. */
export type Distribution = Map<number, number>;

/**
 * The least chance that is kept of anything possible. Smaller ones are raised to it, so that no
 * product of a few chances rounds down to "impossible".
 */
export const LEAST = 1e-50;

export const floored = (chance: number) => chance && Math.max(chance, LEAST);

/** Floors a list in place. */
export function floorAll(chances: number[]): number[] {
  for (let i = 0; i < chances.length; i++) chances[i] = floored(chances[i]!);
  return chances;
}

export function zeros(length: number): number[] {
  // On lists this short, a loop is quicker than `fill`.
  const list = new Array<number>(length);
  for (let i = 0; i < length; i++) list[i] = 0;
  return list;
}

/** The chances of a sum, from the chances of its two parts, each listed by value from 0. */
export function convolve(a: readonly number[], b: readonly number[]): number[] {
  const sums = zeros(a.length + b.length - 1);
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) sums[i + j]! += a[i]! * b[j]!;
  }
  return floorAll(sums);
}

/** The chances of the sum of 0, 1, … `most` draws. */
export function repeat(draw: readonly number[], most: number): number[][] {
  const sums = [[1]];
  while (sums.length <= most) sums.push(convolve(sums.at(-1)!, draw));
  return sums;
}

/** `result[n][k]`: the chance that `k` of `n` things go one way, given the weights of the two ways. */
export const splits = (thisWay: number, otherWay: number, most: number) =>
  repeat([chanceOf(otherWay, thisWay), chanceOf(thisWay, otherWay)], most);

/** Adds up lists of chances, each with its weight. The last list that has a weight must be the longest. */
export function mix(weights: readonly number[], lists: readonly number[][]): number[] {
  const mixed = zeros(lists[weights.length - 1]!.length);
  weights.forEach((weight, list) =>
    lists[list]!.forEach((chance, value) => (mixed[value]! += weight * chance)),
  );
  return floorAll(mixed);
}

/** The chances of a sum, once a multiplied or divided part is added to it. */
function plusScaled(sums: Distribution, term: Scaled): Distribution {
  const totals: Distribution = new Map();
  for (const [rolled, share] of expressionOdds(term.of)) {
    const part = scale(rolled, term);
    for (const [sum, chance] of sums) {
      totals.set(sum + part, floored((totals.get(sum + part) ?? 0) + chance * share));
    }
  }
  return totals;
}

export function expressionOdds({ terms, flat }: Expression): Distribution {
  let lowest = flat;
  let chances = [1];
  for (const term of terms) {
    if ('of' in term) continue;
    const { count, sides } = term;
    const die = zeros(sides).fill(1 / sides);
    for (let left = Math.abs(count); left > 0; left--) chances = convolve(chances, die);
    lowest += count < 0 ? count * sides : count;
  }
  const plain: Distribution = new Map();
  chances.forEach((chance, index) => plain.set(lowest + index, chance));
  return terms.filter((term) => 'of' in term).reduce(plusScaled, plain);
}

/**
 * The chance of `yes`, given the chance of its opposite too. It is 0 or 1 only when the other is
 * impossible: rounding neither makes a risk a certainty nor a certainty a risk.
 */
export function chanceOf(yes: number, no: number): number {
  return no ? Math.min(yes / (yes + no), 1 - Number.EPSILON) : Math.sign(yes);
}
