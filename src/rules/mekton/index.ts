import type { Ruleset } from '../ruleset.js';
import { applyEffect, resolveAction } from './actions.js';
import { defenseOf, readAttack, resolveAttack, rollInitiative, terms } from './attack.js';
import { ARMOR, BRUISE_SHARE, LOCATIONS, SOURCES, WEAPONS } from './catalog.js';
import { condition, readCharacter, statusOf, type Condition } from './character.js';
import { actionSchema, type Attack, type Character, type Effect } from './schema.js';
import { offer } from './situations.js';

export const mekton: Ruleset<Character, Attack, Condition, Effect> = {
  locations: LOCATIONS,
  sources: SOURCES,
  armorKinds: Object.keys(BRUISE_SHARE),
  armor: ARMOR,
  weapons: WEAPONS,
  houseRuleChoices: {},
  unhurt: { marks: {}, stunSaveDue: undefined },
  actionTypes: actionSchema.options.map(({ entries }) => entries.type.literal),
  readCharacter,
  specOf: (character) => character,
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
