// A heading is the side of the rows under it.
import { say } from '../page/words.js';
import { GROUP, NAME_HEADER } from './groups.js';
import { PROSE, whyLeftOut, type WhyLeftOut } from './non-characters.js';
import { filled, type GridRow } from './rows.js';
import type { Spreadsheet, RosterTable } from './tables.js';

const MAX_HEADING_WORDS = 4;

/** The text of a row that is one short cell, as a heading is and a note is not, without the marks around it. */
function headingIn({ cells }: GridRow): string | undefined {
  const [cell = '', ...more] = filled(cells);
  const text = cell.replace(/^[#*_= -]+|[*_=: -]+$/g, '');
  const isShort = text.split(' ').length <= MAX_HEADING_WORDS && !PROSE.test(text);
  return /\p{L}/u.test(text) && isShort && !more.length ? text : undefined;
}

/** The side that a header such as "PC name" or "Enemies" gives to its table. */
function sideInHeader({ header, columns }: RosterTable): string | undefined {
  const { party, foes } = NAME_HEADER.exec(header.cells[columns.indexOf('name')] ?? '')?.groups ?? {};
  if (party) return say('party-side');
  return foes && say('foes');
}

/** The tables with only their characters, each under their heading, and every other row with why it is left out. */
export function underHeadings({ titles, tables }: Spreadsheet) {
  const others = new Map<GridRow, WhyLeftOut>(titles.map((row) => [row, 'title']));
  const headings = new Map<GridRow, GridRow>();
  const title = titles.findLast(headingIn);
  let above = title;
  let hasRows = false;
  for (const [index, table] of tables.entries()) {
    // A heading reaches past a header only if that is the same one again.
    if (hasRows && table.header.cells.join() !== tables[index - 1]?.header.cells.join()) above = undefined;
    for (const row of table.rows) {
      const why = whyLeftOut(row, table, tables[index + 1]);
      if (!why) {
        hasRows = true;
        if (above) headings.set(row, above);
        continue;
      }
      others.set(row, why);
      if (why !== 'total' && headingIn(row)) [above, hasRows] = [row, false];
    }
  }

  const used = new Set(headings.values());
  // The only line above a sheet is its title, unless it names a group.
  if (title && used.size === 1 && !GROUP.test(headingIn(title)!)) used.delete(title);
  const sideOf = (row: GridRow, table: RosterTable) => {
    const heading = headings.get(row);
    return heading && used.has(heading) ? headingIn(heading) : sideInHeader(table);
  };
  const sorted = tables.map((table): RosterTable => {
    const rows = table.rows.filter((row) => !others.has(row));
    return { ...table, rows: rows.map((row) => ({ ...row, heading: sideOf(row, table) })) };
  });
  return {
    tables: sorted.filter(({ rows }) => rows.length),
    leftOut: [...others].flatMap(([row, why]) => (used.has(row) ? [] : { row, why })),
  };
}
