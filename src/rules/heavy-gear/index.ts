import type { Ruleset } from '../ruleset.js';
import { resolveAction } from './actions.js';
import { applyEffect } from './effects.js';
import { defenseOf, readAttack, resolveAttack, rollInitiative, terms } from './attack.js';
import { ARMOR, ARMOR_KINDS, HOUSE_RULE_CHOICES, LOCATIONS, SOURCES, WEAPONS } from './catalog.js';
import { readCharacter, specOf } from './character.js';
import { condition, statusOf, type Condition } from './injuries.js';
import { actionSchema, type Attack, type Character, type Effect } from './schema.js';
import { offer } from './situations.js';

export const heavyGear: Ruleset<Character, Attack, Condition, Effect> = {
  locations: LOCATIONS,
  sources: SOURCES,
  armorKinds: ARMOR_KINDS,
  armor: ARMOR,
  weapons: WEAPONS,
  houseRuleChoices: HOUSE_RULE_CHOICES,
  unhurt: { injuries: [], killed: false, knockout: 0, knockedDown: false, hold: null },
  actionTypes: actionSchema.options.map(({ entries }) => entries.type.literal),
  readCharacter,
  specOf,
  readAttack,
  status: statusOf,
  condition,
  resolveAction,
  resolveAttack,
  applyEffect,
  rollInitiative,
  defense: defenseOf,
  terms,
  situations: offer,
};
