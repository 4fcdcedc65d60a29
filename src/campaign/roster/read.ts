// Reads a spreadsheet of characters: one to a row, with attribute names as headers.
import { readCount } from '../../notation/count.js';
import { excerpt } from '../../notation/limits.js';
import type { Attributes } from '../../notation/notation.js';
import { quote } from '../../notation/typed.js';
import { RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { say } from '../page/words.js';
import { DITTO, spelledOut, withCountFromName, withOneSpellingOfSides } from './cells.js';
import { describeDoubt, doubtsIn } from './doubts.js';
import { HAND_TO_HAND, withHandToHandColumn } from './hand-to-hand.js';
import { underHeadings } from './headings.js';
import { filled, letterOf, linesOf, type GridRow } from './rows.js';
import { MAX_ROWS, readSheet, type RosterTable } from './tables.js';

export interface RosterRow {
  /** Its cells as they were typed, and its heading as its `side` if it has no other. An empty cell is `''`. */
  attributes: Attributes;
  /** The side that it has, if its blank cell is part of a merged one. */
  sideAbove?: string;
  /** Its `initiative` is headed REF, the stat that Mekton's skills are added to. */
  hasStat: boolean;
  /** Its cell under Heavy Gear's Hand-to-Hand. */
  handToHand?: string;
  /** What was guessed in reading it, a sentence each. */
  guesses: string[];
}

export interface Roster {
  rows: RosterRow[];
  /** The headers that are no attribute. */
  leftOutColumns: string[];
  /** A sentence for each row that is no header, heading or character. */
  leftOutRows: string[];
}

/** Why something cannot be used. */
export interface Problems {
  problems: string[];
}

export const refuse = (problem: string): Problems => ({ problems: [problem] });

/** Empty rows and the lines inside a cell count too. */
const MAX_LINES = 20 * MAX_ROWS;

const ADDS_REF_TO_SKILLS: Record<RulesetId, boolean> = { mekton: true, 'heavy-gear': false };

/** In Mekton, Hand to Hand could be a punch or a kick. */
const WITH_OWN_COLUMNS: Record<RulesetId, (table: RosterTable) => RosterTable> = {
  mekton: (table) => table,
  'heavy-gear': withHandToHandColumn,
};

/** In these, quotes around a cell's text are part of it. */
const FREE_TEXT = ['name', 'side', 'notes'];

/** What a message calls a character's line of the sheet, and the lines that cross it. */
const placeOf = ({ number, isColumn }: GridRow) =>
  isColumn ? say('column-at', { letter: letterOf(number - 1) }) : say('row-at', { number: String(number) });
const crossOf = ({ isColumn }: GridRow) => say(isColumn ? 'a-row' : 'a-column');

function headerProblem({ header, columns }: RosterTable): string[] {
  const where = { place: placeOf(header), cross: crossOf(header) };
  const twice = columns.findIndex((attribute, index) => attribute && columns.indexOf(attribute) < index);
  if (twice >= 0) return [say('header-twice', { ...where, title: header.cells[twice] })];
  return columns.includes('name') ? [] : [say('header-needs-name', where)];
}

/** What is wrong with a cell, before its value is read. */
function cellProblem(cell: string, column: number, { header, columns }: RosterTable) {
  if (!cell) return columns[column] === 'name' ? 'cell-needs-name' : undefined;
  if (column >= header.cells.length) return 'cell-has-no-header';
  if (!columns[column]) return undefined;
  if (cell.includes('\uFFFD')) return 'cell-not-utf-8';
  if (DITTO.test(cell)) return 'cell-is-first-ditto';
  return columns[column] === 'name' && /^"[^"]*$/.test(cell) ? 'cell-has-open-quote' : undefined;
}

