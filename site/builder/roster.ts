// Reads a spreadsheet of characters: one to a row, with attribute names as headers.
import Papa from 'papaparse';
import type { RulesetId } from '../../src/rules/rulesets.js';
import {
  characterAttributes,
  fieldsOf,
  fromAttributes,
  houseRuleAttributes,
  toAttributes,
} from '../../src/notation/character.js';
import type { Attributes } from '../../src/notation/notation.js';
import { quote, typedId } from '../../src/notation/typed.js';
import { describeError } from '../../src/text/sentences.js';

export interface Roster {
  /** Each has its `ruleset`, and only those house rules that its row gives. */
  characters: Attributes[];
  /** The columns that are no attribute. */
  leftOut: string[];
}

/** Why a roster cannot be used. */
export interface Refusal {
  problems: string[];
}

interface Table {
  rows: string[][];
  /** The header's index among the rows. */
  top: number;
  /** The attribute in each column that has one. */
  columns: (string | undefined)[];
  /** The index of the first row whose quotes do not pair up. */
  broken: number | undefined;
}

const MAX_MEGABYTES = 5;
const MAX_CHARACTERS = 200;
/** How many rows with text may stand above the header. */
const MAX_TITLE_ROWS = 50;
const MAX_HEADER_LENGTH = 60;
const SEPARATORS = ['\t', ',', ';', '|'];
/** The lines that chat programs put around pasted text. */
const FENCE = /^```\w*$/gm;

const refuse = (problem: string): Refusal => ({ problems: [problem] });
const filled = (cells: (string | undefined)[]) => cells.filter(Boolean).length;
const excerpt = (cell: string) => `“${cell.length > 60 ? `${cell.slice(0, 60)}…` : cell}”`;

/** A column as a spreadsheet names it: A to Z, then AA. */
const letterOf = (index: number): string =>
  (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** The header is the row that names the most attributes, under whichever separator lets it. */
function findTable(text: string): Table | undefined {
  const names = characterAttributes();
  const attributeOf = (cell: string) => {
    const id = cell && cell.length <= MAX_HEADER_LENGTH ? typedId(cell, names) : '';
    return names.includes(id) ? id : undefined;
  };
  let best: Table | undefined;
  const rank = ({ columns }: Pick<Table, 'columns'>) => filled(columns) + 1 - 1 / columns.length;
  for (const delimiter of SEPARATORS) {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const rows = data.map((row) => row.map((cell) => cell.trim()));
    let tried = 0;
    for (const [top, row] of rows.entries()) {
      if (!filled(row)) continue;
      if (tried++ > MAX_TITLE_ROWS) break;
      const columns = row.map(attributeOf);
      if (columns.includes('name') && (!best || rank({ columns }) > rank(best)))
        best = { rows, top, columns, broken: errors.find(({ row = 0 }) => row >= top)?.row };
    }
  }
  return best;
}

function readRow({ rows, top, columns }: Table, index: number, ruleset: RulesetId) {
  const [header, row] = [rows[top]!, rows[index]!];
  const at = (column: number) => {
    const cell = row[column];
    return `Row ${index + 1}, column ${header[column] || letterOf(column)}${cell ? `, ${excerpt(cell)}` : ''}`;
  };
  const typed: Attributes = { ruleset };
  const problems: string[] = [];
  row.forEach((cell, column) => {
    const attribute = columns[column];
    if (cell && column >= header.length)
      problems.push(`${at(column)}: has no header. Put double quotes around a cell that holds a separator.`);
    else if (attribute && cell.includes('\uFFFD'))
      problems.push(`${at(column)}: has a letter that could not be read. Save the sheet as “CSV UTF-8”.`);
    else if (attribute && cell)
      typed[attribute] = attribute === 'name' ? quote(cell.replace(/\s+/g, ' ')) : cell;
  });
  if (!row[columns.indexOf('name')]) problems.push(`${at(columns.indexOf('name'))}: needs a name.`);

  const { character, problems: unread } = fromAttributes(typed);
  for (const { attribute, error } of unread)
    problems.push(describeError(error, at(columns.indexOf(attribute))));
  const attributes = toAttributes(character);
  // A house rule that a row sets to its default still has to outrank the scene's.
  for (const rule of houseRuleAttributes(character.ruleset))
    if (typed[rule]) attributes[rule] = fieldsOf(character.ruleset)[rule]!.write(character);
  return { attributes, problems };
}

const refuseIfLarge = (bytes: number) =>
  bytes > MAX_MEGABYTES * 1e6 ? refuse(`This is over the limit of ${MAX_MEGABYTES} MB.`) : undefined;

/** `ruleset` is for rows that name none. Rows are numbered as the spreadsheet numbers them. */
export function readRoster(text: string, ruleset: RulesetId): Roster | Refusal {
  const large = refuseIfLarge(text.length);
  if (large) return large;
  if (!text.trim()) return refuse('This is empty.');
  if (text.includes('\0'))
    return refuse('This is not CSV text. Save the sheet as “CSV UTF-8”, or copy its cells and paste them.');
  const table = findTable(text.replace(/\r\n?/g, '\n').replace(FENCE, ''));
  if (!table)
    return refuse(
      'No header row was found. A roster needs a column headed Name, with tabs, commas, semicolons or bars between its cells.',
    );

  const { rows, top, columns, broken } = table;
  const header = rows[top]!;
  if (broken !== undefined)
    return refuse(
      `Row ${broken + 1} has a stray double quote. Put the whole cell in quotes and double those inside it: """Ace"" Jones".`,
    );
  const twice = columns.findIndex((attribute, index) => attribute && columns.indexOf(attribute) < index);
  if (twice >= 0) return refuse(`Row ${top + 1} has the column ${header[twice]!} twice. Remove one.`);

  const isCharacter = (row: string[], index: number) =>
    index > top && filled(row) > 0 && row.join() !== header.join();
  const indexes = rows.flatMap((row, index) => (isCharacter(row, index) ? [index] : []));
  if (indexes.length === 0) return refuse(`There are no characters under the header in row ${top + 1}.`);
  if (indexes.length > MAX_CHARACTERS)
    return refuse(`This has ${indexes.length} characters, over the limit of ${MAX_CHARACTERS}.`);

  const read = indexes.map((index) => readRow(table, index, ruleset));
  const problems = read.flatMap(({ problems }) => problems);
  if (problems.length > 0) return { problems };
  const leftOut = header.flatMap((title, column) =>
    !columns[column] && (title || indexes.some((index) => rows[index]![column]))
      ? [title || `column ${letterOf(column)}`]
      : [],
  );
  return { characters: read.map(({ attributes }) => attributes), leftOut };
}

/** A file's text. Unlike `Blob.text()`, a FileReader honours the byte-order mark of Excel's "Unicode Text". */
export function readRosterFile(file: Blob): Promise<string | Refusal> {
  return new Promise((resolve) => {
    const large = refuseIfLarge(file.size);
    if (large) {
      resolve(large);
      return;
    }
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => resolve(refuse('This file could not be opened.'));
    reader.readAsText(file);
  });
}
