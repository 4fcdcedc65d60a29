// A character's usual attacks: `kick 12; combat-knife 10 (damage-bonus 1d6); Pipe bomb 11 (damage 4d6, source ballistic, blast)`.
import { RulesError } from '../rules/errors.js';
import { SPECIALIZATIONS } from '../rules/heavy-gear/catalog.js';
import { RULESETS, type Attack, type RulesetId } from '../rules/rulesets.js';
import { attackAttributes, ATTACKER_FIELDS, CUSTOM_WEAPON, readAttack, writeAttack } from './attack.js';
import { excerpt } from './limits.js';
import { clausesOf, JOINER, QUOTED_TEXT, splitJoined, splitList } from './lists.js';
import { joined, type Attributes, type Field } from './notation.js';
import { NOTATIONS } from './notations.js';
import { Phrase, unreadable } from './phrase.js';
import { SKILL } from './skill.js';
import { kebab, oneSpaced, typedId } from './typed.js';

const SKILL_AT_END = new RegExp(`[ :=+](${SKILL})$`);
const SKILL_IN_BRACKETS = new RegExp(
  String.raw`^([^(]*[^\d (]) ?\( ?(?:skill)?[ :=+]*(${SKILL}) ?(?:\)|([,;]))`,
  'i',
);

/** `kick (15)` as `kick 15`, and `kick (15, damage-bonus 2)` as `kick 15 (damage-bonus 2)`. */
const withSkillOutside = (text: string) =>
  text.replace(
    SKILL_IN_BRACKETS,
    (_, weapon: string, skill: string, more?: string) => `${weapon} ${skill}${more ? '(' : ''}`,
  );

/** The `+` of `fist 3+2` joins nothing, since no weapon follows it. */
const isBoundary = (before: string, after: string) => /[\d)]$/.test(before) && /^[^(a-z]*[a-z]/i.test(after);

const split = (text: string) => clausesOf(text, isBoundary).flat();

/** `damage bonus 1d6 + 1` as its attribute and value. A name alone is a switch that is on, and `Segal` a specialization. */
function readDetail(text: string, names: string[]): [string, string] | undefined {
  const words = oneSpaced(text.replace(/[:=]/, ' ')).split(' ');
  for (const length of [2, 1]) {
    const key = words.slice(0, length).join(' ');
    const name = typedId(key, names);
    if (names.includes(name) && !/\d/.test(key)) return [name, words.slice(length).join(' ') || 'true'];
  }
  const isSpecialization = SPECIALIZATIONS.some((each) => each === typedId(text, SPECIALIZATIONS));
  return isSpecialization && names.includes('specialization') ? ['specialization', text] : undefined;
}

/** They go without saying. */
const WEAPON_DEFAULTS: Attributes = { accuracy: '0', burst: '1' };

const STARTS_QUOTED = new RegExp(`^(?:${QUOTED_TEXT})`);

export function attacksField(ruleset: RulesetId): Field {
  const { weaponFields, attackDefaults } = NOTATIONS[ruleset];
  const names = [...weaponFields, ...ATTACKER_FIELDS]
    .map(kebab)
    .filter((name) => attackAttributes(ruleset).includes(name) && name !== 'weapon-name');
  const ids = [...Object.keys(RULESETS[ruleset].weapons), CUSTOM_WEAPON];
  const example = `${attackDefaults.weapon} ${attackDefaults.skill}`;

  function readDetails(text: string): [string, string][] {
    const details = splitList(text).flatMap((item) =>
      splitJoined(item, (_, after) => !!readDetail(after, names)),
    );
    return details.map((detail) => {
      const read = readDetail(detail, names);
      if (!read) throw new RulesError('unknown-value', '', { value: excerpt(detail), allowed: names });
      return read;
    });
  }

  /** A name that could be read as anything else goes in quotes. */
  const isPlain = (name: string) =>
    /^\p{L}[\p{L} '’.-]*$/u.test(name) &&
    !new RegExp(JOINER, 'i').test(name) &&
    !ids.includes(typedId(name, ids));

  function writeOne(usual: Partial<Attack>): string {
    const { weapon, 'weapon-name': name, skill, ...rest } = writeAttack(usual);
    const details = Object.entries(rest)
      .filter(([key, value]) => WEAPON_DEFAULTS[key] !== value)
      .map(([key, value]) => (key === 'blast' ? key : `${key} ${value}`));
    const head = name ? (isPlain(name) ? name : JSON.stringify(name)) : weapon;
    return joined([head, skill, details.length && `(${details.join(', ')})`], ' ');
  }

  function readOne(text: string) {
    const phrase = STARTS_QUOTED.test(text) ? new Phrase(text) : undefined;
    const name = phrase?.takeQuoted();
    const unnamed = phrase ? `${CUSTOM_WEAPON} ${phrase.rest}` : text;
    const [, typedHead = '', details = ''] = /^([^(]*)(?:\((.*)\))?$/s.exec(withSkillOutside(unnamed)) ?? [];
    const head = oneSpaced(typedHead);
    const [, skill = ''] = SKILL_AT_END.exec(head) ?? [];
    const weapon = head.slice(0, -skill.length - 1).replace(/[ :]{1,2}$/, '');
    if (head && !/\b\d+\b/.test(head) && !skill) {
      const value = excerpt(name ?? head);
      throw new RulesError('attack-needs-skill', '', { value, example: `${value} ${attackDefaults.skill}` });
    }
    if (!skill || !weapon) throw unreadable(text, example);
    const parts = Object.fromEntries(readDetails(details));
    // A name in quotes is a custom weapon's, unless nothing says what that would do.
    const named = name && { [weaponFields[0] in parts ? 'weapon-name' : 'weapon']: name };
    const { defense, ...usual } = readAttack(ruleset, { ...parts, weapon, skill, ...named });
    return usual;
  }

  return {
    split,
    read: (text) => ({ attacks: split(text).map(readOne) }),
    write: ({ attacks }) => attacks.map(writeOne).join('; '),
  };
}
