// A fighter's usual attacks: which one an attack starts from, and adding to them.
import type { Character } from '../rulesets.js';
import { isBlast, sourceOf } from '../weapons.js';
import { gunKey } from '../guns.js';
import type { AttackChanges, UsualAttack, Weapon } from './matchup.js';
import type { Reach } from './planner.js';

const REACHES: Partial<Record<string, Reach>> = {
  unarmed: 'unarmed',
  'hand-weapon': 'unarmed',
  ballistic: 'ranged',
  beam: 'ranged',
};

/** The fields of an attack that come with the attacker's training in a weapon. */
export const TRAINING = ['skill', 'skillBonus', 'damageBonus', 'baseDamage', 'specialization'] as const;

export const reachOf = (character: Character, weapon?: Weapon): Reach =>
  isBlast(character, weapon) ? 'ranged' : (REACHES[sourceOf(character, weapon) ?? ''] ?? 'melee');

export const isSameWeapon = (a?: Weapon, b?: Weapon) =>
  a === b || (!!a && !!b && typeof a === typeof b && gunKey(a) === gunKey(b));

/**
 * The usual attack that fits: the one with that weapon, or else the most skilled of the same reach.
 * With no weapon named, a maneuver takes the unarmed one, and anything else takes the first.
 */
export function usualFor(attacker: Character, changes: AttackChanges): UsualAttack | undefined {
  const { weapon, maneuver } = changes;
  const attacks: UsualAttack[] = attacker.attacks;
  if (!weapon && !maneuver) return attacks[0];
  const named = attacks.filter((usual) => isSameWeapon(usual.weapon, weapon));
  const agrees = (usual: UsualAttack) => TRAINING.every((key) => (changes[key] ?? usual[key]) === usual[key]);
  if (named.length) return named.find(agrees) ?? named[0];
  const reach = weapon ? reachOf(attacker, weapon) : 'unarmed';
  return attacks
    .filter((usual) => reachOf(attacker, usual.weapon) === reach)
    .sort((a, b) => b.skill - a.skill)[0];
}

/** The least that has to be said to pick one of the attacker's usual attacks. */
export const changesFor = (attacker: Character, usual: UsualAttack): AttackChanges =>
  usualFor(attacker, { weapon: usual.weapon }) === usual ? { weapon: usual.weapon } : usual;
