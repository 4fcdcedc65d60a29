import { convolve, floorAll, splits } from '../dice/distribution.js';
import type { StatusOdds } from '../outlook.js';
import { rowFates, type RowOdds, type Impact } from './odds-row.js';
import type { Character } from './schema.js';

/**
 * What `rowFates` gives for one row, for head and torso together, by the hits that mark either.
 * Given how many of those each one took, the two rows are independent, so pairs of rows never arise.
 */
export function vitalFates(
  target: Character,
  headImpact: Impact,
  torsoImpact: Impact,
  most: number,
  burst: number,
): RowOdds[][] {
  const head = rowFates(target, headImpact, most, burst);
  const torso = rowFates(target, torsoImpact, most, burst);
  const longest = Math.min(most, head.length + torso.length - 2);
  const onHead = splits(headImpact.marks, torsoImpact.marks, Math.max(longest, burst));
  return onHead.slice(0, longest + 1).map((earlier, before) =>
    onHead.slice(0, burst + 1).map((later, more) => {
      const fate: RowOdds = [0, 0, 0];
      for (let i = Math.max(0, before - torso.length + 1); i <= before && i < head.length; i++) {
        for (let a = 0; a <= more; a++) {
          const chance = earlier[i]! * later[a]!;
          const h = head[i]![a]!;
          const t = torso[before - i]![more - a]!;
          fate[0] += chance * h[0] * t[0];
          fate[1] += chance * (h[1] * (t[0] + t[1]) + h[0] * t[1]);
          fate[2] += chance * (h[2] * (t[0] + t[1] + t[2]) + (h[0] + h[1]) * t[2]);
        }
      }
      return floorAll(fate) as RowOdds;
    }),
  );
}

/** Where the target stands after each attack. `counts` has the chances that one attack marks head or torso 0, 1, … times. */
export function fight(vitals: RowOdds[][], counts: number[], attacks: number): StatusOdds[] {
  const afterEach: StatusOdds[] = [];
  let taken = [1];
  let unconscious = 0;
  let dead = 0;
  while (afterEach.length < attacks) {
    let up = 0;
    for (let before = 0; before < taken.length; before++) {
      for (let more = 0; more < counts.length; more++) {
        const chance = taken[before]! * counts[more]!;
        const fate = vitals[before]![more]!;
        up += chance * fate[0];
        unconscious += chance * fate[1];
        dead += chance * fate[2];
      }
    }
    afterEach.push({ up, unconscious, dead });
    taken = convolve(taken, counts).slice(0, vitals.length);
  }
  return afterEach;
}
