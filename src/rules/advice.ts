import type { Choice } from './odds.js';

/** The chance that each aim wants to be highest. */
const SCORES = {
  drop: ({ down }: Choice) => down,
  capture: ({ unconscious }: Choice) => unconscious,
  disable: ({ disabled }: Choice) => disabled,
};

export type Aim = keyof typeof SCORES;
export const AIMS = Object.keys(SCORES) as Aim[];

/** Chances within this share of each other read as equal. */
const EQUAL = 1e-3;

/** Mirrored limbs differ only by rounding, which must not pick between them. */
const isAbove = (a: number, b: number) => a > b * (1 + 1e-12);

/** The choice that serves an aim best. Of equals it is the one that kills least, and there is none if no choice can do it. */
export function bestChoice<C extends Choice>(choices: readonly C[], aim: Aim): C | undefined {
  const score = SCORES[aim];
  const highest = choices.reduce((most, choice) => Math.max(most, score(choice)), 0);
  const equals = choices.filter((choice) => score(choice) > highest * (1 - EQUAL));
  const beats = (a: C, b: C) =>
    isAbove(b.dead, a.dead) || (!isAbove(a.dead, b.dead) && isAbove(score(a), score(b)));
  return equals.length ? equals.reduce((best, choice) => (beats(choice, best) ? choice : best)) : undefined;
}

/** Advice looks further ahead until it finds a `fair` chance, and gives none that is less than a `slim` one. */
const CHANCES = { fair: 0.1, slim: 0.01 };

/** The best choice, if it has at least such a chance. */
export function goodChoice<C extends Choice>(
  choices: readonly C[],
  aim: Aim,
  least: keyof typeof CHANCES,
): C | undefined {
  const best = bestChoice(choices, aim);
  return best && SCORES[aim](best) >= CHANCES[least] ? best : undefined;
}
