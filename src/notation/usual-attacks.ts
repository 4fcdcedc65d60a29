// A character's usual attacks: `kick 12; combat-knife 10 (damage-bonus 1d6)`.
import { RulesError } from '../rules/errors.js';
import type { Attack, RulesetId } from '../rules/rulesets.js';
import { attackAttributes, ATTACKER_FIELDS, readAttack, writeAttack } from './attack.js';
import { excerpt } from './limits.js';
import { clausesOf, splitJoined, splitList } from './lists.js';
import { joined, type Field } from './notation.js';
import { NOTATIONS } from './notations.js';
import { unreadable } from './phrase.js';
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

/** `damage bonus 1d6 + 1` as its attribute and value. A name alone is a switch that is on. */
function readDetail(text: string, names: string[]): [string, string] | undefined {
  const words = oneSpaced(text.replace(/[:=]/, ' ')).split(' ');
  for (const length of [2, 1]) {
    const key = words.slice(0, length).join(' ');
    const name = typedId(key, names);
    if (names.includes(name) && !/\d/.test(key)) return [name, words.slice(length).join(' ') || 'true'];
  }
  return undefined;
}

function writeOne(usual: Partial<Attack>): string {
  const { weapon, skill, ...rest } = writeAttack(usual);
  const details = Object.entries(rest).map(([name, value]) => `${name} ${value}`);
  return joined([weapon, skill, details.length && `(${details.join(', ')})`], ' ');
}

export function attacksField(ruleset: RulesetId): Field {
  const { weaponFields, attackDefaults } = NOTATIONS[ruleset];
  const names = [...weaponFields, ...ATTACKER_FIELDS]
    .map(kebab)
    .filter((name) => attackAttributes(ruleset).includes(name));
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

  function readOne(text: string) {
    const [, typedHead = '', details = ''] = /^([^(]*)(?:\((.*)\))?$/s.exec(withSkillOutside(text)) ?? [];
    const head = oneSpaced(typedHead);
    const [, skill = ''] = SKILL_AT_END.exec(head) ?? [];
    const weapon = head.slice(0, -skill.length - 1).replace(/[ :]{1,2}$/, '');
    if (!skill || !weapon) throw unreadable(text, example);
    const { defense, ...usual } = readAttack(ruleset, {
      ...Object.fromEntries(readDetails(details)),
      weapon,
      skill,
    });
    return usual;
  }

  return {
    split,
    read: (text) => ({ attacks: split(text).map(readOne) }),
    write: ({ attacks }) => attacks.map(writeOne).join('; '),
  };
}
