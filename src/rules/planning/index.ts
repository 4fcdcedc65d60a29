// Planning without the odds. The table of choices is in `choices.ts`.
export { planAttack, type AttackPlan } from './attack.js';
export { planBreakFree } from './break-free.js';
export type { AttackChanges, Matchup } from './matchup.js';
