import type { Ruleset } from '../ruleset.js';
import { ACTIONS } from './actions.js';
import { readAttack, resolve, terms } from './attack.js';
import { ARMOR, ARMOR_KINDS, HOUSE_RULE_CHOICES, LOCATIONS, SOURCES, WEAPONS } from './catalog.js';
import { condition, readCharacter, type Condition } from './injuries.js';
import type { Attack, Character } from './schema.js';
import { offer } from './situations.js';

export const heavyGear: Ruleset<Character, Attack, Condition> = {
  locations: LOCATIONS,
  sources: SOURCES,
  armorKinds: ARMOR_KINDS,
  armor: ARMOR,
  weapons: WEAPONS,
  houseRuleChoices: HOUSE_RULE_CHOICES,
  unhurt: { injuries: [], killed: false, knockout: 0, knockedDown: false, hold: null },
  actions: ACTIONS,
  readCharacter,
  readAttack,
  condition,
  resolve,
  terms,
  situations: offer,
};
