import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { partySideOf } from '../scene/model/party.js';
import type { Scene } from '../scene/model/scene.js';
import { attempt, RulesError } from '../rules/errors.js';
import { isDecided } from '../rules/fight/index.js';
import { readJob } from '../rules/forecast/index.js';
import { Panel } from '../ui/panel.js';
import { note } from '../ui/parts/layout.js';
import { fingerprintOf, Forecasts } from './forecasts.js';
import { verdict } from './verdict.js';
import { t } from './english.js';

/** A scene's forecast in one word and one sentence. It is empty where there is no fight to forecast. */
export class ForecastLine extends Panel {
  @property({ attribute: false }) fight!: Scene['fight'];

  readonly #forecasts = new Forecasts(this);
  #asked?: { key: string; party: string; round: number };

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!changed.has('fight')) return;
    const { fight } = this;
    const job = attempt(() => readJob(fight));
    const key = fingerprintOf(fight);
    const isOpen = !(job instanceof RulesError) && !isDecided(fight.fighters);
    this.#asked = isOpen ? { key, party: partySideOf(fight.fighters), round: fight.round } : undefined;
    this.#forecasts.want(isOpen ? [[key, () => job]] : []);
  }

  protected override render() {
    if (!this.#asked) return nothing;
    const { key, party, round } = this.#asked;
    const forecast = this.#forecasts.get(key);
    return html`<div class="forecast-line" aria-busy=${!this.#forecasts.isDone}>
      ${forecast ? verdict(forecast, party, round) : note(t('forecast-working'))}
    </div>`;
  }
}
