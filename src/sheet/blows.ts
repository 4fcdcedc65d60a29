// The attacks in a line of the log. A mob's line has several.
import type { Account } from './lines.js';
import type { AnyStep } from './steps.js';

type Score = Extract<AnyStep, { code: 'attack-hit' | 'attack-missed' }>;

/** One attack: how it was rolled, and every step from its dice to its last effect. */
export interface Blow {
  /** An attack that had no dice to roll has none. */
  score?: Score;
  steps: AnyStep[];
}

const isScore = (step: AnyStep): step is Score => step.code === 'attack-hit' || step.code === 'attack-missed';

export const isRoll = (step: AnyStep) => isScore(step) || step.code === 'impossible';

export function blowsIn({ steps }: Pick<Account, 'steps'>): Blow[] {
  const runs: AnyStep[][] = [[]];
  for (const step of steps) {
    // A fumble is told before the roll that it belongs to.
    if ((isRoll(step) || step.code === 'fumble') && runs.at(-1)!.some(isRoll)) runs.push([]);
    runs.at(-1)!.push(step);
  }
  return runs.filter((run) => run.some(isRoll)).map((run) => ({ score: run.find(isScore), steps: run }));
}

/** The steps before the first hit, and then those of each hit. */
export function byHit<S extends AnyStep>(steps: readonly S[]): [before: S[], ...hits: S[][]] {
  const runs: [S[], ...S[][]] = [[]];
  for (const step of steps) {
    if (step.code === 'hit') runs.push([]);
    runs.at(-1)!.push(step);
  }
  return runs;
}

/** The locations that were hit or marked. */
export const placesIn = (steps: readonly AnyStep[]) => [
  ...new Set(
    steps.flatMap((step) => ((step.code === 'hit' || step.code === 'by-hand') && step.location) || []),
  ),
];

/** How many Wounds or Bruises were dealt. Those from what armor stopped are told with the armor, and not as marks. */
export function dealtIn(steps: readonly AnyStep[], kind: 'wound' | 'bruise'): number {
  return steps.reduce((sum, step) => {
    if (step.code === 'marked' && step.kind === kind) return sum + step.amount;
    return step.code === 'armor-stopped' && kind === 'bruise' ? sum + step.bruises : sum;
  }, 0);
}

/** How many of the Bruises that were dealt made Wounds, for want of an empty box. */
export function turnedIn(steps: readonly AnyStep[]): number {
  return byHit(steps).reduce((sum, hit) => {
    const amountOf = (code: 'wrapped' | 'overflow') =>
      hit.reduce((total, step) => total + (step.code === code ? step.amount : 0), 0);
    // A hit's Wounds go on last, so they are the first not to fit.
    const bruisesOver = Math.max(0, amountOf('wrapped') + amountOf('overflow') - dealtIn(hit, 'wound'));
    return sum + Math.min(amountOf('wrapped'), bruisesOver);
  }, 0);
}
