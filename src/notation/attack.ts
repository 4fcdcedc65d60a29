// An attack as the calculator's attributes.
import { RulesError } from '../rules/errors.js';
import type { AttackChanges } from '../rules/planning/matchup.js';
import { RULESETS, type Attack, type RulesetId } from '../rules/rulesets.js';
import { typedEntry } from './abbreviations.js';
import { refuseLongText } from './limits.js';
import type { Attributes, Reader } from './notation.js';
import { NOTATIONS } from './notations.js';
import { writeSkill } from './skill.js';
import { kebab, typedChoice, typedFlag, typedId, typedNumber } from './typed.js';
import { gearOf } from './gear.js';

export const CUSTOM_WEAPON = 'custom';

/** The fields of an attack that belong to the attacker, besides skill and weapon. */
export const ATTACKER_FIELDS = ['damageBonus', 'baseDamage', 'specialization'];

/** The readers of the fields that are one attribute each. */
function plainFields(ruleset: RulesetId): Record<string, Reader> {
  const location = typedChoice(RULESETS[ruleset].locations);
  return { modifier: typedNumber, location, by: String, ...NOTATIONS[ruleset].attackFields };
}

function weaponFields(ruleset: RulesetId): Record<string, Reader> {
  const readers: Record<string, Reader> = {
    source: typedChoice(RULESETS[ruleset].sources),
    armorPiercing: typedFlag,
    blast: typedFlag,
    weaponName: String,
  };
  return Object.fromEntries(NOTATIONS[ruleset].weaponFields.map((key) => [key, readers[key] ?? typedNumber]));
}

/** The attributes that spell out an attack in a rule set. */
export function attackAttributes(ruleset: RulesetId): string[] {
  const own = Object.keys({ ...weaponFields(ruleset), ...plainFields(ruleset) });
  return ['weapon', 'skill', 'defense', 'defense-modifier', 'difficulty', ...own.map(kebab)];
}

function textAt(attributes: Attributes, key: string): string {
  const text = attributes[kebab(key)] ?? '';
  refuseLongText(text, key);
  return text.trim();
}

/** The fields that have a value. */
function readGiven(attributes: Attributes, readers: Record<string, Reader>): Record<string, unknown> {
  const given = Object.entries(readers).filter(([key]) => textAt(attributes, key));
  return Object.fromEntries(given.map(([key, read]) => [key, read(textAt(attributes, key))]));
}

export function readWeapon(ruleset: RulesetId, attributes: Attributes): string | object | undefined {
  const given = readGiven(attributes, weaponFields(ruleset));
  const [customized] = Object.keys(given);
  const { weaponName: name, ...parts } = given;
  const [strength] = NOTATIONS[ruleset].weaponFields;
  const ids = [...Object.keys(RULESETS[ruleset].weapons), CUSTOM_WEAPON];
  const typed = textAt(attributes, 'weapon');
  // `Pike (damage 2d6, source edged)` is described in full, so its name is short for nothing.
  const isWhole = strength in parts && parts.source;
  const { weapons } = gearOf(ruleset);
  const named = isWhole ? typedId(typed, ids) : typedEntry(typed, [...ids, ...weapons.keys()]);
  if (!isWhole && weapons.has(named)) return { ...weapons.get(named), ...parts, ...(!!name && { name }) };
  if (named === CUSTOM_WEAPON || (customized && !named)) return { ...parts, ...(!!name && { name }) };
  if (customized && !ids.includes(named)) return { ...parts, name: name ?? typed };
  if (customized) {
    throw new RulesError('conflict', customized, {
      other: 'weapon',
      value: named,
      allowed: [strength, 'source'],
    });
  }
  return named || undefined;
}

function writeWeapon(weapon: AttackChanges['weapon']) {
  if (typeof weapon !== 'object') return { weapon };
  const { name, ...parts } = weapon;
  return { weapon: CUSTOM_WEAPON, weaponName: name, ...parts };
}

const readRoll = (ruleset: RulesetId, text: string): object =>
  text ? NOTATIONS[ruleset].readSkill(text) : {};

function readDefense(ruleset: RulesetId, attributes: Attributes): object {
  const skill = textAt(attributes, 'defense');
  const modifier = textAt(attributes, 'defenseModifier');
  const difficulty = textAt(attributes, 'difficulty');
  if (difficulty && (skill || modifier)) throw new RulesError('conflict', 'difficulty', { other: 'defense' });
  if (difficulty) return { difficulty: typedNumber(difficulty) };
  return { ...readRoll(ruleset, skill), ...(modifier && { modifier: typedNumber(modifier) }) };
}

/** The fields of an attack that the attributes give. Its values are as they were typed, and the rules check them where it is used. */
export function readAttackChanges(ruleset: RulesetId, attributes: Attributes): AttackChanges {
  const weapon = readWeapon(ruleset, attributes);
  return {
    ...readRoll(ruleset, textAt(attributes, 'skill')),
    ...(weapon && { weapon }),
    ...readGiven(attributes, plainFields(ruleset)),
    defense: readDefense(ruleset, attributes),
  } as AttackChanges;
}

/** A whole attack, with the usual weapon and skills where the attributes give none. */
export function readAttack(ruleset: RulesetId, attributes: Attributes): Attack {
  const { weapon, skill, defense: defenseSkill } = NOTATIONS[ruleset].attackDefaults;
  const { defense = {}, ...changes } = readAttackChanges(ruleset, attributes);
  const opposed = 'difficulty' in defense ? defense : { skill: defenseSkill, ...defense };
  return { skill, weapon, ...changes, defense: opposed } as Attack;
}

/** Spells out any fields of an attack. The attacker's lasting id is never written. */
export function writeAttack(attack: AttackChanges): Attributes {
  const { weapon, skill, skillBonus, defense = {}, attacker, ...rest } = attack;
  const fields: Record<string, string | number | boolean | undefined> = {
    ...writeWeapon(weapon),
    skill: writeSkill(skill, skillBonus),
    ...rest,
    defense: writeSkill(defense.skill, defense.skillBonus),
    defenseModifier: defense.modifier,
    difficulty: defense.difficulty,
  };
  const written = Object.entries(fields).filter(([, value]) => value || value === 0);
  return Object.fromEntries(written.map(([key, value]) => [kebab(key), String(value)]));
}

/** The paths whose attribute is not named after their last part. */
const ATTRIBUTE_AT: Attributes = {
  skillBonus: 'skill',
  'weapon.name': 'weapon-name',
  'defense.skill': 'defense',
  'defense.skillBonus': 'defense',
  'defense.modifier': 'defense-modifier',
};

/** The attribute that an error in an attack is about. */
export const attributeAt = (path: string) =>
  ATTRIBUTE_AT[path] ?? kebab(path.slice(path.lastIndexOf('.') + 1));
