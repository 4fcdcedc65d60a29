import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { bestChoice, type Aim } from '../../rules/advice.js';
import type { PlannedChoice } from '../../rules/planning/choices.js';
import { percent } from '../../ui/text/numbers.js';
import { button } from '../../ui/parts/button.js';
import { line } from '../../ui/parts/layout.js';
import { t } from './english.js';

const FIGURES = ['hit', 'down', 'unconscious', 'dead', 'disabled'] as const;
type Figure = (typeof FIGURES)[number];

export const COLUMN_OF: Record<Aim, Figure> = { drop: 'down', capture: 'unconscious', disable: 'disabled' };

/** The rows that show until all are asked for. The best and the chosen one always do. */
const FIRST_ROWS = 8;

export interface TableState {
  column: Figure | 'attack';
  reversed: boolean;
  showsAll: boolean;
}

interface ChoicesTable extends TableState {
  choices: PlannedChoice[];
  aim: Aim;
  locked: boolean;
  nameOf(choice: PlannedChoice): string;
  remarkOn(choice: PlannedChoice): unknown;
  set(state: Partial<TableState>): void;
  pick(choice: PlannedChoice): void;
}

function sorted({ choices, column, reversed }: ChoicesTable): PlannedChoice[] {
  // Mirrored limbs differ only by rounding, which must not order them.
  const rows =
    column === 'attack'
      ? choices
      : choices.toSorted((a, b) => Math.fround(b[column]) - Math.fround(a[column]));
  return reversed ? rows.toReversed() : rows;
}

function heading(table: ChoicesTable, column: TableState['column']) {
  const isSorted = column === table.column;
  const text = t(`column-${column}`);
  return html`<th scope="col" aria-sort=${isSorted ? (table.reversed ? 'ascending' : 'descending') : nothing}>
    ${table.locked ? text : button(text, () => table.set({ column, reversed: isSorted && !table.reversed }))}
  </th>`;
}

function row(table: ChoicesTable, choice: PlannedChoice, isBest: boolean) {
  const { hit, down, unconscious, dead, disabled, current } = choice;
  const name = html`${table.nameOf(choice)}${table.remarkOn(choice)}`;
  const text = isBest ? html`${name} <b class="best">★ ${t('best')}</b>` : name;
  return html`<tr part=${isBest ? 'best' : nothing} aria-current=${current}>
    <th scope="row">${table.locked ? text : button(text, () => table.pick(choice))}</th>
    <td>${percent(hit)}</td>
    <td>${percent(down)}</td>
    <td>${percent(unconscious)}</td>
    <td>${percent(dead)}</td>
    <td>${percent(disabled)}</td>
  </tr>`;
}

export function choicesTable(table: ChoicesTable) {
  const { choices, aim, locked } = table;
  const best = bestChoice(choices, aim);
  const showsAll = table.showsAll || locked;
  const rows = sorted(table).filter(
    (choice, at) => showsAll || at < FIRST_ROWS || choice === best || choice.current,
  );
  const more = button(
    t('all-choices', { amount: choices.length }),
    () => table.set({ showsAll: !showsAll }),
    {
      look: 'quiet',
      expanded: showsAll,
    },
  );
  return html`<div class="choices ${aim}" tabindex=${locked ? 0 : nothing}>
      <table>
        <thead>
          <tr>
            ${(['attack', ...FIGURES] as const).map((column) => heading(table, column))}
          </tr>
        </thead>
        <tbody>
          ${repeat(
            rows,
            ({ key }) => key,
            (choice) => row(table, choice, choice === best),
          )}
        </tbody>
      </table>
    </div>
    ${locked || choices.length <= FIRST_ROWS ? nothing : line(more)}`;
}
