import { html } from 'lit';
import type { Danger, Forecast } from '../rules/forecast/index.js';
import { describeForecast } from './describe.js';
import { label } from '../ui/text/words.js';
import { icon, type IconName } from '../ui/parts/icons.js';

const ICONS: Record<Danger, IconName> = {
  safe: 'ok',
  risky: 'dice',
  dangerous: 'warning',
  deadly: 'dead',
  stalemate: 'wait',
};

export const dangerWord = (danger: Danger) =>
  html`<strong class="danger" data-danger=${danger}
    >${icon(ICONS[danger])}${label(`danger-${danger}`)}</strong
  >`;

/** One word and one sentence. */
export function verdict(forecast: Forecast, party: string, round: number) {
  const { danger, sentence } = describeForecast(forecast, party, round);
  return html`<p class="forecast-verdict" part="forecast-verdict">
    ${dangerWord(danger)} <span>${sentence}</span>
  </p>`;
}
