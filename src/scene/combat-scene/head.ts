import { html, nothing } from 'lit';
import { describeScore } from '../recap/describe.js';
import { label } from '../../ui/text/words.js';
import type { SceneView } from './scene-view.js';
import { t } from '../english.js';

/** "Round 3. Party 3 of 4 up, Guards 2 of 6." */
export function head({ scene, cast, round, ended }: SceneView) {
  const stage = round ? t('round-number', { round }) : label(ended ? 'aftermath' : scene.blank.ruleset);
  return html`<span class="score" part="score"
    ><b class="display">${stage}.</b> ${cast.length ? `${describeScore(cast)}.` : nothing}</span
  >`;
}
