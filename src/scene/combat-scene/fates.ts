import { html, nothing } from 'lit';
import { nameOf } from '../../ui/text/names.js';
import { label } from '../../ui/text/words.js';
import { icon, isIconName } from '../../ui/parts/icons.js';
import type { SceneView } from './scene-view.js';
import { t } from '../english.js';
import { FATES, type Fate } from '../model/chronicle.js';
import { fatesIn, winnersAmong } from '../model/recap.js';

/** A crowd would bury the words. */
const MOST_WINNERS = 12;

/** Someone who has been removed since has only their name. */
const faceOf = (view: SceneView, fate: Fate) => view.portraitOf(view.find(fate.id) ?? fate);

/** Who has won, if anyone has. */
function ending(view: SceneView, all: Fate[]) {
  const winners = winnersAmong(all);
  const first = winners.at(0);
  const faces = winners.slice(0, MOST_WINNERS).map((fate) => faceOf(view, fate));
  return html`<div class="stage ending">
    ${first ? html`<div class="line">${faces}</div>` : nothing}
    <b class="display"
      >${first ? t('victory', { name: first.side ? first.side : nameOf(first) }) : t('step-fight-ended')}</b
    >
  </div>`;
}

/** Who was dead, captured, fled, down or standing when the fight ended. */
export function fates(view: SceneView) {
  const all = fatesIn(view.scene);
  const groups = Map.groupBy(all, ({ fate }) => fate);
  return html`${ending(view, all)}
    <dl class="fates" part="fates">
      ${FATES.filter((fate) => groups.has(fate)).map(
        (fate) =>
          html`<div class=${fate}>
            <dt class="heading">${icon(isIconName(fate) ? fate : 'ok')}${label(fate)}</dt>
            ${groups.get(fate)!.map((each) => html`<dd>${faceOf(view, each)}${nameOf(each)}</dd>`)}
          </div>`,
      )}
    </dl>`;
}
