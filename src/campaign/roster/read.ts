// Reads a spreadsheet of characters: one to a row, with attribute names as headers.
import { readRuleset } from '../../notation/character.js';
import { readCount } from '../../notation/count.js';
import { excerpt } from '../../notation/limits.js';
import type { Attributes } from '../../notation/notation.js';
import { quote } from '../../notation/typed.js';
import { RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import type { RulesetId } from '../../rules/rulesets.js';
import type { PartyOrFoe } from '../model/campaign-model.js';
import { DITTO, spelledOut, withCountFromName, withOneSpellingOfSides } from './cells.js';
import { describeDoubt, doubtsIn } from './doubts.js';
import { refuse, refuseIfLarge, type Refusal } from './file.js';
import { whyLeftOut } from './non-characters.js';
import { withTotals } from './published.js';
import { roleIn } from './roles.js';
import { filled, letterOf, linesOf, type Row } from './rows.js';
import { MAX_ROWS, readSheet, type Sheet, type Table } from './tables.js';

const ADDS_REF_TO_SKILLS: Record<RulesetId, boolean> = { mekton: true, 'heavy-gear': false };

export interface Roster {
  /** Each row's cells as they were typed. An empty cell is `''`, but there is a `ruleset` only where one is given. */
  characters: Attributes[];
  /** What the title, the header or a heading above each character says that they are. */
  roles: (PartyOrFoe | undefined)[];
  /** For each character, what was guessed in reading their row, a sentence each. */
  guesses: string[][];
  /** A sentence for each cell whose value cannot be read. It has to be corrected before the roster is used. */
  doubts: string[];
  /** The headers that are no attribute. */
  leftOutColumns: string[];
  /** A sentence for each row that is neither a header nor a character. */
  leftOutRows: string[];
}

/** Empty rows and the lines inside a cell count too. */
const MAX_LINES = 20 * MAX_ROWS;

const TOO_MANY_ROWS = refuse(`This is over the limit of ${MAX_ROWS} rows.`);

const MAX_HEADING_WORDS = 4;

/** In these, quotes around a cell's text are part of it. */
const FREE_TEXT = ['name', 'side', 'notes'];

/** What a message calls a character's line of the sheet, and the lines that cross it. */
const placeOf = ({ number, isColumn }: Row) =>
  isColumn ? `Column ${letterOf(number - 1)}` : `Row ${number}`;
const inPlace = (row: Row) => `in ${placeOf(row).replace(/^./, (letter) => letter.toLowerCase())}`;
const crossOf = ({ isColumn }: Row) => (isColumn ? 'row' : 'column');

const leftOut = (row: Row, why: string) =>
  `${placeOf(row)}, “${excerpt(filled(row.cells).join(', '))}”, is left out: ${why}.`;

function headerProblem({ header, columns }: Table): string[] {
  const twice = columns.findIndex((attribute, index) => attribute && columns.indexOf(attribute) < index);
  if (twice >= 0)
    return [`${placeOf(header)} has the ${crossOf(header)} ${header.cells[twice]!} twice. Remove one.`];
  return columns.includes('name')
    ? []
    : [`The header ${inPlace(header)} needs a ${crossOf(header)} headed Name.`];
}

/** What is wrong with a cell, before its value is read. */
function cellProblem(cell: string, column: number, { header, columns }: Table): string | undefined {
  if (!cell) return columns[column] === 'name' ? 'needs a name.' : undefined;
  if (column >= header.cells.length)
    return 'has no header. Put double quotes around a cell that holds a separator.';
  if (!columns[column]) return undefined;
  if (cell.includes('\uFFFD')) return 'has a letter that could not be read. Save the sheet as “CSV UTF-8”.';
  if (DITTO.test(cell)) return 'is a ditto mark with nothing above it.';
  return columns[column] === 'name' && /^"[^"]*$/.test(cell)
    ? 'opens a double quote and never closes it.'
    : undefined;
}

