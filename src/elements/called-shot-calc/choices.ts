// The table of every way to make the attack, and the best for each aim.
import { html, nothing } from 'lit';
import { AIMS, bestChoice, type Aim } from '../../rules/advice.js';
import { RulesError } from '../../rules/errors.js';
import type { Choice } from '../../rules/odds.js';
import { writeAttack } from '../../notation/attack.js';
import type { Attributes } from '../../notation/notation.js';
import { percent } from '../../text/numbers.js';
import { describeError } from '../../text/sentences.js';
import { label, t } from '../../text/words.js';
import { alert, button, line, section } from '../widgets/controls.js';
import type { Bench } from './bench.js';
import { aimOf, HORIZONS, type Forecast } from './forecast.js';
import { nameOf } from './sum.js';

const COLUMNS = ['hit', 'down', 'unconscious', 'dead', 'disabled'] as const;
type Column = (typeof COLUMNS)[number];

const COLUMN_OF: Record<Aim, Column> = { drop: 'down', capture: 'unconscious', disable: 'disabled' };

/** The fields in which choices differ. */
const VARIED = ['maneuver', 'location', 'chink', 'object'];

export function choicesTable(bench: Bench, forecast: Forecast) {
  const { ui, values, locked } = bench;
  const aim = aimOf(ui.draft.aim);
  const comparison = forecast.compare(aim, Number(ui.draft.within));
  if (comparison instanceof RulesError)
    return section(t('which-attack'), alert(describeError(comparison, '')));

  const { attacks, choices } = comparison;
  const { sort = COLUMN_OF[aim], order } = ui.draft as { sort?: Column | 'attack'; order?: string };
  const name = ({ attack }: Choice) => nameOf(bench, attack, writeAttack(attack).weapon !== values.weapon);
  const best = bestChoice(choices, aim);
  const sorted =
    sort === 'attack'
      ? [...choices]
      : [...choices].sort((a, b) => +b[sort].toPrecision(12) - +a[sort].toPrecision(12));
  if (order) sorted.reverse();

  const aims = AIMS.map((each) => {
    const choice = bestChoice(choices, each);
    const text = html`<small>${label(`aim-${each}`)}</small
      ><b>${choice ? name(choice) : t('none')}</b
      >${choice && [percent(choice[COLUMN_OF[each]]), html`<small>${t('some-dead', { chance: percent(choice.dead) })}</small>`]}`;
    const choose = () => {
      Object.assign(ui.draft, { sort: COLUMN_OF[each], order: '' });
      ui.set('aim', each);
    };
    return button(text, choose, { pressed: each === aim, off: locked });
  });
  const horizons = HORIZONS.map((amount) =>
    button(amount, () => ui.set('within', String(amount)), {
      look: 'chip',
      pressed: amount === attacks,
      name: t('count-attacks', { amount }),
      off: locked,
    }),
  );

  // A narrow column has room for the chosen aim's figure, but not for the other aims'.
  const widthOf = (column: string) =>
    column !== COLUMN_OF[aim] && column !== 'hit' && column !== 'dead' ? 'wide' : '';
  const heads = ['attack', ...COLUMNS].map((column, index) => {
    const resort = () => {
      ui.draft.order = column === sort && !order ? 'reversed' : '';
      ui.set('sort', column);
    };
    return html`<th
      scope="col"
      class=${index ? widthOf(column) : ''}
      aria-sort=${column === sort ? (order ? 'ascending' : 'descending') : nothing}
    >
      ${locked ? label(`column-${column}`) : button(label(`column-${column}`), resort)}
    </th>`;
  });
  const rows = sorted.map((choice) => {
    const written = writeAttack(choice.attack);
    const fields: Attributes = Object.fromEntries(VARIED.map((key) => [key, written[key] ?? '']));
    if (written.weapon !== values.weapon) Object.assign(fields, { weapon: written.weapon, power: '' });
    const current = Object.entries(fields).every(([key, value]) => value === (values[key] ?? ''));
    const text = html`${name(choice)}${choice === best ? html` <b class="armor">★ ${t('best')}</b>` : nothing}`;
    return html`<tr part=${choice === best ? 'best' : nothing} aria-current=${current}>
      <th scope="row">${locked ? text : button(text, () => bench.edit(fields))}</th>
      ${COLUMNS.map((column) => html`<td class=${widthOf(column)}>${percent(choice[column])}</td>`)}
    </tr>`;
  });

  return section(
    t('which-attack'),
    line(
      html`<span class="note"
        >${t('over-attacks', { amount: attacks, skill: choices[0]!.attack.skill })}</span
      >`,
      horizons,
    ),
    html`<div class="aims controls" part="aims">${aims}</div>
      <div class="choices" tabindex=${locked ? 0 : nothing}>
        <table part="choices">
          <tr>
            ${heads}
          </tr>
          ${rows}
        </table>
      </div>`,
  );
}
