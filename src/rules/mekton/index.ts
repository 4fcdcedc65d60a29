import type { Ruleset } from '../ruleset.js';
import { ACTIONS } from './actions.js';
import { readAttack, resolve, terms } from './attack.js';
import { ARMOR, BRUISE_SHARE, LOCATIONS, SOURCES, WEAPONS } from './catalog.js';
import { condition, readCharacter, type Condition } from './character.js';
import type { Attack, Character } from './schema.js';
import { offer } from './situations.js';

export const mekton: Ruleset<Character, Attack, Condition> = {
  locations: LOCATIONS,
  sources: SOURCES,
  armorKinds: Object.keys(BRUISE_SHARE),
  armor: ARMOR,
  weapons: WEAPONS,
  houseRuleChoices: {},
  unhurt: { marks: {} },
  actions: ACTIONS,
  readCharacter,
  readAttack,
  condition,
  resolve,
  terms,
  situations: offer,
};
