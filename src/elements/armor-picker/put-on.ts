import type { Action } from '../../rules/rulesets.js';

/** The action that changes what is worn. The rules check the list, which can hold what a user typed. */
export const putOn = (armor: unknown) => ({ type: 'edit', changes: { armor } }) as Action;
