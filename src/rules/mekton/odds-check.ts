import { floorAll, LEAST, zeros } from '../dice/distribution.js';

const TENTHS = zeros(50).map((_, power) => 0.1 ** power);

/** An open-ended roll can always come up, however small its chance. */
const tenths = (power: number) => TENTHS[power] ?? LEAST;

/** The chance that a check's dice give exactly `n`. */
function exactly(n: number): number {
  if (n < 1) return n < -9 ? 0 : 0.01;
  return n === 1 || n % 10 === 0 ? 0 : tenths(Math.floor(n / 10) + 1);
}

/** The chance that a check's dice give `n` or more. */
function atLeast(n: number): number {
  if (n <= 2) return 1 - below(n);
  return tenths(Math.floor(n / 10)) * (1 - Math.max(0, (n % 10) - 1) / 10);
}

function below(n: number): number {
  return n > 2 ? 1 - atLeast(n) : Math.min(10, Math.max(0, n + 9)) / 100;
}

/** The chance of 0, 1, … `burst` hits, for an attacker who is `lead` ahead before the dice. */
export function hitCounts(lead: number, opposed: boolean, burst: number): number[] {
  const counts = zeros(burst + 1);
  /** Adds the hits against a defense that the attacker's dice tie at `tie`. */
  const addHits = (tie: number, chance: number) => {
    for (let hits = 1; hits < burst; hits++) counts[hits]! += chance * exactly(tie + hits);
    counts[burst]! += chance * atLeast(tie + burst);
  };
  if (!opposed) {
    counts[0] = below(1 - lead);
    addHits(-lead, 1);
    return floorAll(counts);
  }

  // From here up, 10 more is a tenth as likely for each side, so each ten rolls give a hundredth of the hits of the ten before.
  const regular = Math.max(0, lead) + 10;
  for (let roll = regular; roll < regular + 10; roll++) addHits(roll - lead, (exactly(roll) * 100) / 99);
  counts[0] = atLeast(regular) - counts.reduce((sum, chance) => sum + chance);
  for (let roll = -9; roll < regular; roll++) {
    counts[0] += exactly(roll) * below(roll - lead + 1);
    addHits(roll - lead, exactly(roll));
  }
  return floorAll(counts);
}
