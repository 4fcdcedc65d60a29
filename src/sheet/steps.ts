import type { Step as RuleStep } from '../rules/steps.js';

export type LogStep =
  { code: 'undone' | 'redone' | 'page-edit' } | { code: 'joined' | 'left'; names: string };
export type Step = RuleStep | LogStep;
