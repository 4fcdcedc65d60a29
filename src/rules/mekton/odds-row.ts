import { floorAll, zeros, type Distribution } from '../dice/distribution.js';
import { protectionAt, throughArmor } from './armor.js';
import { isVital, type Location, type Weapon } from './catalog.js';
import { rowAt, stateOf } from './character.js';
import type { Character } from './schema.js';
import { emptyBoxes, markHit, type Row } from './track.js';

/** What a hit on one location does. */
export interface Impact {
  location: Location;
  /** The chance that a hit lands here and marks nothing. */
  stopped: number;
  /** The chance that a hit lands here and marks something. */
  marks: number;
  /** What it deals, with the chance of each given that it marks something. */
  blows: { wounds: number; bruises: number; chance: number }[];
}

/** `share` is the chance that a hit lands on the location at all. */
export function impactAt(
  target: Character,
  location: Location,
  share: number,
  damage: Distribution,
  weapon: Weapon,
): Impact {
  const protection = protectionAt(target, location);
  const impact: Impact = { location, stopped: 0, marks: 0, blows: [] };
  if (!share) return impact;
  for (const [amount, rolled] of damage) {
    const { wounds, bruises } = throughArmor(target, protection, Math.max(0, amount), weapon);
    const chance = share * rolled;
    if (wounds + bruises) {
      impact.marks += chance;
      impact.blows.push({ wounds, bruises, chance });
    } else impact.stopped += chance;
  }
  for (const blow of impact.blows) blow.chance /= impact.marks;
  return impact;
}

export const totalOf = (impacts: Impact[], part: 'marks' | 'stopped') =>
  impacts.reduce((sum, impact) => sum + impact[part], 0);

/** The chances that a row has room, is full, and is fatal. */
export type RowOdds = [room: number, full: number, fatal: number];

const ROOM = 0;
const FULL = 1;
const FATAL = 2;

/**
 * Every state that a row reaches by `most` hits that leave it room and then a `burst`, and where each blow takes it.
 * Row 0 is the start and row 1 is the end of the line.
 */
function chartRow(target: Character, { location, blows }: Impact, most: number, burst: number) {
  const vital = isVital(location);
  const start = rowAt(target, location);
  const fateOf = (row: Row) => {
    const state = stateOf(target, location, row);
    return state === 'ok' ? ROOM : state === 'unconscious' ? FULL : FATAL;
  };
  const rows = [start, start];
  const fates = [fateOf(start), FATAL];
  const seen = new Map<number, number>();

  function indexOf(row: Row): number {
    // A full limb is out of use whatever filled it, so only its room matters.
    const key = vital ? (row.wounds + row.overflow) * (row.capacity + 1) + row.bruises : emptyBoxes(row);
    let index = seen.get(key);
    if (index === undefined) {
      const fate = fateOf(row);
      index = fate === FATAL ? 1 : rows.push(row) - 1;
      fates[index] = fate;
      seen.set(key, index);
    }
    return index;
  }

  const next: number[][] = [];
  for (let hits = 0; hits < most + burst; hits++) {
    for (let from = 0, reached = rows.length; from < reached; from++) {
      // Attacks stop at a full row, so only the rest of a burst can hit one.
      if (hits <= most && from && fates[from] !== ROOM) continue;
      next[from] ??= blows.map((blow) => (fates[from] === FATAL ? 1 : indexOf(markHit(rows[from]!, blow))));
    }
  }
  return { fates, next };
}

/**
 * `result[before][more]`: the chances that the row still has room after `before` damaging hits, and
 * meets each fate after `more` further ones. It ends where the row can no longer have room.
 */
export function rowFates(target: Character, impact: Impact, most: number, burst: number): RowOdds[][] {
  const { fates, next } = chartRow(target, impact, most, burst);
  const chances = impact.blows.map(({ chance }) => chance);
  const size = fates.length;

  // ahead[more][row * 3 + fate]: the chance of that fate after `more` hits on that row.
  const ahead = [zeros(size * 3)];
  fates.forEach((fate, row) => (ahead[0]![row * 3 + fate] = 1));
  for (let more = 1; more <= burst; more++) {
    const then = ahead[more - 1]!;
    const now = zeros(size * 3);
    next.forEach((targets, row) => {
      for (let blow = 0; blow < targets.length; blow++) {
        const to = targets[blow]! * 3;
        for (let fate = 0; fate < 3; fate++) now[row * 3 + fate]! += chances[blow]! * then[to + fate]!;
      }
    });
    ahead.push(floorAll(now));
  }

  const result: RowOdds[][] = [];
  let mass = [1];
  for (let alive = true; alive && result.length <= most;) {
    const after = zeros(size);
    const line = ahead.map((): RowOdds => [0, 0, 0]);
    alive = false;
    for (let row = 0; row < mass.length; row++) {
      const chance = mass[row]!;
      if (!chance) continue;
      for (let more = 0; more <= burst; more++) {
        for (let fate = 0; fate < 3; fate++) line[more]![fate]! += chance * ahead[more]![row * 3 + fate]!;
      }
      const targets = next[row] ?? [];
      for (let blow = 0; blow < targets.length; blow++) {
        const to = targets[blow]!;
        if (fates[to] !== ROOM) continue;
        after[to]! += chance * chances[blow]!;
        alive = true;
      }
    }
    result.push(line);
    mass = floorAll(after);
  }
  return result;
}
