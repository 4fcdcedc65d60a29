import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Scene } from '../scene/model/scene.js';
import { Panel } from '../ui/panel.js';
import { note } from '../ui/parts/layout.js';
import { Forecasts } from './forecasts.js';
import { t } from './english.js';
import { ask, headline, wantedFor } from './headline.js';
import type { ForecastRequest } from './question.js';

/** A scene's forecast in one word and one sentence, or why it has none. */
export class ForecastLine extends Panel {
  @property({ attribute: false }) fight!: Scene['fight'];

  readonly #forecasts = new Forecasts(this);
  #asked: ForecastRequest | string = '';

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!changed.has('fight')) return;
    this.#asked = ask(this.fight);
    this.#forecasts.want(typeof this.#asked === 'string' ? [] : wantedFor(this.#asked));
  }

  protected override render() {
    const asked = this.#asked;
    if (typeof asked === 'string') return note(asked);
    const forecast = this.#forecasts.get(asked.key);
    return html`<div class="forecast-line" aria-busy=${!this.#forecasts.isDone}>
      ${forecast ? headline(asked, forecast, this.#forecasts) : note(t('forecast-working'))}
    </div>`;
  }
}
