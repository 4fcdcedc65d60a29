// What people, their armor, their weapons and their tags are called.
import type { Situation } from '../../rules/ruleset.js';
import { RULESETS, type Character } from '../../rules/rulesets.js';
import type { Wielded } from '../../rules/steps.js';
import type { Weapon } from '../../rules/weapons.js';
import { t, word, isolated } from './words.js';

export const nameOf = ({ name }: { name: string }) => name || t('unnamed');

export const namesOf = (all: readonly { name: string }[]) => all.map(nameOf).map(isolated).join(', ');

/** "flight jacket, light helmet". It is empty for someone who wears nothing. */
export const armorOf = ({ armor }: Character) =>
  armor.map(({ id, name }) => name || word(id ?? 'armor')).join(', ');

const RULES = Object.values(RULESETS);

/** The key of the word for a weapon's id or, where a custom one has no name, for its source. */
const weaponKey = (id: string, blast?: boolean) =>
  RULES.some(({ sources }) => sources.includes(id)) ? (blast ? 'blast' : `custom-${id}`) : id;

/** "combat knife", "Pipe bomb" or "blade". */
export const weaponName = (weapon: Weapon) =>
  typeof weapon === 'string' ? word(weapon) : weapon.name || word(weaponKey(weapon.source, weapon.blast));

/** "Kei’s kick", from the step of an attack's roll. A name that someone typed is never looked up as an id. */
export function attackName({ weapon, weaponName: own, blast, by: name }: Wielded): string {
  if (own) return name ? word('owned-named', { name, thing: own }) : own;
  const thing = weaponKey(weapon, blast);
  return name ? word('owned', { name, thing }) : word(thing);
}

const isLasting = (id: string) =>
  RULES.some(({ lasting }) => lasting.some(({ name, situation }) => name === id || situation === id));

/** The word for a situation's tag, or else the text as it was typed. */
export const tagName = ({ name }: { name: string }) => (isLasting(name) ? word(name) : name);

export const situationName = ({ id, location, tag }: Situation) =>
  tag ? tagName({ name: tag }) : word(id, { location });
