import type { Expression } from './expression.js';

/** Each value that can come up, with its chance. */
export type Distribution = Map<number, number>;

export function addChance(distribution: Distribution, value: number, chance: number): void {
  if (chance) distribution.set(value, (distribution.get(value) ?? 0) + chance);
}

/** The chances of a sum, from the chances of its two parts, each listed by value from 0. */
export function convolve(a: readonly number[], b: readonly number[]): number[] {
  const sums = zeros(a.length + b.length - 1);
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) sums[i + j]! += a[i]! * b[j]!;
  }
  return sums;
}

export function zeros(length: number): number[] {
  return Array<number>(length).fill(0);
}

export function expressionOdds({ terms, flat }: Expression): Distribution {
  let lowest = flat;
  let chances = [1];
  for (const { count, sides } of terms) {
    const die = zeros(sides).fill(1 / sides);
    for (let left = Math.abs(count); left > 0; left--) chances = convolve(chances, die);
    lowest += count < 0 ? count * sides : count;
  }
  return new Map(chances.map((chance, index) => [lowest + index, chance]));
}

/**
 * The chance of `yes`, given the chance of its opposite too. It is 0 or 1 only when the other is
 * impossible: rounding neither makes a risk a certainty nor a certainty a risk.
 */
export function chanceOf(yes: number, no: number): number {
  return no ? Math.min(yes / (yes + no), 1 - Number.EPSILON) : Math.sign(yes);
}
