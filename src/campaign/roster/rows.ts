// Splits pasted cells or a CSV file into rows.
import Papa from 'papaparse';

export interface GridRow {
  /** As the spreadsheet numbers it. */
  number: number;
  cells: string[];
  afterGap: boolean;
  /** It is a column of a sheet that has one character to a column. */
  isColumn?: boolean;
  /** The side that the heading above it names. */
  heading?: string;
  /** The side that it has, if its blank cell is part of a merged one. */
  sideAbove?: string;
}

export const SEPARATORS = ['\t', ',', ';', '|'];

/** The lines that chat programs put around pasted text, and the one by which Excel names its separator. */
const WRAPPING = /^(?:```\w*|sep=.)$/;

/** What people put in a cell that they mean to leave empty. It is also the rule under a Markdown table's header. */
const EMPTY = /^(?::?[-–—]+:?|n\/a)$/i;

export const filled = (cells: (string | undefined)[]) => cells.filter(Boolean);

export function withCell(row: GridRow, column: number, cell: string): GridRow {
  return { ...row, cells: Object.assign([...row.cells], { [column]: cell }) };
}

/** A column as a spreadsheet names it: A to Z, then AA. */
export const letterOf = (index: number): string =>
  (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/**
 * Copied cells are not strict CSV: a ditto mark or `"Ace" Jones` arrives bare, and would open a quoted cell that
 * swallows the rows below. This quotes such cells.
 */
function quoteBareCells(text: string, separator: string): string {
  const edge = `${separator}\n`;
  const end = `(?= *(?:[${edge}]|$))`;
  // A lone quote opens a cell only where one plain line of text and the closing quote follow.
  const ditto = `"${end}(?![^"${separator}]*[^"${edge}]"${end})`;
  // Cells hold commas, but a tab is always the edge of one.
  const inside = separator === '\t' ? '[^"\t]*' : '[^"]*';
  const quoted = `(?!${ditto})("${inside}(?:""${inside})*")${end}`;
  const cell = new RegExp(`(?<=^|[${edge}]) *(?:${quoted} *|("[^${edge}]*))`, 'g');
  return text.replace(
    cell,
    (_, whole?: string, bare = '') => whole ?? `"${String(bare).replaceAll('"', '""')}"`,
  );
}

/** The text's lines, up to the last that has a value. A spreadsheet can end in a million empty rows. */
export function linesOf(pasted: string): string[] {
  const lines = pasted.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const last = lines.findLastIndex((line) => /[^\s,;|]/.test(line));
  return lines.slice(0, last + 1).map((line) => (WRAPPING.test(line) ? '' : line));
}

/** The rows that hold anything. */
export function readRows(text: string, separator: string): GridRow[] {
  const { data } = Papa.parse<string[]>(quoteBareCells(text, separator), {
    delimiter: separator,
    newline: '\n',
  });
  const rows: GridRow[] = [];
  data.forEach((typed, index) => {
    const cells = typed.map((cell) => cell.trim().replace(EMPTY, ''));
    if (cells.some(Boolean)) rows.push({ number: index + 1, cells, afterGap: rows.at(-1)?.number !== index });
  });
  return rows;
}

/** The first columns that hold anything, as rows. */
export function turned(rows: GridRow[], limit: number): GridRow[] {
  const width = Math.min(limit, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, column) => ({
    number: column + 1,
    cells: rows.map(({ cells }) => cells[column] ?? ''),
    afterGap: false,
    isColumn: true,
  })).filter(({ cells }) => cells.some(Boolean));
}
