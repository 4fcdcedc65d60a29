import { html, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { partySideOf } from '../scene/model/party.js';
import { attempt, RulesError } from '../rules/errors.js';
import { isDecided, sidesOf } from '../rules/fight/index.js';
import { readJob, type Forecast, type ForecastOptions } from '../rules/forecast/index.js';
import { countOf, describeForecast } from './describe.js';
import { describeError } from '../ui/text/sentences.js';
import { Panel, panel } from '../ui/panel.js';
import { note } from '../ui/parts/layout.js';
import { Assumptions } from './assumptions.js';
import { endingChart, fateBars, winBar } from './charts.js';
import { fingerprintOf, Forecasts } from './forecasts.js';
import type { Question, Viewed } from './question.js';
import { SampleFight } from './sample-fight.js';
import { TacticsForm } from './tactics-form.js';
import { verdict } from './verdict.js';
import { WhatIf } from './what-if.js';
import { t } from './english.js';

/** What was chosen, as far as it fits the fight as it now stands. */
function fitting({ first, tactics = {} }: ForecastOptions, { fight }: Viewed): ForecastOptions {
  const sides = sidesOf(fight.fighters.filter(({ reserve }) => !reserve)).map(({ name }) => name);
  return {
    first: fight.round ? undefined : sides.find((side) => side === first),
    tactics: Object.fromEntries(Object.entries(tactics).filter(([side]) => sides.includes(side))),
  };
}

/** Who wins a scene's fight, who may die, and what would change that. */
export class ForecastPanel extends Panel {
  @property({ attribute: false }) view!: Viewed;
  @state() private chosen: ForecastOptions = {};

  readonly #forecasts = new Forecasts(this);
  #question?: Question | RulesError;
  /** The last figures stay until there are new ones, so that the panel keeps its height. */
  #shown?: { question: Question; forecast: Forecast };
  /** It speaks up when it is opened or asked again, and leaves a fight's own news alone. */
  #owesNews = true;

  readonly #choose = (options: ForecastOptions) => {
    this.chosen = options;
    this.#owesNews = true;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#owesNews = true;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('view') || changed.has('chosen')) this.#ask();
    const question = this.#question;
    if (!question || question instanceof RulesError) this.#shown = undefined;
    else {
      const forecast = this.#forecasts.get(question.key);
      if (forecast) this.#shown = { question, forecast };
    }
  }

  protected override updated(): void {
    if (!this.#owesNews || !this.#shown || !this.#forecasts.isDone) return;
    const { forecast, question } = this.#shown;
    const { word, sentence } = describeForecast(forecast, question.party, question.job.fight.round);
    this.#owesNews = false;
    this.announce(`${word}. ${sentence}`);
  }

  protected override render() {
    return html`<div class="forecast stack" part="forecast">${this.#content()}</div>`;
  }

  #ask(): void {
    const { view } = this;
    const { fight } = view;
    const options = fitting(this.chosen, view);
    const job = attempt(() => readJob(fight, options));
    if (job instanceof RulesError || isDecided(fight.fighters)) {
      this.#question = job instanceof RulesError ? job : undefined;
      this.#forecasts.want([]);
      return;
    }
    const key = fingerprintOf(fight) + JSON.stringify(options);
    this.#question = { view, options, job, key, party: partySideOf(fight.fighters) };
    this.#forecasts.want([[key, () => job]]);
  }

  #content() {
    const asked = this.#question;
    if (asked instanceof RulesError)
      return note(asked.code === 'needs-sides' ? t('forecast-needs-sides') : describeError(asked, ''));
    if (!asked) return note(t('forecast-decided'));
    if (!this.#shown) return html`<p class="note" aria-busy="true">${t('forecast-working')}</p>`;
    const { question, forecast } = this.#shown;
    const { party, job } = question;
    const isSettled = this.#forecasts.isDone;
    const fights = countOf(job.fights);
    const trust = isSettled
      ? t('forecast-margin', { fights, margin: Math.ceil(forecast.margin * 1000) / 10 })
      : t('forecast-settling', { fights, played: countOf(question === asked ? forecast.fights : 0) });
    return html`<div class="outlook piece" aria-busy=${!isSettled}>
        ${verdict(forecast, party, job.fight.round)}${winBar(question, forecast)}${note(trust)}
      </div>
      ${panel(TacticsForm, { question: asked, choose: this.#choose })}
      <div class="columns">
        <div class="stack">${fateBars(question, forecast)}</div>
        <div class="stack">${endingChart(question, forecast)}</div>
      </div>
      ${panel(WhatIf, { question, today: forecast, mayWork: isSettled })}
      <div class="columns">
        <div class="stack">${panel(Assumptions, { question: asked })}</div>
        <div class="stack">${panel(SampleFight, { question: asked })}</div>
      </div>`;
  }
}
