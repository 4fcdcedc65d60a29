// Published Mekton sheets spell out each location's hits.
import { wordsOf } from '../../notation/typed.js';
import { filled, withCell } from './rows.js';
import type { RosterTable } from './tables.js';

/** The locations that each word stands for. */
const PLACES: Partial<Record<string, string[]>> = {
  head: ['head'],
  torso: ['torso'],
  'right arm': ['right arm'],
  'left arm': ['left arm'],
  'right leg': ['right leg'],
  'left leg': ['left leg'],
  arms: ['right arm', 'left arm'],
  legs: ['right leg', 'left leg'],
  limbs: ['right arm', 'left arm', 'right leg', 'left leg'],
};

const placesCalled = (title: string) => {
  const name = wordsOf(title.replace(/\bhits?\b/i, '')).join(' ');
  return Object.hasOwn(PLACES, name) ? PLACES[name] : undefined;
};

/** "Head 6 Hits, Limbs 9 Hits" as `head 6; right arm 9; …`. What it does not know stays as it is. */
function spellHits(cell: string): string {
  if (!/\b(?:hits?|arms|legs|limbs)\b/i.test(cell)) return cell;
  const spelled = cell.replace(
    /(\p{L}[\p{L}. ]*):? ?(\d+)(?: ?hits?\b)?[,;/ ]*/giu,
    (all, title: string, boxes) =>
      (placesCalled(title)?.map((place) => `${place} ${String(boxes)}; `) ?? [all]).join(''),
  );
  return spelled.replace(/; $/, '');
}

/** Columns such as Head and Torso are one cell of hits, where their header or their cells say "Hits". */
export function withOneCellOfHits(table: RosterTable): RosterTable {
  const { header, columns } = table;
  const saysHits = (column: number) =>
    [header, ...table.rows].some(({ cells }) => /\bhits?\b/i.test(cells[column] ?? ''));
  const located = header.cells.flatMap((title, column) =>
    !columns[column] && placesCalled(title) && saysHits(column) ? column : [],
  );
  const into = columns.includes('hits') ? columns.indexOf('hits') : located.at(0);
  if (into === undefined) return table;
  const rows = table.rows.map((row) => {
    const parts = located.map(
      (column) => row.cells[column] && `${header.cells[column]!} ${row.cells[column]}`,
    );
    const own = located.includes(into) ? [] : [row.cells[into]];
    const emptied = located.reduce((each, column) => withCell(each, column, ''), row);
    return withCell(emptied, into, spellHits(filled([...own, ...parts]).join('; ')));
  });
  const titles = located.reduce(
    (each, column) => withCell(each, column, column === into ? 'Hits' : ''),
    header,
  );
  return { header: titles, columns: columns.with(into, 'hits'), rows };
}
