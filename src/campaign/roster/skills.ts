// Published Mekton sheets list a skill apart from its stat, REF. Here a skill is their total.
import type { Attributes } from '../../notation/notation.js';
import { typedNumber } from '../../notation/typed.js';

/** A weapon and a plain number, at the start of an attack. `sword 6+7` is a total already. */
const ATTACK = /(?<=^|[;,\n] ?)([^;,()\n]*\p{L})[ :+]+(\d+)(?= ?(?:$|[;,(\n]))/gu;

function numberIn(cell = ''): number | undefined {
  const number = typedNumber(cell);
  return typeof number === 'number' ? number : undefined;
}

export const statIn = ({ initiative }: Attributes) => numberIn(initiative);

/** The skills that a row gives as one plain number. */
export const skillsIn = ({ defense, attacks = '' }: Attributes): number[] =>
  [defense, ...Array.from(attacks.matchAll(ATTACK), ([, , skill]) => skill)].flatMap(
    (cell) => numberIn(cell) ?? [],
  );

export const hasSkillBelowStat = (row: Attributes) =>
  skillsIn(row).some((skill) => skill < (statIn(row) ?? -Infinity));

/** The row with a stat added to each of those skills. */
export function withStatAdded(row: Attributes, stat: number): Attributes {
  const defense = numberIn(row.defense);
  const total = (_attack: string, weapon: string, skill: string) => `${weapon} ${stat + Number(skill)}`;
  return {
    ...row,
    ...(defense !== undefined && { defense: String(stat + defense) }),
    ...(row.attacks && { attacks: row.attacks.replace(ATTACK, total) }),
  };
}
