import { html, nothing } from 'lit';
import { RulesError } from '../../rules/errors.js';
import type { Situation } from '../../rules/ruleset.js';
import { statusOf } from '../../rules/rulesets.js';
import { attributeAt } from '../../notation/attack.js';
import { describeError } from '../../text/sentences.js';
import { label, t } from '../../text/words.js';
import { alert, button, columns, line, note } from '../widgets/controls.js';
import { wearNote } from '../widgets/odds-notes.js';
import type { Bench } from './bench.js';
import { fightChart, outcomeChart } from './charts.js';
import { choicesTable } from './choices.js';
import type { Plan } from './draft.js';
import { aimField, attackFields, situationChips, usualAttacks } from './fields.js';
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

function workings(bench: Bench, { plan, forecast, roller }: Worked) {
  const { ui, locked } = bench;
  const { odds } = forecast;
  const obstacle = obstacleIn(plan);
  const text = odds instanceof RulesError ? '' : verdict(bench, plan, odds);
  const copy = button(ui.draft.copied === text ? label(ui.draft.outcome!) : t('copy'), () => ui.copy(text), {
    look: 'chip controls',
  });
  return [
    sum(bench, plan),
    alert(obstacle && t('cannot-attack', { ...obstacle })),
    odds instanceof RulesError
      ? alert(describeError(odds, ''))
      : html`<div class="result verdict line">
          <span class="copyable" part="verdict">${text}</span>${locked ? nothing : copy}
        </div>`,
    wearNote(bench.target),
    note('skill' in plan.stated.defense && statusOf(bench.target) !== 'ok' && t('target-down')),
    locked ? nothing : roller,
  ];
}

function odds(bench: Bench, { forecast }: Worked) {
  const { odds: one } = forecast;
  return one instanceof RulesError
    ? nothing
    : columns(choicesTable(bench, forecast), [outcomeChart(one.outcomes), fightChart(forecast.fight)]);
}

function refusal({ values }: Bench, error: RulesError) {
  const attribute = attributeAt(error.path);
  return alert(
    describeError(error, values[attribute] ? `${attribute}="${values[attribute]}"` : label(attribute)),
  );
}

/** With `cast` it is in a scene, where attacks follow quickly, so all but the roll is folded away. */
export function calculatorBody(bench: Bench, worked: Worked | RulesError, cast?: unknown) {
  const { ui, locked, attacker } = bench;
  const refused = worked instanceof RulesError;
  const fields = () => attackFields(bench);
  const situations = () => (refused ? nothing : situationChips(worked.plan.situations, worked.tick));
  const charts = () => (refused ? nothing : odds(bench, worked));
  const folded = !!attacker?.attacks[0];
  const setUp = [
    cast,
    attacker && !locked ? [usualAttacks(bench), line(aimField(bench))] : nothing,
    folded ? nothing : fields(),
    locked ? nothing : ui.panels('panel', { ...(folded && { adjust: fields }), situations }),
  ];
  return [
    columns(setUp, refused ? refusal(bench, worked) : workings(bench, worked)),
    cast ? ui.panels('odds', { 'all-the-odds': charts }) : charts(),
  ];
}
