import { html } from 'lit';
import { byHit } from '../../campaign/scene/blows.js';
import type { AnyStep } from '../../campaign/steps.js';
import type { AttackResult } from '../../rules/api.js';
import { describe } from '../../text/sentences.js';
import { label } from '../../text/words.js';

export const diceFaces = (dice: Record<string, number[]>) =>
  html`<div class="line">
    ${Object.entries(dice).map(
      ([group, faces]) =>
        html`<div>
          <small>${label(group)}</small> ${faces.map((face) => html`<b class="face" part="die">${face}</b>`)}
        </div>`,
    )}
  </div>`;

export const hitList = (hits: readonly AnyStep[][]) =>
  html`<ol class="hits">
    ${hits.map((hit) => html`<li>${describe(hit)}</li> `)}
  </ol>`;

/** An attack in sentences. A burst has a line for its roll, and one for each hit. */
export function attackStory(steps: readonly AnyStep[]) {
  const [roll, ...hits] = byHit(steps);
  if (hits.length < 2) return html`<p>${describe(steps)}</p>`;
  return html`<p>${describe(roll)}</p>
    ${hitList(hits)}`;
}

export const rollResult = ({ dice, steps }: AttackResult) =>
  html`<div class="result stack" part="result">${diceFaces(dice)}<b>${attackStory(steps)}</b></div>`;
