import { html, nothing } from 'lit';
import { RulesError } from '../../rules/errors.js';
import type { Situation } from '../../rules/ruleset.js';
import { attributeAt } from '../../sheet/notation/attack.js';
import { describeError } from '../../text/sentences.js';
import { label, t } from '../../text/words.js';
import { alert, button } from '../widgets/controls.js';
import { wearNote } from '../widgets/odds-notes.js';
import type { Bench } from './bench.js';
import { fightChart, outcomeChart } from './charts.js';
import { choicesTable } from './choices.js';
import type { Plan } from './draft.js';
import { attackFields, situationChips, targetFigure } from './fields.js';
import type { Forecast } from './forecast.js';
import { sum, verdict } from './sum.js';

/** The parts of the calculator that exist once its attack can be read. */
export interface Worked {
  plan: Plan;
  forecast: Forecast;
  roller: unknown;
  tick: (situation: Situation) => void;
}

/** A limb that the attack needs and the attacker cannot use. */
export const obstacleIn = ({ situations }: Plan) => situations.find(({ on, forbids }) => on && forbids);

function workings(bench: Bench, { plan, forecast, roller, tick }: Worked) {
  const { ui, locked } = bench;
  const { odds } = forecast;
  const obstacle = obstacleIn(plan);
  const text = odds instanceof RulesError ? '' : verdict(bench, plan, odds);
  const copy = button(ui.draft.copied === text ? label(ui.draft.outcome!) : t('copy'), () => ui.copy(text), {
    look: 'chip controls',
  });
  return [
    locked ? nothing : ui.panels('panel', { situations: () => situationChips(plan.situations, tick) }),
    sum(bench, plan),
    alert(obstacle && t('cannot-attack', { ...obstacle })),
    odds instanceof RulesError
      ? alert(describeError(odds, ''))
      : html`<div class="result verdict line">
          <span class="copyable" part="verdict">${text}</span>${locked ? nothing : copy}
        </div>`,
    wearNote(bench.target),
    locked ? nothing : roller,
  ];
}

function odds(bench: Bench, { forecast }: Worked) {
  const { odds: one } = forecast;
  return one instanceof RulesError
    ? nothing
    : [choicesTable(bench, forecast), outcomeChart(one.outcomes), fightChart(forecast.fight)];
}

export function calculatorBody(bench: Bench, cast: unknown, worked: Worked | RulesError, folded: boolean) {
  const { ui, locked, values } = bench;
  let results: unknown;
  let charts: unknown = nothing;
  if (worked instanceof RulesError) {
    const attribute = attributeAt(worked.path);
    results = alert(
      describeError(worked, values[attribute] ? `${attribute}="${values[attribute]}"` : label(attribute)),
    );
  } else {
    results = workings(bench, worked);
    charts = folded ? ui.panels('odds', { 'all-the-odds': () => odds(bench, worked) }) : odds(bench, worked);
  }
  return html`<div class="columns">
    <div class="stack">
      ${cast}
      <div class="beside">
        ${targetFigure(bench)}
        <div class="stack">${locked ? results : attackFields(bench)}</div>
      </div>
      ${locked ? nothing : results}
    </div>
    <div class="stack">${charts}</div>
  </div>`;
}
