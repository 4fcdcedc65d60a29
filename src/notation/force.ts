import { RulesError } from '../rules/errors.js';
import { FORCES, type Force } from '../rules/fight/fight.js';
import { typedId, unquote } from './typed.js';

/** A scene's `force`, as people type it. Blank is `as-listed`. */
export function readForce(text = ''): Force | RulesError {
  const value = unquote(text);
  const force = value ? FORCES.find((each) => each === typedId(value, FORCES)) : 'as-listed';
  return force ?? new RulesError('unknown-value', 'force', { value, allowed: FORCES });
}

/** The same, with the default for what cannot be read. */
export function forceIn(text?: string): Force {
  const force = readForce(text);
  return force instanceof RulesError ? 'as-listed' : force;
}
