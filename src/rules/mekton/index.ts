import { withDice, type Ruleset } from '../ruleset.js';
import { parse } from '../schema.js';
import { applyEffect, resolveAction } from './actions.js';
import { defenseOf, initiative, readAttack, resolveAttack, terms } from './attack.js';
import { ARMOR, BRUISE_SHARE, DIALS, LOCATIONS, SHOTS, SOURCES, WEAPONS } from './catalog.js';
import { condition, readCharacter, statusOf, type Condition } from './character.js';
import { actionSchema, effectSchema, type Attack, type Character, type Effect } from './schema.js';
import { LASTING } from './situations.js';

export const mekton: Ruleset<Character, Attack, Condition, Effect> = {
  locations: LOCATIONS,
  sources: SOURCES,
  armorKinds: Object.keys(BRUISE_SHARE),
  armor: ARMOR,
  weapons: WEAPONS,
  shots: SHOTS,
  dials: DIALS,
  blastDice: ['attack', 'damage'],
  lasting: LASTING,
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
  readEffect: (effect) => parse(effectSchema, effect),
  applyEffect,
  initiative,
  rollInitiative: withDice(initiative),
  defense: defenseOf,
  terms,
};
