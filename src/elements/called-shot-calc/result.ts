import { html } from 'lit';
import type { AttackResult } from '../../rules/api.js';
import type { TableDice } from '../../rules/cup.js';
import { describe } from '../../text/sentences.js';
import { label } from '../../text/words.js';

export const diceFaces = (dice: TableDice) =>
  html`<div class="line">
    ${Object.entries(dice).map(
      ([group, faces]) =>
        html`<div>
          <small>${label(group)}</small> ${faces.map((face) => html`<b class="face" part="die">${face}</b>`)}
        </div>`,
    )}
  </div>`;

export const rollResult = ({ dice, steps }: AttackResult) =>
  html`<div class="result stack" part="result">${diceFaces(dice)}<b>${describe(steps)}</b></div>`;
