import type { Step } from '../rules/ruleset.js';

export const OUTS = ['captured', 'fled', 'surrendered'] as const;
export type Out = (typeof OUTS)[number];

/** What happens in a log besides the rules' own steps. */
export type LogStep =
  | { code: 'undone' | 'redone' | 'page-edit' | 'continued' | 'skipped' | 'late-next' }
  | { code: 'joined' | 'left'; names: string }
  | { code: 'fight-started' | 'fight-ended' | 'new-fight' | 'initiative-rolled' | 'house-rules-changed' }
  | { code: 'round'; round: number }
  | { code: 'turn' | 'back-in'; name: string }
  | { code: 'initiative'; name: string; total: number }
  | { code: 'out'; name: string; out: Out };

export type AnyStep = Step | LogStep;
