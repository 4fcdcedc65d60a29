import { html, nothing } from 'lit';
import { fatesIn } from '../model/recap.js';
import { describeScore } from '../recap/describe.js';
import { label } from '../../ui/text/words.js';
import type { SceneView } from './scene-view.js';
import { t } from '../english.js';

/** Everyone as the fight ended, whatever their sheets say now. Those who are still in the scene keep its order. */
function asItEnded(view: SceneView) {
  const fates = fatesIn(view.scene).filter(({ fate }) => fate !== 'gone');
  const present = view.cast.flatMap(({ id, side }) =>
    fates.filter((fate) => fate.id === id).map((fate) => ({ ...fate, side })),
  );
  const removed = fates.filter(({ id }) => !view.find(id));
  return [...present, ...removed].map(({ side = '', fate }) => ({ side, able: fate === 'still-standing' }));
}

/** "Round 3. Party 3 of 4 up, Guards 2 of 6." */
export function head(view: SceneView) {
  const { scene, round, ended } = view;
  const cast = ended ? asItEnded(view) : view.cast;
  const stage = round ? t('round-number', { round }) : label(ended ? 'aftermath' : scene.blank.ruleset);
  return html`<span class="score" part="score"
    ><b class="display">${stage}.</b> ${cast.length ? `${describeScore(cast)}.` : nothing}</span
  >`;
}
