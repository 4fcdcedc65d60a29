// Finds the tables in a sheet. Each header starts one, with columns of its own.
import { characterAttributes } from '../../src/notation/character.js';
import { typedId } from '../../src/notation/typed.js';
import { filled, readRows, SEPARATORS, type Row } from './rows.js';

export interface Table {
  header: Row;
  /** The attribute in each column that has one. */
  columns: (string | undefined)[];
  rows: Row[];
}

export interface Sheet {
  /** The rows above the first header. */
  titles: Row[];
  tables: Table[];
}

/** Rows with text. Titles and totals count, so there is room for more than a scene's characters. */
export const MAX_ROWS = 1000;
const MAX_COLUMNS = 200;
const MAX_HEADER_LENGTH = 60;

/** Other headers for an attribute, with the short forms that the books print. */
const ALIASES = new Map(
  Object.entries({
    count: 'qty quantity how-many',
    attacks: 'weapons usual-attacks',
    side: 'team',
    notes: 'note',
    initiative: 'init',
    body: 'bod body-type',
    agility: 'agi',
    build: 'bld',
    fitness: 'fit',
    perception: 'per',
    psyche: 'psy',
    willpower: 'wil',
    stamina: 'sta',
    health: 'hea',
  }).flatMap(([attribute, aliases]) => aliases.split(' ').map((alias) => [alias, attribute])),
);

/** These head the names where no column is headed Name. */
const NAME_HEADERS = ['character', 'character-name', 'fighter', 'npc', 'mob', 'foe', 'enemy'];

const ATTRIBUTES = [...characterAttributes(), 'count'];
const HEADERS = [...ATTRIBUTES, ...ALIASES.keys(), ...NAME_HEADERS];

/** The attribute that each cell names, if the row is a header. */
function columnsOf({ cells }: Row): Table['columns'] | undefined {
  const ids = cells.map((cell, column) =>
    cell && cell.length <= MAX_HEADER_LENGTH && column < MAX_COLUMNS ? typedId(cell, HEADERS) : '',
  );
  const columns = ids.map((id) => (ATTRIBUTES.includes(id) ? id : undefined));
  if (columns.some(Boolean) || ids.filter((id) => ALIASES.has(id)).length > 1) {
    ids.forEach((id, column) => {
      const attribute = NAME_HEADERS.includes(id) ? 'name' : ALIASES.get(id);
      if (attribute && !columns.includes(attribute)) columns[column] = attribute;
    });
  }
  // Without a name it takes several attributes, since a fighter may be called Body, on the side Team.
  return ids.includes('name') || filled(columns).length > (columns.includes('name') ? 1 : 2)
    ? columns
    : undefined;
}

function findTables(rows: Row[]): Sheet {
  const sheet: Sheet = { titles: [], tables: [] };
  for (const [index, row] of rows.entries()) {
    const columns = index < MAX_ROWS ? columnsOf(row) : undefined;
    if (columns) sheet.tables.push({ header: row, columns, rows: [] });
    else (sheet.tables.at(-1)?.rows ?? sheet.titles).push(row);
  }
  return sheet;
}

/** How well a separator fits: by the most attributes in one header, and then by the most columns. */
const fitOf = ({ tables }: Sheet) =>
  Math.max(0, ...tables.map(({ columns }) => filled(columns).length + 1 - 1 / columns.length));

/** The sheet under whichever separator fits it best. */
export const readSheet = (text: string): Sheet =>
  SEPARATORS.map((separator) => findTables(readRows(text, separator))).reduce((best, sheet) =>
    fitOf(sheet) > fitOf(best) ? sheet : best,
  );