function readRow(row: GridRow, table: RosterTable, ruleset: RulesetId): RosterRow & Problems {
  const { cells, heading } = row;
  const { header, columns } = table;
  const at = (column: number) =>
    say(cells[column] ? 'cell-with-text' : 'cell-at', {
      place: placeOf(row),
      cross: crossOf(row),
      title: header.cells[column] || letterOf(column),
      text: excerpt(cells[column] ?? ''),
    });
  const attributes: Attributes = {};
  const problems: string[] = [];
  // One cell past the last header is enough to tell that there are too many.
  const extra = cells.findIndex((cell, column) => cell && column >= columns.length);
  for (const column of extra < 0 ? columns.keys() : [...columns.keys(), extra]) {
    const [attribute, cell = ''] = [columns[column], cells[column]];
    const problem = cellProblem(cell, column, table);
    if (problem) problems.push(say(problem, { cell: at(column) }));
    else if (attribute && attribute !== HAND_TO_HAND && (cell || attribute !== 'ruleset'))
      attributes[attribute] = FREE_TEXT.includes(attribute) ? quote(cell) : cell;
  }
  if (heading && !attributes.side) attributes.side = quote(heading);

  // A roster that was written for the other rule set has nothing to correct cell by cell.
  for (const doubt of doubtsIn(attributes, ruleset))
    if (doubt.attribute === 'ruleset' || doubt.error.code === 'other-ruleset')
      problems.push(describeDoubt(doubt, at(columns.indexOf(doubt.attribute))));
  return {
    ...withCountFromName(attributes),
    sideAbove: attributes.side ? undefined : row.sideAbove,
    ...(columns.includes(HAND_TO_HAND) && { handToHand: cells[columns.indexOf(HAND_TO_HAND)] }),
    hasStat: ADDS_REF_TO_SKILLS[ruleset] && /^ref/i.test(header.cells[columns.indexOf('initiative')] ?? ''),
    problems,
  };
}

function headCount({ attributes }: RosterRow): number {
  const count = readCount(attributes.count);
  return count instanceof RulesError ? 1 : count;
}

const unusedColumns = ({ header, columns, rows }: RosterTable) =>
  header.cells.flatMap((title, column) =>
    !columns[column] && (title || rows.some(({ cells }) => cells[column]))
      ? [excerpt(title) || say('column-at', { letter: letterOf(column) })]
      : [],
  );

/** `ruleset` is for rows that name none. */
export function readRoster(text: string, ruleset: RulesetId): Roster | Problems {
  if (!text.trim()) return refuse(say('roster-empty'));
  if (text.includes('\0')) return refuse(say('roster-not-text'));
  const tooManyRows = refuse(say('roster-too-long', { max: MAX_ROWS }));
  const lines = linesOf(text);
  if (lines.length > MAX_LINES) return tooManyRows;
  const sheet = readSheet(lines.join('\n'));
  const [first] = sheet.tables;
  if (!first) return refuse(say('roster-has-no-header'));
  if (sheet.tables.reduce((sum, { rows }) => sum + 1 + rows.length, sheet.titles.length) > MAX_ROWS)
    return tooManyRows;
  const unusable = sheet.tables.filter(({ rows }) => rows.length).flatMap(headerProblem);
  if (unusable.length) return { problems: unusable };

  const sorted = underHeadings(sheet);
  const tables = sorted.tables.map(spelledOut).map(WITH_OWN_COLUMNS[ruleset]);
  if (!tables.length) return refuse(say('roster-has-nobody', { place: placeOf(first.header) }));
  const read = tables.flatMap((table) => table.rows.map((row) => readRow(row, table, ruleset)));
  const amount = read.reduce((sum, row) => sum + headCount(row), 0);
  if (amount > LIMITS.elements) return refuse(say('roster-too-many', { amount, max: LIMITS.elements }));
  const problems = read.flatMap((row) => row.problems);
  if (problems.length) return { problems };

  const spelled = withOneSpellingOfSides(read.map(({ attributes }) => attributes));
  return {
    rows: read.map(({ problems: _none, ...row }, at) => ({ ...row, attributes: spelled[at]! })),
    leftOutColumns: [...new Set(tables.flatMap(unusedColumns))],
    leftOutRows: sorted.leftOut.map(({ row, why }) =>
      say(`left-out-${why}`, { place: placeOf(row), text: excerpt(filled(row.cells).join(', ')) }),
    ),
  };
}
