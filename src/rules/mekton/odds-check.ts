import { zeros } from '../../dice/distribution.js';

/** An open-ended roll can always come up, even where its chance is too small for a float. */
const tenths = (power: number) => Math.max(0.1 ** power, Number.MIN_VALUE);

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
  if (opposed) {
    for (let roll = -9; roll < Math.max(0, lead) + TAIL; roll++) against(roll - lead, exactly(roll));
    counts[0] ||= Number.MIN_VALUE;
  } else against(-lead, 1);
  counts[burst] ||= Number.MIN_VALUE;
  return counts;
}
