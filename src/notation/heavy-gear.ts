import { MANEUVERS, SIZES, SPECIALIZATIONS, ATTACK_DEFAULTS } from '../rules/heavy-gear/catalog.js';
import { heavyGear } from '../rules/heavy-gear/index.js';
import type { Character } from '../rules/heavy-gear/schema.js';
import { derivedOf } from '../rules/heavy-gear/stats.js';
import { injuriesField } from './heavy-gear-injuries.js';
import { numberField, WEAPON_EXTRAS, type Field, type Notation } from './notation.js';
import { readSkill, writeSkill } from './skill.js';
import { typedChoice, typedFlag, typedNumber } from './typed.js';

export const TRAITS = ['agility', 'build', 'fitness', 'perception', 'psyche', 'willpower'] as const;

const usual = heavyGear.readCharacter({ ruleset: 'heavy-gear' });

const derivedField = (key: 'stamina' | 'health'): Field<Character> => ({
  ...numberField(key, null),
  isDerived: (character) => character[key] === derivedOf(character)[key],
});

const skillField = (key: 'defense' | 'initiative'): Field<Character> => ({
  read(text) {
    const { level = usual[key], bonus = null } = readSkill(text);
    return { [key]: level, [`${key}Bonus`]: bonus };
  },
  write: (character) => writeSkill(character[key], character[`${key}Bonus`]),
});

export const heavyGearNotation: Notation<Character> = {
  stats: [...TRAITS, 'stamina', 'health'],
  fields: {
    ...Object.fromEntries(TRAITS.map((trait) => [trait, numberField(trait, usual[trait])])),
    stamina: derivedField('stamina'),
    health: derivedField('health'),
    injuries: injuriesField,
    defense: skillField('defense'),
    initiative: skillField('initiative'),
  },
  strength: 'value',
  hints: { armor: 'duster, helmet', attacks: '9mm pistol 3; fist 2' },
  readSkill(text) {
    const { level, bonus } = readSkill(text);
    return {
      ...(level !== undefined && { skill: level }),
      ...(bonus !== undefined && { skillBonus: bonus }),
    };
  },
  weaponFields: ['multiplier', 'source', 'accuracy', ...WEAPON_EXTRAS],
  attackFields: {
    baseDamage: typedNumber,
    specialization: typedChoice(SPECIALIZATIONS),
    maneuver: typedChoice(Object.keys(MANEUVERS)),
    object: typedChoice(Object.keys(SIZES)),
    chink: typedFlag,
  },
  typicalGun: 'pistol-9mm',
  attackDefaults: ATTACK_DEFAULTS,
};
