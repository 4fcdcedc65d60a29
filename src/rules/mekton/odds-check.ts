import { floorAll, LEAST, zeros } from '../../dice/distribution.js';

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

/** The defender's dice are followed this far past the attacker's lead. What is left out is under 1e-16 of the chance to miss. */
const TAIL = 170;

/** The chance of 0, 1, … `burst` hits, for an attacker who is `lead` ahead before the dice. */
export function hitCounts(lead: number, opposed: boolean, burst: number): number[] {
  const counts = zeros(burst + 1);
  const against = (tie: number, chance: number) => {
    counts[0]! += chance * below(tie + 1);
    for (let hits = 1; hits < burst; hits++) counts[hits]! += chance * exactly(tie + hits);
    counts[burst]! += chance * atLeast(tie + burst);
  };
  if (opposed)
    for (let roll = -9; roll < Math.max(0, lead) + TAIL; roll++) against(roll - lead, exactly(roll));
  else against(-lead, 1);
  return floorAll(counts);
}
