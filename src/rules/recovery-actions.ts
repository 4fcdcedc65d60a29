// What is done for fighters once the fighting stops.
import type { Action, Character } from './rulesets.js';
import { statusOf } from './rulesets.js';
import { harmRulesOf } from './harm.js';

const HOURS_A_DAY = 24;

/** Whole days are recovery, which heals wounds too. The hours left over are rest. */
export function restFor(time: number, care: boolean): Action {
  const [days, hours] = [Math.floor(time / HOURS_A_DAY), time % HOURS_A_DAY];
  return days ? { type: 'recover', days, ...(hours && { hours }), care } : { type: 'rest', hours };
}

/** Treats each injury that can still be treated. */
export const treatmentOf = (character: Character): Action[] =>
  harmRulesOf(character).treatment?.(character) ?? [];

export const repairOf = (character: Character): Action[] => harmRulesOf(character).repair?.(character) ?? [];

export const wakingOf = (character: Character): Action[] =>
  statusOf(character) === 'unconscious' ? [{ type: 'wake' }] : [];
