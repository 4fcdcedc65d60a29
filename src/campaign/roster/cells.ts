// A spreadsheet's shorthands, spelled out so that each row stands by itself.
import type { Attributes } from '../../notation/notation.js';
import { quote, unquote, typedNumber } from '../../notation/typed.js';
import { withOneCellOfHits } from './hits.js';
import { filled, withCell, type GridRow } from './rows.js';
import type { RosterTable } from './tables.js';
import { say } from '../page/words.js';
import { blank, houseRuleAttributes, readField, RULESET_IDS, fieldsOf } from '../../notation/character.js';
import { RulesError } from '../../rules/errors.js';
import { PARTY_SIDE, ALLIES_SIDE } from '../../rules/side-names.js';

export const DITTO = /^(?:["“”″〃]|''|ditto)$/i;

const cellsUnder = ({ rows }: RosterTable, column: number) => rows.map(({ cells }) => cells[column] ?? '');

/** A ditto mark stands for the cell above it. */
function withoutDittos(table: RosterTable): RosterTable {
  let above: string[] = [];
  const rows = table.rows.map((row) => {
    above = row.cells.map((cell, column) => (DITTO.test(cell) ? (above[column] ?? cell) : cell));
    return { ...row, cells: above };
  });
  return { ...table, rows };
}

/** Merged cells are copied as one value and then blanks, so no side is written twice. */
function withMergedSides(table: RosterTable): RosterTable {
  const column = table.columns.indexOf('side');
  const sides = filled(cellsUnder(table, column));
  if (!sides.length || new Set(sides).size < sides.length) return table;
  let above: GridRow | undefined;
  const rows = table.rows.map((row) => {
    const merged = above?.number === row.number - 1 && (above.cells[column] || above.sideAbove);
    return (above = merged && !row.cells[column] ? { ...row, sideAbove: merged } : row);
  });
  return { ...table, rows };
}

/** A `#` before the names that goes up by one numbers the rows, and is no count. */
function withoutNumbering(table: RosterTable): RosterTable {
  const { header, columns } = table;
  const column = columns.indexOf('count');
  const numbers = cellsUnder(table, column).map(Number);
  const isNumbering =
    header.cells[column] === '#' &&
    column < columns.indexOf('name') &&
    numbers.length > 1 &&
    numbers.every((number, index) => number - index === numbers[0]);
  return isNumbering ? { ...table, columns: columns.with(column, undefined) } : table;
}

/** A bare weapon, beside a number under Attack or Skill, is one attack in two cells. */
function withWholeAttacks(table: RosterTable): RosterTable {
  const find = (title: RegExp, unlike: RegExp) =>
    table.header.cells.findIndex(
      (cell, column) => title.test(cell) && !cellsUnder(table, column).some((each) => unlike.test(each)),
    );
  const [weapon, skill] = [find(/^weapons?$/i, /\d$/), find(/^(?:attack|skill)$/i, /\p{L}/u)];
  if (weapon < 0 || skill < 0) return table;
  const rows = table.rows.map((row) => {
    const attack = filled([row.cells[weapon], String(typedNumber(row.cells[skill] ?? ''))]).join(' ');
    return withCell(withCell(row, weapon, attack), skill, '');
  });
  const columns = table.columns.with(skill, undefined).with(weapon, 'attacks');
  return { header: withCell(table.header, skill, ''), columns, rows };
}

/** A capital X is left alone, as in a robot's name. */
const COUNTED = [
  /^(?<name>.+?)(?: \(?x| ?\(?×) ?(?<count>\d+)\)?$/,
  /^(?<count>\d+) ?(?:x |× ?)(?<name>.+)$/,
];

/** `Rovers x4` and `4 × Rovers` are a name and a count, in a row that has no other count. */
export function withCountFromName(row: Attributes): { attributes: Attributes; guesses: string[] } {
  const typed = unquote(row.name ?? '');
  const { name, count } = COUNTED.map((form) => form.exec(typed)?.groups).find(Boolean) ?? {};
  if (row.count || !name || !count) return { attributes: row, guesses: [] };
  return {
    attributes: { ...row, name: quote(name.trim()), count },
    guesses: [say('count-in-name', { typed, count, name: name.trim() })],
  };
}

/** Whether a cell gives a house rule, and can mean nothing else. A number under Bruises or Ammo counts something. */
function givesRule(rule: string, cell: string): boolean {
  const ruleset = RULESET_IDS.find((id) => houseRuleAttributes(id).includes(rule))!;
  // No character has a number that is called as these rules are, so a slip in one is asked about.
  if (/\d/.test(fieldsOf(ruleset)[rule]!.write(blank(ruleset)))) return true;
  return !/\p{N}/u.test(cell) && !(readField(ruleset, rule, cell) instanceof RulesError);
}

function withOnlySureRules(table: RosterTable): RosterTable {
  const rules = RULESET_IDS.flatMap(houseRuleAttributes);
  // Beside Wounds, even a "no" under Bruises says how hurt someone is.
  const listsHarm = table.header.cells.some((title) => /^wounds?\W*$/i.test(title));
  const isSure = (rule: string, column: number) =>
    !(rule === 'bruises' && listsHarm) && cellsUnder(table, column).every((cell) => givesRule(rule, cell));
  const columns = table.columns.map((attribute, column) =>
    attribute && rules.includes(attribute) && !isSure(attribute, column) ? undefined : attribute,
  );
  return { ...table, columns };
}

export const spelledOut = (table: RosterTable) =>
  [
    withoutDittos,
    withMergedSides,
    withoutNumbering,
    withOnlySureRules,
    withWholeAttacks,
    withOneCellOfHits,
  ].reduce((each, step) => step(each), table);

/** `Party.` and `Party` are one side, and so are `The Party` and `PC`. Allies are a side of their own. */
export function withOneSpellingOfSides(characters: Attributes[]): Attributes[] {
  const plain = (side: string) => side.normalize('NFKC').replace(/\.$/, '');
  const sides = new Set(characters.map(({ side }) => side?.toLowerCase()));
  const isParty = (side: string) => PARTY_SIDE.test(side) && !ALLIES_SIDE.test(side);
  const party = characters.map(({ side = '' }) => plain(side)).find(isParty);
  return characters.map((row) => {
    const side = plain(row.side ?? '');
    if (party && isParty(side)) return { ...row, side: party };
    return side && sides.has(side.toLowerCase()) ? { ...row, side } : row;
  });
}
