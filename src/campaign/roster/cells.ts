// A spreadsheet's shorthands, spelled out so that each row stands by itself.
import type { Attributes } from '../../notation/notation.js';
import { PARTY_SIDE } from '../../notation/sides.js';
import { quote, unquote } from '../../notation/typed.js';
import { withOneCellOfHits } from './published.js';
import { filled, withCell, type Row } from './rows.js';
import type { Table } from './tables.js';

export const DITTO = /^(?:["“”″〃]|''|ditto)$/i;

const cellsUnder = ({ rows }: Table, column: number) => rows.map(({ cells }) => cells[column] ?? '');

/** A ditto mark stands for the cell above it. */
function withoutDittos(table: Table): Table {
  let above: string[] = [];
  const rows = table.rows.map((row) => {
    above = row.cells.map((cell, column) => (DITTO.test(cell) ? (above[column] ?? cell) : cell));
    return { ...row, cells: above };
  });
  return { ...table, rows };
}

const SIDE_GUESS = 'Their side is blank, so it is taken to be the one above';

export const isSideGuess = (guess: string) => guess.startsWith(SIDE_GUESS);

/** Merged cells are copied as one value and then blanks, so no side is written twice. */
function withMergedSides(table: Table): Table {
  const column = table.columns.indexOf('side');
  const sides = filled(cellsUnder(table, column));
  if (!sides.length || new Set(sides).size < sides.length) return table;
  let above: Row | undefined;
  const rows = table.rows.map((row) => {
    const merged = above?.number === row.number - 1 && above.cells[column];
    if (row.cells[column] || !merged) return (above = row);
    const guesses = [`${SIDE_GUESS}: ${merged}.`];
    return (above = { ...withCell(row, column, merged), guesses });
  });
  return { ...table, rows };
}

/** A `#` before the names that goes up by one numbers the rows, and is no count. */
function withoutNumbering(table: Table): Table {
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
function withWholeAttacks(table: Table): Table {
  const find = (title: RegExp, unlike: RegExp) =>
    table.header.cells.findIndex(
      (cell, column) => title.test(cell) && !cellsUnder(table, column).some((each) => unlike.test(each)),
    );
  const [weapon, skill] = [find(/^weapons?$/i, /\d$/), find(/^(?:attack|skill)$/i, /\p{L}/u)];
  if (weapon < 0 || skill < 0) return table;
  const rows = table.rows.map((row) =>
    withCell(withCell(row, weapon, filled([row.cells[weapon], row.cells[skill]]).join(' ')), skill, ''),
  );
  const columns = table.columns.with(skill, undefined).with(weapon, 'attacks');
  return { header: withCell(table.header, skill, ''), columns, rows };
}

/** A capital X is left alone, as in a robot's name. */
const COUNTED = [
  /^(?<name>.+?)(?: \(?x| ?\(?×) ?(?<count>\d+)\)?$/,
  /^(?<count>\d+) ?(?:x |× ?)(?<name>.+)$/,
];

/** `Rovers x4` and `4 × Rovers` are a name and a count, in a row that has no other count. */
export function withCountFromName(row: Attributes): { row: Attributes; guesses: string[] } {
  const typed = unquote(row.name ?? '');
  const { name, count } = COUNTED.map((form) => form.exec(typed)?.groups).find(Boolean) ?? {};
  if (row.count || !name || !count) return { row, guesses: [] };
  return {
    row: { ...row, name: quote(name.trim()), count },
    guesses: [`“${typed}” is taken to be ${count} of “${name.trim()}”.`],
  };
}

export const spelledOut = (table: Table) =>
  withOneCellOfHits(withWholeAttacks(withoutNumbering(withMergedSides(withoutDittos(table)))));

/** `Party.` and `Party` are one side, and so are `The Party` and `PC`. */
export function withOneSpellingOfSides(characters: Attributes[]): Attributes[] {
  const plain = (side: string) => side.normalize('NFKC').replace(/\.$/, '');
  const sides = new Set(characters.map(({ side }) => side?.toLowerCase()));
  const party = characters.map(({ side = '' }) => plain(side)).find((side) => PARTY_SIDE.test(side));
  return characters.map((row) => {
    const side = plain(row.side ?? '');
    if (party && PARTY_SIDE.test(side)) return { ...row, side: party };
    return side && sides.has(side.toLowerCase()) ? { ...row, side } : row;
  });
}
