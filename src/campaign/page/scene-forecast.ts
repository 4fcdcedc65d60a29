import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import type { Plan } from '../model/campaign-model.js';
import { castOfPlan, sceneToForecast } from '../model/scenes.js';
import { panel } from '../../ui/panel.js';
import { ForecastLine } from '../../forecast/forecast-line.js';
import { note } from '../../ui/parts/layout.js';
import { HomePanel } from './home.js';
import { t } from '../../forecast/english.js';
import { InView } from '../../forecast/in-view.js';

/** A scene's forecast. It is worked out only while it is in view, and goes on from there when it is next. */
export class SceneForecast extends HomePanel {
  @property({ attribute: false }) plan!: Plan;

  readonly #inView: InView = new InView(this, '.outcome');

  protected override render() {
    const line = () =>
      html`${panel(ForecastLine, { fight: sceneToForecast(this.campaign, this.plan).fight })}`;
    const cast = castOfPlan(this.campaign, this.plan);
    const present = cast.filter(({ reserve }) => !reserve);
    const isFight = new Set(present.map(({ character }) => character.side.toLowerCase())).size > 1;
    return html`<div class="outcome ${isFight ? 'is-due' : ''}">
      ${cache(this.#inView.value ? line() : note(isFight && t('forecast-working')))}
    </div>`;
  }
}
