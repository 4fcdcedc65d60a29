import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { bestChoice, type Aim } from '../../rules/advice.js';
import type { PlannedChoice } from '../../rules/planning/choices.js';
import { percent } from '../../text/numbers.js';
import { t } from '../../text/words.js';
import { button } from '../parts/button.js';

const FIGURES = ['hit', 'down', 'unconscious', 'dead', 'disabled'] as const;
type Figure = (typeof FIGURES)[number];

export const COLUMN_OF: Record<Aim, Figure> = { drop: 'down', capture: 'unconscious', disable: 'disabled' };

export interface Sorting {
  column: Figure | 'attack';
  reversed: boolean;
}

interface ChoicesTable extends Sorting {
  choices: PlannedChoice[];
  aim: Aim;
  locked: boolean;
  nameOf(choice: PlannedChoice): string;
  sort(sorting: Sorting): void;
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

function heading(table: ChoicesTable, column: Sorting['column']) {
  const isSorted = column === table.column;
  const text = t(`column-${column}`);
  return html`<th scope="col" aria-sort=${isSorted ? (table.reversed ? 'ascending' : 'descending') : nothing}>
    ${table.locked ? text : button(text, () => table.sort({ column, reversed: isSorted && !table.reversed }))}
  </th>`;
}

function row(table: ChoicesTable, choice: PlannedChoice, isBest: boolean) {
  const { hit, down, unconscious, dead, disabled, current } = choice;
  const name = table.nameOf(choice);
  const text = isBest ? html`${name} <b class="armor">★ ${t('best')}</b>` : name;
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
  const best = bestChoice(table.choices, table.aim);
  return html`<div class="choices ${table.aim}" tabindex=${table.locked ? 0 : nothing}>
    <table part="choices">
      <thead>
        <tr>
          ${(['attack', ...FIGURES] as const).map((column) => heading(table, column))}
        </tr>
      </thead>
      <tbody>
        ${repeat(
          sorted(table),
          ({ key }) => key,
          (choice) => row(table, choice, choice === best),
        )}
      </tbody>
    </table>
  </div>`;
}
