import { html, nothing, svg } from 'lit';
import { property, state } from 'lit/decorators.js';
import { dangerOf, type Forecast } from '../rules/forecast/index.js';
import { sampledBriefly } from './describe.js';
import { percent } from '../ui/text/numbers.js';
import { Panel } from '../ui/panel.js';
import { fold } from '../ui/parts/drawers.js';
import { dangerWord } from './verdict.js';
import { t } from './english.js';

export interface Point {
  size: number;
  /** "6 × Guard". */
  title: string;
  forecast?: Forecast;
}

/** In pixels. */
const [TOP, FLOOR] = [10, 170];
/** In percent of the width. The labels of the chances go to the left. */
const [LEFT, RIGHT] = [13, 96];

const SERIES = ['wins', 'deaths'] as const;

const yOf = (chance: number) => FLOOR - chance * (FLOOR - TOP);

/** The party's chances of winning and of a death, against the size of a mob. */
export class MobCurve extends Panel {
  @property({ attribute: false }) points: Point[] = [];
  /** The mob's size as it stands. */
  @property({ attribute: false }) today = 0;
  @property({ attribute: false }) party = '';
  @property({ attribute: false }) isSettled = false;
  @state() private showsTable = false;

  protected override render() {
    return html`<ul class="key" aria-hidden="true">
        <li class="curve-wins">${t('curve-wins')}</li>
        <li class="curve-deaths">${t('curve-death')}</li>
      </ul>
      ${this.#chart()}
      <p>${this.#summary()}</p>
      ${fold(
        t('curve-table'),
        this.showsTable,
        (open) => (this.showsTable = open),
        () => this.#table(),
      )}`;
  }

  #chart() {
    const { points, party, today } = this;
    const [least, most] = [points[0]!.size, points.at(-1)!.size];
    const xOf = (size: number) => LEFT + ((size - least) / (most - least || 1)) * (RIGHT - LEFT);
    const rules = [0.25, 0.5, 0.75].map(
      (chance) => svg`<line class="grid" x1="${LEFT - 3}%" x2="100%" y1=${yOf(chance)} y2=${yOf(chance)} />
        <text class="axis" y=${yOf(chance) + 4}>${percent(chance)}</text>`,
    );
    const lines = SERIES.map((series) => {
      const known = points.flatMap(({ size, forecast }) =>
        forecast ? { x: `${xOf(size)}%`, y: yOf(forecast[series][party]!), size } : [],
      );
      return svg`<g class="curve-${series}">
        ${known.slice(1).map(({ x, y }, at) => svg`<line x1=${known[at]!.x} y1=${known[at]!.y} x2=${x} y2=${y} />`)}
        ${known.map(({ x, y, size }) => svg`<circle cx=${x} cy=${y} r=${size === today ? 5 : 3} />`)}
      </g>`;
    });
    // The sizes next to today's have no room for a label where the others are far apart.
    const labelled = points.filter(({ size }) => size === today || Math.abs(xOf(size) - xOf(today)) > 6);
    return html`<svg class="chart curve" aria-hidden="true">
      <line class="today" x1="${xOf(today)}%" x2="${xOf(today)}%" y1=${TOP - 8} y2=${FLOOR + 21} />
      ${rules}
      <line x1="${LEFT - 3}%" x2="100%" y1=${FLOOR} y2=${FLOOR} />
      ${lines}
      ${labelled.map(
        ({ size }) =>
          svg`<text class=${size === today ? 'usual' : nothing} x="${xOf(size)}%" y=${FLOOR + 17}>${size}</text>`,
      )}
    </svg>`;
  }

  #summary(): string {
    const { points, party } = this;
    if (!this.isSettled || points.some(({ forecast }) => !forecast)) return t('forecast-working');
    const isWon = ({ forecast }: Point) => forecast!.wins[party]! > 0.5;
    const turn = points.findIndex((point) => isWon(point) !== isWon(points[0]!));
    const unsafe = points.findIndex(({ forecast }) => dangerOf(forecast!, party) !== 'safe');
    const safe = unsafe ? points.at(Math.max(unsafe - 1, -1)) : undefined;
    const around = turn < 0 ? [] : points.slice(turn - 1, turn + 1);
    const won = around.find(isWon);
    const winning = won
      ? t('curve-turns', { won: won.title, lost: around.find((point) => point !== won)!.title })
      : t(isWon(points[0]!) ? 'curve-all-won' : 'curve-all-lost', { most: points.at(-1)!.title });
    return safe ? `${winning} ${t('curve-safe', { most: safe.title })}` : winning;
  }

  #table() {
    const { points, party } = this;
    return html`<table class="what-ifs sizes">
      <tr>
        <th scope="col">${t('mob')}</th>
        <th scope="col">${t('what-if-wins')}</th>
        <th scope="col">${t('what-if-death')}</th>
      </tr>
      ${points.map(
        ({ title, forecast }) =>
          html`<tr>
            <th scope="row">
              <div><span>${title}</span> ${forecast ? dangerWord(dangerOf(forecast, party)) : nothing}</div>
            </th>
            ${SERIES.map(
              (series) =>
                html`<td>${forecast ? sampledBriefly(forecast[series][party]!) : t('pending')}</td>`,
            )}
          </tr>`,
      )}
    </table>`;
  }
}
