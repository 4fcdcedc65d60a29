import type { Choice } from './odds.js';

/** The chance that each aim wants to be highest. */
const SCORES = {
  drop: ({ down }: Choice) => down,
  capture: ({ unconscious }: Choice) => unconscious,
  disable: ({ disabled }: Choice) => disabled,
};

export type Aim = keyof typeof SCORES;
export const AIMS = Object.keys(SCORES) as Aim[];

/** The choice that serves an aim best: the first of equals, and none if no choice can do it. */
export function bestChoice<C extends Choice>(choices: readonly C[], aim: Aim): C | undefined {
  const score = SCORES[aim];
  let best: C | undefined;
  // Mirrored limbs differ only by rounding, which must not pick between them.
  for (const choice of choices) if (score(choice) > (best ? score(best) * (1 + 1e-12) : 0)) best = choice;
  return best;
}
