import { CUSTOM_WEAPON, readAttack, writeAttack } from '../../../src/notation/attack.js';
import type { Attributes } from '../../../src/notation/notation.js';
import { NOTATIONS } from '../../../src/notation/notations.js';
import { kebab } from '../../../src/notation/typed.js';
import type { RulesetId } from '../../../src/rules/rulesets.js';
import type { ListKind } from './lists.js';

export const ATTACK_LIST: ListKind = {
  attribute: 'attacks',
  separator: '; ',
  fieldsIn: ({ attacks }) => attacks.map((attack) => writeAttack(attack)),
  entryFor(ruleset, fields) {
    const { defense, ...usual } = readAttack(ruleset, fields);
    return usual;
  },
};

const CUSTOM_WEAPONS: Record<RulesetId, Attributes> = {
  mekton: { damage: '1d6', source: 'blunt' },
  'heavy-gear': { multiplier: '10', source: 'blunt' },
};

/** An attack with another weapon. Only a custom weapon has numbers of its own. */
export function withWeapon(ruleset: RulesetId, attack: Attributes, weapon: string): Attributes {
  const ofWeapon = [...NOTATIONS[ruleset].weaponFields.map(kebab), 'power'];
  const kept = Object.entries(attack).filter(([name]) => !ofWeapon.includes(name));
  return { ...Object.fromEntries(kept), weapon, ...(weapon === CUSTOM_WEAPON && CUSTOM_WEAPONS[ruleset]) };
}
