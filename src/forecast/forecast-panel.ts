import { html, type PropertyValues, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { sidesOf } from '../rules/fight/index.js';
import type { Forecast, ForecastOptions } from '../rules/forecast/index.js';
import { countOf, describeForecast } from './describe.js';
import { Panel, panel } from '../ui/panel.js';
import { note } from '../ui/parts/layout.js';
import { Assumptions } from './assumptions.js';
import { endingChart, fateBars, winBar } from './charts.js';
import { Forecasts } from './forecasts.js';
import type { Question, Viewed } from './question.js';
import { SampleFight } from './sample-fight.js';
import { TacticsForm } from './tactics-form.js';
import { WhatIf } from './what-if.js';
import { t } from './english.js';
import { ask, headline, ifDrawn, wantedFor } from './headline.js';
import { fold } from '../ui/parts/drawers.js';

/** The tactics that were chosen, as far as their sides are still in the fight. */
function fitting({ tactics = {} }: ForecastOptions, fight: Viewed['fight']): ForecastOptions {
  const sides = sidesOf(fight.fighters.filter(({ reserve }) => !reserve)).map(({ name }) => name);
  return { tactics: Object.fromEntries(Object.entries(tactics).filter(([side]) => sides.includes(side))) };
}

/** Who wins a scene's fight, who may die, and what would change that. */
export class ForecastPanel extends Panel {
  @property({ attribute: false }) view!: Viewed;
  /** The view's fight, with any attacks that were picked by hand. */
  @property({ attribute: false }) fight!: Viewed['fight'];
  @state() private chosen: ForecastOptions = {};
  @state() private showsEndings = false;

  readonly #forecasts = new Forecasts(this);
  /** If there can be no forecast, it is the reason. */
  #question: Question | string = '';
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
    if (changed.has('fight') || changed.has('chosen')) this.#ask();
    const question = this.#question;
    if (typeof question === 'string') this.#shown = undefined;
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
    this.announce([`${word}.`, ifDrawn(question, this.#forecasts), sentence].filter(Boolean).join(' '));
  }

  protected override render() {
    return html`<div class="forecast stack" part="forecast">${this.#content()}</div>`;
  }

  #ask(): void {
    const { view, fight } = this;
    const asked = ask(fight, fitting(this.chosen, fight));
    this.#question = typeof asked === 'string' ? asked : { ...asked, view };
    this.#forecasts.want(typeof asked === 'string' ? [] : wantedFor(asked));
  }

  #content() {
    const asked = this.#question;
    if (typeof asked === 'string') return note(asked);
    if (!this.#shown) return html`<p class="note" aria-busy="true">${t('forecast-working')}</p>`;
    const { question, forecast } = this.#shown;
    const { job } = question;
    const isSettled = this.#forecasts.isDone;
    const fights = countOf(job.fights);
    const trust = isSettled
      ? t('forecast-margin', { fights, margin: Math.ceil(forecast.margin * 1000) / 10 })
      : t('forecast-settling', { fights, played: countOf(question === asked ? forecast.fights : 0) });
    const show = (open: boolean) => (this.showsEndings = open);
    const endings = () => endingChart(question, forecast);
    return html`<div class="outlook piece" aria-busy=${!isSettled}>
        ${headline(question, forecast, this.#forecasts)}${winBar(question, forecast)}${note(trust)}
      </div>
      <div class="columns">
        <div class="stack">
          ${fateBars(question, forecast)}
          ${forecast.undecided < 1 ? fold(t('when-it-ends'), this.showsEndings, show, endings) : nothing}
        </div>
        ${panel(WhatIf, { question, today: forecast, mayWork: isSettled })}
      </div>
      ${panel(TacticsForm, { question: asked, choose: this.#choose })}
      <div class="columns">
        <div class="stack">${panel(Assumptions, { question: asked })}</div>
        <div class="stack">${panel(SampleFight, { question: asked })}</div>
      </div>`;
  }
}
