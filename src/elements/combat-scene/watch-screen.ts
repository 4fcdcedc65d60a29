import { html, nothing } from 'lit';
import { nameOf } from '../../text/names.js';
import { t } from '../../text/words.js';
import { note } from '../parts/layout.js';
import { fates } from './aftermath.js';
import type { Fight } from './fight.js';
import { lastResult, result } from './result.js';
import { tiles } from './tiles.js';

export function whoseTurn({ turn, own }: Fight) {
  if (!turn) return nothing;
  const text = turn === own ? t('your-turn') : t('whose-turn', { name: nameOf(turn) });
  return html`<p class="whose-turn ${turn === own ? 'own' : ''}" part="whose-turn">${text}</p>`;
}

/** The fight with no controls, as a big screen shows it. */
export function watchScreen(fight: Fight) {
  const { cast, ended, scene } = fight;
  if (!cast.length) return note(t('empty-scene'));
  const last = ended ? undefined : lastResult(scene.lines);
  return html`<div class="watch stack">
    ${whoseTurn(fight)} ${tiles(fight)} ${ended ? fates(fight) : last && result(last, fight)}
  </div>`;
}
