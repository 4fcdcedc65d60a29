import { html, nothing } from 'lit';
import { panel } from '../../ui/panel.js';
import { note } from '../../ui/parts/layout.js';
import { Board } from './board.js';
import { fates } from './fates.js';
import { Result } from './result.js';
import type { SceneView } from './scene-view.js';
import { turnOrder, whoseTurn } from './turn-order.js';
import { t } from '../english.js';

/** The fight with no controls, as a big screen shows it. */
export function watchScreen(view: SceneView) {
  const { cast, ended, round } = view;
  if (!cast.length) return note(t('empty-scene'));
  return html`<div class="watch">
    ${round ? turnOrder(view) : nothing} ${panel(Board, { view })}
    <div class="middle">${whoseTurn(view)}${ended ? fates(view) : panel(Result, { view })}</div>
  </div>`;
}