function readRow(row: Row, table: Table, ruleset: RulesetId) {
  const { cells } = row;
  const { header, columns } = table;
  const at = (column: number) => {
    const cell = cells[column];
    return `${placeOf(row)}, ${crossOf(row)} ${header.cells[column] || letterOf(column)}${cell ? `, “${excerpt(cell)}”` : ''}`;
  };
  const attributes: Attributes = {};
  const problems: string[] = [];
  // One cell past the last header is enough to tell that there are too many.
  const extra = cells.findIndex((cell, column) => cell && column >= columns.length);
  for (const column of extra < 0 ? columns.keys() : [...columns.keys(), extra]) {
    const [attribute, cell = ''] = [columns[column], cells[column]];
    const problem = cellProblem(cell, column, table);
    if (problem) problems.push(`${at(column)}: ${problem}`);
    else if (attribute && (cell || attribute !== 'ruleset'))
      attributes[attribute] = FREE_TEXT.includes(attribute) ? quote(cell) : cell;
  }

  const doubts: string[] = [];
  for (const doubt of doubtsIn(attributes, ruleset)) {
    // A roster that was written for the other rule set has nothing to correct cell by cell.
    const isOfRuleset = doubt.attribute === 'ruleset' || doubt.error.code === 'other-ruleset';
    (isOfRuleset ? problems : doubts).push(describeDoubt(doubt, at(columns.indexOf(doubt.attribute))));
  }
  const titles = Object.fromEntries(
    columns.flatMap((name, column) => (name ? [[name, header.cells[column] ?? ''] as const] : [])),
  );
  const known = readRuleset(attributes.ruleset ?? ruleset);
  const counted = withCountFromName(attributes);
  const totals = withTotals(
    counted.row,
    typeof known === 'string' && ADDS_REF_TO_SKILLS[known] ? titles : {},
  );
  const count = readCount(counted.row.count);
  return {
    attributes: totals.row,
    guesses: [...(row.guesses ?? []), ...counted.guesses, ...totals.guesses],
    problems,
    doubts,
    count: count instanceof RulesError ? 1 : count,
  };
}

/** The text of a row that is one short cell, as a heading is and a note is not. */
function headingIn({ cells }: Row): string | undefined {
  const [text, ...more] = filled(cells);
  return text && !more.length && text.split(' ').length <= MAX_HEADING_WORDS ? text : undefined;
}

/** The tables with only their characters, each with the role that its headings give, and a sentence for every other row. */
function sortRows({ titles, tables }: Sheet) {
  const leftOutRows = titles.map((row) => leftOut(row, 'it is above the header'));
  let headed = titles.map((row) => roleIn(headingIn(row))).findLast(Boolean);
  const sorted = tables.map((table, index): Table => {
    let role = roleIn(table.header.cells[table.columns.indexOf('name')]) ?? headed;
    const rows = table.rows.flatMap((row) => {
      const why = whyLeftOut(row, table, tables[index + 1]);
      if (!why) return [{ ...row, role }];
      leftOutRows.push(leftOut(row, why));
      if (headingIn(row)) role = headed = roleIn(headingIn(row));
      return [];
    });
    return spelledOut({ ...table, rows });
  });
  return { tables: sorted.filter(({ rows }) => rows.length), leftOutRows };
}

const unusedColumns = ({ header, columns, rows }: Table) =>
  header.cells.flatMap((title, column) =>
    !columns[column] && (title || rows.some(({ cells }) => cells[column]))
      ? [excerpt(title) || `column ${letterOf(column)}`]
      : [],
  );

/** `ruleset` is for rows that name none. */
export function readRoster(text: string, ruleset: RulesetId): Roster | Refusal {
  const large = refuseIfLarge(text.length);
  if (large) return large;
  if (!text.trim()) return refuse('This is empty.');
  if (text.includes('\0'))
    return refuse('This is not CSV text. Save the sheet as “CSV UTF-8”, or copy its cells and paste them.');
  const lines = linesOf(text);
  if (lines.length > MAX_LINES) return TOO_MANY_ROWS;
  const sheet = readSheet(lines.join('\n'));
  const [first] = sheet.tables;
  if (!first)
    return refuse(
      'No header row was found. A roster needs a column headed Name, with tabs, commas, semicolons or bars between its cells.',
    );
  if (sheet.tables.reduce((sum, { rows }) => sum + 1 + rows.length, sheet.titles.length) > MAX_ROWS)
    return TOO_MANY_ROWS;
  const unusable = sheet.tables.filter(({ rows }) => rows.length).flatMap(headerProblem);
  if (unusable.length) return { problems: unusable };

  const { tables, leftOutRows } = sortRows(sheet);
  if (!tables.length) return refuse(`There are no characters under the header ${inPlace(first.header)}.`);
  const read = tables.flatMap((table) => table.rows.map((row) => readRow(row, table, ruleset)));
  const total = read.reduce((sum, { count }) => sum + count, 0);
  if (total > LIMITS.elements)
    return refuse(`This has ${total} characters, over the limit of ${LIMITS.elements}.`);
  const problems = read.flatMap((row) => row.problems);
  if (problems.length) return { problems };
  const leftOutColumns = [...new Set(tables.flatMap(unusedColumns))];
  const characters = withOneSpellingOfSides(read.map(({ attributes }) => attributes));
  const roles = tables.flatMap(({ rows }) => rows.map(({ role }) => role));
  const [guesses, doubts] = [read.map((row) => row.guesses), read.flatMap((row) => row.doubts)];
  return { characters, roles, guesses, doubts, leftOutColumns, leftOutRows };
}
