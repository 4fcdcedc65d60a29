// What is done for fighters once the fighting stops.
import { isWorn } from '../../rules/mekton/stopping.js';
import type { Action, Character } from '../../rules/rulesets.js';
import { statusOf } from '../../rules/rulesets.js';

const HOURS_A_DAY = 24;

/** Whole days are recovery, which heals wounds too. The hours left over are rest. */
export function restFor(hours: number, care: boolean): Action[] {
  const days = Math.floor(hours / HOURS_A_DAY);
  const rest: Action = { type: 'rest', hours: hours - days * HOURS_A_DAY };
  if (!days) return [rest];
  return [{ type: 'recover', days, care }, ...(rest.hours ? [rest] : [])];
}

/** Treats each injury that can still be treated. */
export const treatmentOf = (character: Character): Action[] =>
  character.ruleset === 'heavy-gear' && statusOf(character) !== 'dead'
    ? character.injuries.filter(({ treated }) => !treated).map(({ uid }) => ({ type: 'treat', uid }))
    : [];

export const repairOf = (character: Character): Action[] =>
  character.ruleset === 'mekton' && isWorn(character) ? [{ type: 'repair' }] : [];

export const wakingOf = (character: Character): Action[] =>
  statusOf(character) === 'unconscious' ? [{ type: 'wake' }] : [];
