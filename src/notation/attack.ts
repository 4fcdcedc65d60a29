import { RulesError } from '../rules/errors.js';
import { RULESETS, type Attack, type RulesetId } from '../rules/rulesets.js';
import { kebab, splitList, typedFlag, typedId, typedNumber } from './typed.js';
import { clausesOf, joined, unreadable, type Attributes, type Field } from './notation.js';
import { NOTATIONS } from './notations.js';

export const CUSTOM_WEAPON = 'custom';

/** The attributes that spell out an attack in a rule set. */
export function attackAttributes(ruleset: RulesetId): string[] {
  const { weaponFields, attackFields } = NOTATIONS[ruleset];
  const shared = ['weapon', 'skill', 'modifier', 'location', 'defense', 'defenseModifier', 'difficulty'];
  return [...shared, ...weaponFields, ...Object.keys(attackFields)].map(kebab);
}

/** Turns attributes into an attack, which the rules have yet to check. */
export function readAttack(ruleset: RulesetId, attributes: Attributes): Attack {
  const { weaponFields, attackFields, attackDefaults } = NOTATIONS[ruleset];
  const { weapons, sources, locations } = RULESETS[ruleset];
  const choices: typeof attackFields = { ...attackFields, source: sources, location: locations };
  const pick = (keys: string[]) => {
    const picked: Record<string, unknown> = {};
    for (const key of keys) {
      const text = attributes[kebab(key)]?.trim();
      if (!text) continue;
      if (key === 'chink' || key === 'armorPiercing') picked[key] = typedFlag(text);
      else if (key === 'by') picked[key] = text;
      else picked[key] = choices[key]?.length ? typedId(text, choices[key]) : typedNumber(text);
    }
    return picked;
  };

  const custom = pick(weaponFields);
  const [customized] = Object.keys(custom);
  const named = typedId(attributes.weapon ?? '', [...Object.keys(weapons), CUSTOM_WEAPON]);
  const isCustom = named === CUSTOM_WEAPON || (!named && customized);
  if (customized && !isCustom) throw new RulesError('conflict', customized, { other: 'weapon' });

  const { defense, defenseModifier, difficulty } = pick(['defense', 'defenseModifier', 'difficulty']);
  if (difficulty !== undefined && (defense ?? defenseModifier) !== undefined) {
    throw new RulesError('conflict', 'difficulty', { other: 'defense' });
  }
  const rolled = {
    skill: defense ?? attackDefaults.defense,
    ...(defenseModifier !== undefined && { modifier: defenseModifier }),
  };
  return {
    skill: attackDefaults.skill,
    weapon: isCustom ? custom : named || attackDefaults.weapon,
    ...pick(['skill', 'modifier', 'location', ...Object.keys(attackFields)]),
    defense: difficulty === undefined ? rolled : { difficulty },
  } as Attack;
}

/** Spells out an attack, or the attacker's part of one. */
export function writeAttack({ weapon, defense, ...rest }: Partial<Attack>): Attributes {
  const fields: Record<string, unknown> = {
    ...(typeof weapon === 'string' ? { weapon } : { weapon: CUSTOM_WEAPON, ...weapon }),
    ...rest,
    ...(defense && 'skill' in defense
      ? { defense: defense.skill, defenseModifier: defense.modifier }
      : defense),
  };
  const written = Object.entries(fields).filter(
    ([, value]) => value !== undefined && value !== false && value !== '',
  );
  return Object.fromEntries(written.map(([key, value]) => [kebab(key), String(value)]));
}

export const blanks = (keys: string[]) => Object.fromEntries(keys.map((key) => [kebab(key), '']));

/** The fields of an attack that belong to the attacker, besides skill and weapon. */
export const ATTACKER_FIELDS = ['damageBonus', 'baseDamage', 'specialization'];

/** The attributes that put one of a character's usual attacks in place of any other. */
export function usualFields(ruleset: RulesetId, usual: Partial<Attack>): Attributes {
  const written = writeAttack(usual);
  return {
    ...written,
    ...blanks([...ATTACKER_FIELDS, 'power', ...NOTATIONS[ruleset].weaponFields]),
    ...written,
  };
}

/** The attribute that an error in an attack is about. */
export const attributeAt = (path: string) =>
  kebab(path.replace(/^weapon\.|\.skill$|.*\.(?=difficulty)/, '').replace('.', '-'));

/** A character's usual attacks: `kick 12; combat-knife 10 (damage-bonus 1d6)`. */
export function attacksField(ruleset: RulesetId): Field {
  const names = attackAttributes(ruleset).filter((name) => !/^d(ef|if)/.test(name));

  function readOne(text: string) {
    const [, weapon, skill, details = ''] = /^([^(]*?)[\s:]+(\d+)\s*(?:\((.*)\))?$/s.exec(text) ?? [];
    const given = splitList(details).map((detail) => {
      const [, key = '', value = ''] = /^(.*?)[\s:]+(\S+)$/.exec(detail) ?? [];
      return [typedId(key, names), value] as const;
    });
    if (!weapon || !skill || given.some(([key]) => !names.includes(key))) {
      throw unreadable(text, `${NOTATIONS[ruleset].attackDefaults.weapon} 4`);
    }
    const { defense, ...usual } = readAttack(ruleset, { ...Object.fromEntries(given), weapon, skill });
    return usual;
  }

  function writeOne(usual: Partial<Attack>): string {
    const { weapon, skill, ...rest } = writeAttack(usual);
    const details = Object.entries(rest).map(([key, value]) => `${key} ${value.replace(/\s/g, '')}`);
    return joined([weapon, skill, details[0] && `(${details.join(', ')})`], ' ');
  }

  return {
    read: (text) => ({ attacks: clausesOf(text).flat().map(readOne) }),
    write: ({ attacks }) => attacks.map(writeOne).join('; '),
  };
}
