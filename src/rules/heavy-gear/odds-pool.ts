import { chanceOf, zeros } from '../dice/distribution.js';
import { FUMBLE, totalOf, type HouseRules } from './pool.js';

const POOLS: number[][] = [];

/** The chance of each thing that `rollPool` can give, listed by that value. */
export const shownOdds = (dice: number): readonly number[] =>
  (POOLS[Math.max(dice, 0)] ??= workOutPool(dice));

function workOutPool(dice: number): number[] {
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
export type TotalOdds = [total: number, chance: number][];

export function totalOdds(shown: readonly number[], modifier: number, houseRules: HouseRules): TotalOdds {
  const totals: TotalOdds = [];
  shown.forEach((chance, value) => chance && totals.push([totalOf(value, modifier, houseRules), chance]));
  return totals;
}

/** The chance that one pool beats another. */
export function contestOdds(
  [dice, modifier]: [dice: number, modifier: number],
  [otherDice, otherModifier]: [dice: number, modifier: number],
  houseRules: HouseRules,
): number {
  const against = totalOdds(shownOdds(otherDice), otherModifier, houseRules);
  const [fails = 0, ...wins] = marginOdds(shownOdds(dice), modifier, [1], against, houseRules);
  return chanceOf(
    wins.reduce((sum, chance) => sum + chance, 0),
    fails,
  );
}

/** The chance of each margin, with every miss at 0, for a pool that has each bonus with the chance listed. */
export function marginOdds(
  shown: readonly number[],
  modifier: number,
  bonuses: number[],
  against: TotalOdds,
  houseRules: HouseRules,
): number[] {
  const totals = zeros(Math.max(1, shown.length + modifier + bonuses.length));
  for (let bonus = 0; bonus < bonuses.length; bonus++) {
    const chance = bonuses[bonus]!;
    if (!chance) continue;
    for (let value = 0; value < shown.length; value++) {
      totals[totalOf(value, modifier + bonus, houseRules)]! += chance * shown[value]!;
    }
  }
  const margins = zeros(totals.length);
  for (let total = 0; total < totals.length; total++) {
    const chance = totals[total]!;
    if (!chance) continue;
    for (const other of against) margins[total > other[0] ? total - other[0] : 0]! += chance * other[1];
  }
  return margins;
}
