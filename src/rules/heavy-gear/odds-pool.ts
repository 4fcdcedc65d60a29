import { zeros } from '../../dice/distribution.js';
import { FUMBLE, totalOf, type HouseRules } from './pool.js';

/** The chance of each thing that `rollPool` can give, listed by that value. */
export function shownOdds(dice: number): number[] {
  const chances = zeros(6 + Math.max(dice, 1));
  /** The chance that the pool shows no more than `face`, short of sixes. */
  const upTo = (face: number) => (dice > 0 ? (face / 6) ** dice : 1 - ((6 - face) / 6) ** 2);
  chances[FUMBLE] = upTo(1);
  for (let face = 2; face <= (dice > 0 ? 5 : 6); face++) chances[face] = upTo(face) - upTo(face - 1);
  for (let sixes = 1, chance = upTo(5); sixes <= dice; sixes++) {
    chance *= (dice - sixes + 1) / sixes / 5;
    chances[5 + sixes] = chance;
  }
  return chances;
}

/** Each total that a pool can come to, with its chance. A total can be listed more than once. */
export type Totals = [total: number, chance: number][];

export function totalOdds(shown: number[], modifier: number, houseRules: HouseRules): Totals {
  const totals: Totals = [];
  shown.forEach((chance, value) => chance && totals.push([totalOf(value, modifier, houseRules), chance]));
  return totals;
}
