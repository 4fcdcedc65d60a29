// A forecast in a word, for one side.
import type { Forecast } from './sampler.js';

/** From the mildest, each with the chance of a death that it stays under, and the chance of winning that it needs. */
const DANGERS = [
  { danger: 'safe', death: 0.01, wins: 0.9 },
  { danger: 'risky', death: 0.1, wins: 0.5 },
  { danger: 'dangerous', death: 0.33, wins: 0 },
  { danger: 'deadly', death: Infinity, wins: 0 },
] as const;

/** With more deaths than this, it matters little that most fights are undecided. */
const STALEMATE_DEATH = 0.1;

export type Danger = (typeof DANGERS)[number]['danger'] | 'stalemate';

export function dangerOf({ wins, deaths, undecided }: Forecast, party: string): Danger {
  if (undecided > 0.5 && deaths[party]! < STALEMATE_DEATH) return 'stalemate';
  return DANGERS.find((each) => deaths[party]! < each.death && wins[party]! >= each.wins)!.danger;
}

/** A stalemate is worse than Safe, and no worse than Risky. */
const rankOf = (danger: Danger) =>
  DANGERS.findIndex((each) => each.danger === (danger === 'stalemate' ? 'risky' : danger));

export const isWorse = (danger: Danger, than: Danger) => rankOf(danger) > rankOf(than);

/** The median length of the fights that were decided, if any was. */
export function usualRounds({ endsBy }: Forecast): number | undefined {
  const decided = endsBy.at(-1)!;
  return decided ? endsBy.findIndex((chance) => chance >= decided / 2) + 1 : undefined;
}
