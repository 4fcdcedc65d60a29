// Heavy Gear sheets list Hand-to-Hand as a skill. Here it is the skill of someone's unarmed attack.
import { readField } from '../../notation/character.js';
import { apply } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { reachOf } from '../../rules/planning/usual.js';
import type { Action, Character } from '../../rules/rulesets.js';
import type { RosterTable } from './tables.js';

/** It stands among a table's columns, though it is no attribute. */
export const HAND_TO_HAND = 'hand-to-hand';

const HEADER = /^(?:hand\W*to\W*hand|h2h|hth)$/i;

const NO_SKILL = /^(?:0|[-–—]|n\/a|)$/i;

function fistAt(skill: string) {
  const read = readField('heavy-gear', 'attacks', `fist ${skill}`);
  return read instanceof RulesError || /\p{L}/u.test(skill) ? undefined : read.attacks?.[0];
}

/** A column of that name is read if it holds nothing but skills. */
export function withHandToHandColumn(table: RosterTable): RosterTable {
  const column = table.header.cells.findIndex((title) => HEADER.test(title));
  const isSkill = (cell = '') => NO_SKILL.test(cell) || !!fistAt(cell);
  if (column < 0 || !table.rows.every(({ cells }) => isSkill(cells[column]))) return table;
  return { ...table, columns: table.columns.with(column, HAND_TO_HAND) };
}

/** Someone with a fist at that skill. An unarmed attack of theirs takes the skill instead, unless the row `listsAttacks`. */
export function withHandToHand(character: Character, skill = '', listsAttacks = false): Character {
  const fist = NO_SKILL.test(skill) ? undefined : fistAt(skill);
  if (!fist) return character;
  const own = character.attacks.find(({ weapon }) => reachOf(character, weapon) === 'unarmed');
  if (own ? listsAttacks : character.attacks.length >= LIMITS.usualAttacks) return character;
  const attacks = own
    ? character.attacks.map((each) => (each === own ? { ...own, ...fist, weapon: own.weapon } : each))
    : [...character.attacks, fist];
  return apply(character, { type: 'edit', changes: { attacks } } as Action).character;
}
