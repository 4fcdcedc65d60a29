// Tells the totals, headings and notes of a table from its characters.
import { attributeMeant } from './headers.js';
import { GROUP } from './groups.js';
import { filled, type GridRow } from './rows.js';
import type { RosterTable } from './tables.js';

/** "Total BODY" is one, and "Total Eclipse" is somebody. */
function isTotal(text: string): boolean {
  const [total, of = ''] = /^(?:sub|\p{L}+[ -])?totals?\b\W*(.*?)\W*$/iu.exec(text) ?? [];
  if (!total) return /^(?:sum|average|avg|mean)\W*$/i.test(text);
  return !of || !!attributeMeant(of) || GROUP.test(of) || /^(?:of|for|all|fighters|points|\d+)\b/i.test(of);
}
/** These are totals whatever stands beside them, such as "4 fighters". */
const ONLY_TOTAL = /^(?:(?:sub|\p{L}+[ -])?totals?|averages?)\W*$/iu;

const isInCapitals = (text = '') => /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);

/** A remark or a caption, where a name would have fewer words. */
export const PROSE = /^[#*(]|:(?:\s|$)|^(?:\S+\s+){5}/;

export type WhyLeftOut = 'title' | 'total' | 'nameless' | 'heading';

/** Why a row of the table is no character, if it is none. `next` is the table below. */
export function whyLeftOut(
  row: GridRow,
  { columns, rows }: RosterTable,
  next?: RosterTable,
): WhyLeftOut | undefined {
  const cells = filled(row.cells);
  const words = cells.filter((cell) => /\p{L}/u.test(cell ?? ''));
  const name = row.cells[columns.indexOf('name')];
  const first = name || words[0] || '';
  if (words.length === 1 ? isTotal(first) : ONLY_TOTAL.test(first)) return 'total';
  if (cells.length > 1) return undefined;
  if (!name) return 'nameless';
  if (GROUP.test(name)) return 'heading';
  if (filled(columns).length === 1) return undefined;

  // A name alone is a character too, unless it stands apart or reads as something else.
  const standsApart = row.afterGap && !rows.every(({ afterGap }) => afterGap);
  const headsNext =
    next?.header.number === row.number + 1 && (row.afterGap || next.columns.join() !== columns.join());
  const standsOut =
    isInCapitals(name) &&
    !rows.some(({ cells }) => filled(cells).length > 1 && isInCapitals(cells[columns.indexOf('name')]));
  return standsApart || headsNext || standsOut || PROSE.test(name) ? 'heading' : undefined;
}
