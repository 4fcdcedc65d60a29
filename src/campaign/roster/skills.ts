// Published Mekton sheets list a skill apart from its stat, REF. Here a skill is their total.
import { blank, fieldsOf, readField } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { quote, typedNumber, unquote } from '../../notation/typed.js';
import { RulesError } from '../../rules/errors.js';
import type { Character } from '../../rules/rulesets.js';

/** `sword 6+7` and `sword (6+7)` are totals already. A sum among an attack's details is its damage. */
const SUM = /^[^(]*(?:\( ?(?:skill)?[ :=]*)?\d+ ?\+ ?\d/i;

const attacksField = () => fieldsOf('mekton').attacks!;

function numberIn(cell = ''): number | undefined {
  const number = typedNumber(cell);
  return typeof number === 'number' ? number : undefined;
}

/** Each attack as it was typed, and as it is read if its skill is one plain number. */
function attacksIn({ attacks = '' }: Attributes) {
  return attacksField().split!(unquote(attacks)).map((typed) => {
    const read = readField('mekton', 'attacks', quote(typed));
    const [plain] = read instanceof RulesError || SUM.test(typed) ? [] : (read.attacks ?? []);
    return { typed, plain };
  });
}

export const statIn = ({ initiative }: Attributes) => numberIn(initiative);

/** The skills that a row gives as one plain number. */
export const skillsIn = (row: Attributes): number[] =>
  [numberIn(row.defense), ...attacksIn(row).map(({ plain }) => plain?.skill)].flatMap((skill) => skill ?? []);

export const hasSkillBelowStat = (row: Attributes) =>
  skillsIn(row).some((skill) => skill < (statIn(row) ?? -Infinity));

/** The row with a stat added to each of those skills. */
export function withStatAdded(row: Attributes, stat: number): Attributes {
  const defense = numberIn(row.defense);
  const attacks = attacksIn(row).map(({ typed, plain }) => {
    if (!plain) return typed;
    const total = { ...plain, skill: stat + plain.skill };
    return attacksField().write({ ...blank('mekton'), attacks: [total] } as Character);
  });
  return {
    ...row,
    ...(defense !== undefined && { defense: String(stat + defense) }),
    ...(row.attacks && { attacks: quote(attacks.join('; ')) }),
  };
}
