// A fighter's usual attacks: which one an attack starts from, and adding to them.
import { isSame } from '../json.js';
import { rulesOf, type Character } from '../rulesets.js';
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

export const sourceOf = (character: Character, weapon?: Weapon): string | undefined =>
  typeof weapon === 'string' ? rulesOf(character).weapons[weapon]?.source : weapon?.source;

export const reachOf = (character: Character, weapon?: Weapon): Reach =>
  REACHES[sourceOf(character, weapon) ?? ''] ?? 'melee';

/** A custom weapon is the same whatever the order of its fields, and whether or not it spells out its defaults. */
function spelled(weapon?: Weapon) {
  if (typeof weapon !== 'object') return weapon;
  const fields = { accuracy: 0, burst: 1, armorPiercing: false, ...weapon };
  return Object.entries(fields).map(String).sort();
}

export const isSameWeapon = (a?: Weapon, b?: Weapon) => isSame(spelled(a), spelled(b));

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
