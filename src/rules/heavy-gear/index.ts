import { withDice, type Ruleset } from '../ruleset.js';
import { parse } from '../schema.js';
import { resolveAction } from './actions.js';
import { applyEffect } from './effects.js';
import { defenseOf, initiative, readAttack, resolveAttack, terms } from './attack.js';
import { ARMOR, ARMOR_KINDS, HOUSE_RULE_CHOICES, LOCATIONS, SHOTS, SOURCES, WEAPONS } from './catalog.js';
import { readCharacter, specOf } from './character.js';
import { condition, statusOf, type Condition } from './injuries.js';
import { actionSchema, effectSchema, type Attack, type Character, type Effect } from './schema.js';
import { LASTING } from './situations.js';

export const heavyGear: Ruleset<Character, Attack, Condition, Effect> = {
  locations: LOCATIONS,
  sources: SOURCES,
  armorKinds: ARMOR_KINDS,
  armor: ARMOR,
  weapons: WEAPONS,
  shots: SHOTS,
  dials: {},
  blastDice: ['attack'],
  lasting: LASTING,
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
  readEffect: (effect) => parse(effectSchema, effect),
  applyEffect,
  initiative,
  rollInitiative: withDice(initiative),
  defense: defenseOf,
  terms,
};
