// Finds the tables in a sheet. Each header starts one, with columns of its own.
import { typedNumber } from '../../notation/typed.js';
import { attributeCalled, attributeMeant } from './headers.js';
import { NAME_HEADER } from './groups.js';
import { filled, readRows, SEPARATORS, turned, type GridRow } from './rows.js';

export interface RosterTable {
  header: GridRow;
  /** The attribute in each column that has one. */
  columns: (string | undefined)[];
  rows: GridRow[];
}

export interface Spreadsheet {
  /** The rows above the first header. */
  titles: GridRow[];
  tables: RosterTable[];
}

/** Rows with text. Titles and totals count, so there is room for more than a scene's characters. */
export const MAX_ROWS = 1000;
const MAX_COLUMNS = 200;
const MAX_HEADER_LENGTH = 60;

/** The attribute that each cell names, if the row is a header. */
function columnsOf({ cells }: GridRow): RosterTable['columns'] | undefined {
  const titles = cells.map((cell, column) =>
    cell.length <= MAX_HEADER_LENGTH && column < MAX_COLUMNS ? cell.replace(/^names$/i, 'name') : '',
  );
  const columns = titles.map(attributeCalled);
  const hasName = columns.includes('name');
  const aliases = titles.map(attributeMeant);
  // `Enemy, Ref` is a header, but `Ref, Enemy` is a fighter and their side.
  if (columns.some(Boolean) || filled(aliases).length > (NAME_HEADER.test(titles[0] ?? '') ? 0 : 1)) {
    titles.forEach((title, column) => {
      const attribute = NAME_HEADER.test(title) ? 'name' : aliases[column];
      if (attribute && !columns.includes(attribute)) columns[column] = attribute;
    });
  }
  // Without a name it takes several attributes, since a fighter may be called Body, on the side Team.
  return hasName || filled(columns).length > (columns.includes('name') ? 1 : 2) ? columns : undefined;
}

/** Whether a row that reads as a header is a character of the table above it, as `Robot, Enemy, 9, tonfa 11, Stun` is. */
function isCharacterIn(
  { columns: above }: RosterTable,
  { cells }: GridRow,
  columns: RosterTable['columns'],
): boolean {
  if (cells.some((cell) => attributeCalled(cell) === 'name')) return false;
  const hasOwnName = !!cells[above.indexOf('name')] && !columns[above.indexOf('name')];
  const others = columns.filter((attribute) => attribute && attribute !== 'name');
  return cells.some((cell) => typeof typedNumber(cell) === 'number') || (hasOwnName && others.length < 3);
}

function findTables(rows: GridRow[]): Spreadsheet {
  const sheet: Spreadsheet = { titles: [], tables: [] };
  for (const [index, row] of rows.entries()) {
    const columns = index < MAX_ROWS ? columnsOf(row) : undefined;
    const above = sheet.tables.at(-1);
    if (columns && !(above && isCharacterIn(above, row, columns)))
      sheet.tables.push({ header: row, columns, rows: [] });
    else (above?.rows ?? sheet.titles).push(row);
  }
  return sheet;
}

/** How well a separator fits: by the most attributes in one header, and then by the most columns. */
const fitOf = ({ tables }: Spreadsheet) =>
  Math.max(0, ...tables.map(({ columns }) => filled(columns).length + 1 - 1 / columns.length));

/** With a character to a column, more attributes stand down the side than along the top. */
function findEitherWay(rows: GridRow[]): Spreadsheet {
  const upright = findTables(rows);
  if (rows.length > MAX_COLUMNS) return upright;
  // A heading such as Notes has nothing beside it.
  const [side] = turned(
    rows.filter(({ cells }) => filled(cells).length > 1),
    MAX_COLUMNS,
  );
  const attributes = filled((side && columnsOf(side)) ?? []);
  return attributes.length > fitOf(upright) ? findTables(turned(rows, MAX_ROWS + 1)) : upright;
}

/** The sheet under whichever separator fits it best. */
export const readSheet = (text: string): Spreadsheet =>
  SEPARATORS.map((separator) => findEitherWay(readRows(text, separator))).reduce((best, sheet) =>
    fitOf(sheet) > fitOf(best) ? sheet : best,
  );
