import { isBlast, sourceOf } from '../weapons.js';
import { attackerSide } from './attack.js';
import type { AttackChanges, Matchup } from './matchup.js';
import { plannerOf } from './planners.js';
import { isSameWeapon, TRAINING, usualFor } from './usual.js';

/** Changes that leave the attacker's training to their sheet. */
export const AS_TRAINED: AttackChanges = Object.fromEntries(TRAINING.map((key) => [key, undefined]));

export const UNAIMED: AttackChanges = {
  location: undefined,
  object: undefined,
  maneuver: undefined,
  chink: undefined,
};

/** The matchup's changes with one more, and with whatever has to follow for the attack to stay possible. */
export function follow(matchup: Matchup, change: AttackChanges): AttackChanges {
  const { target, attacker, changes = {} } = matchup;
  const changed = { ...changes, ...change };
  const attack = attackerSide({ ...matchup, changes: changed });
  const source = sourceOf(target, attack.weapon);
  const followed = { ...changed, ...plannerOf(target).follow(change, attack, source, attacker) };
  // A blast is aimed at no part of anyone. A maneuver has already put it aside for bare hands.
  if (isBlast(target, attack.weapon) && !change.maneuver) Object.assign(followed, UNAIMED);
  if (!attacker) return followed;

  // A skill that was adjusted for one usual attack says nothing about another.
  const { weapon } = attackerSide({ ...matchup, changes: followed });
  if (!change.weapon && isSameWeapon(weapon, attackerSide(matchup).weapon)) return followed;
  const trained = { ...followed, ...AS_TRAINED, ...change };
  return usualFor(attacker, trained) === usualFor(attacker, changes) ? followed : trained;
}
