import { html, nothing } from 'lit';
import { isDecided, sidesOf } from '../../rules/fight/index.js';
import { nameOf } from '../../ui/text/names.js';
import { fatesOf } from '../recap/describe.js';
import { label } from '../../ui/text/words.js';
import { icon, isIconName } from '../../ui/parts/icons.js';
import type { SceneView } from './scene-view.js';
import { t } from '../english.js';

/** A crowd would bury the words. */
const MOST_WINNERS = 12;

/** Who has won, if anyone has. */
function ending(view: SceneView) {
  const standing = isDecided(view.cast) ? view.cast.filter(({ able }) => able) : [];
  const [winners] = sidesOf(standing);
  const faces = standing.slice(0, MOST_WINNERS).map((fighter) => view.portraitOf(fighter));
  return html`<div class="stage ending">
    ${winners ? html`<div class="line">${faces}</div>` : nothing}
    <b class="display"
      >${winners ? t('victory', { name: winners.name || nameOf(standing[0]!) }) : t('step-fight-ended')}</b
    >
  </div>`;
}

/** Who is dead, captured, fled, down or standing. */
export const fates = (view: SceneView) =>
  html`${ending(view)}
    <dl class="fates" part="fates">
      ${fatesOf(view.cast).map(
        ({ fate, fighters }) =>
          html`<div class=${fate}>
            <dt class="heading">${icon(isIconName(fate) ? fate : 'ok')}${label(fate)}</dt>
            ${fighters.map((fighter) => html`<dd>${view.portraitOf(fighter)}${nameOf(fighter)}</dd>`)}
          </div>`,
      )}
    </dl>`;
