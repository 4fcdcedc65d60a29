import { chanceOf, floorAll, mix, repeat, splits, zeros } from '../dice/distribution.js';
import { stateOf } from './character.js';
import { rowFates, totalOf, type RowOdds, type Impact } from './odds-row.js';
import type { Character } from './schema.js';

/** The chances that no limb, and that some limb, is full after 0, 1, … `most` hits on `limbs` or `elsewhere`. */
function limbFates(target: Character, limbs: Impact[], elsewhere: number, most: number) {
  let filled = zeros(most + 1);
  let spared = filled.map(() => 1);
  for (const limb of limbs) {
    const fates = rowFates(target, limb, most - 1, 1);
    const onLimb = splits(limb.marks, elsewhere, most);
    const [wasSpared, wasFilled] = [spared, filled];
    spared = zeros(most + 1);
    filled = zeros(most + 1);
    for (let here = 0, room = 1, full = 0; here <= most; here++) {
      for (let hits = here; hits <= most; hits++) {
        const chance = onLimb[hits]![here]!;
        spared[hits]! += chance * room * wasSpared[hits - here]!;
        filled[hits]! += chance * (full * wasSpared[hits - here]! + wasFilled[hits - here]!);
      }
      const fate = fates[here]?.[1];
      room = fate?.[0] ?? 0;
      full += fate?.[2] ?? 0;
    }
    [spared, filled].forEach(floorAll);
    elsewhere += limb.marks;
  }
  return { spared, filled };
}

/** All that decides when the attacks stop. */
interface Fight {
  vitals: RowOdds[][];
  /** The chance that one attack lands 0, 1, … hits. */
  counts: number[];
  /** The `splits` of hits between those that mark head or torso and the rest. */
  sharing: (most: number) => number[][];
  attacks: number;
}

/** The chance that the attacks end with the target alive, and with a limb full that now has room. */
export function disabling(
  target: Character,
  limbs: Impact[],
  stopped: number,
  { vitals, counts, sharing, attacks }: Fight,
): number {
  const exposed = limbs.filter(({ location, marks }) => marks && stateOf(target, location) === 'ok');
  if (!exposed.length) return 0;
  const most = attacks * (counts.length - 1);
  const others = limbs.filter((limb) => !exposed.includes(limb));
  const { spared, filled } = limbFates(target, exposed, stopped + totalOf(others, 'marks'), most);
  const onVitals = sharing(most);

  // The chances of each number of hits before the last attack, and before any attack.
  const landed = repeat(counts, attacks - 1);
  const beforeLast = landed.at(-1)!;
  const beforeAny = mix(
    landed.map(() => 1),
    landed,
  );
  let yes = 0;
  let no = 0;
  for (let before = 0; before < beforeAny.length; before++) {
    for (let vital = 0; vital <= before && vital < vitals.length; vital++) {
      for (let hits = 0; hits < counts.length; hits++) {
        for (let more = 0; more <= hits; more++) {
          const chance = onVitals[before]![vital]! * counts[hits]! * onVitals[hits]![more]!;
          const fate = vitals[vital]![more]!;
          const endsAlive = beforeLast[before]! * fate[0] + beforeAny[before]! * fate[1];
          const rest = before - vital + hits - more;
          yes += chance * endsAlive * filled[rest]!;
          no += chance * (endsAlive * spared[rest]! + beforeAny[before]! * fate[2]);
        }
      }
    }
  }
  return chanceOf(yes, no);
}
