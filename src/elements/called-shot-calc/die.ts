// Dice as they lie on the table.
import { html, nothing, svg } from 'lit';
import type { DieSides } from '../../rules/die-sides.js';
import { signed } from '../../ui/text/numbers.js';
import { label } from '../../ui/text/words.js';

/** Where the pips of each face are, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const pip = (at: number) => `M${11 + 9 * (at % 3)} ${11 + 9 * Math.floor(at / 3)}h0`;

const CUBE = svg`<rect class="shell" x="2" y="2" width="36" height="36" rx="8" />`;

const D10 = svg`<path class="shell" d="M20 0 39 15v11L20 40 1 26V15z" />
  <path class="facets" d="M20 0 7 26l13 6 13-6zM1 26h6M33 26h6M20 32v8" />`;

function die(face: number, sides: number) {
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  const shown = pips
    ? svg`<path class="pips" d=${pips.map(pip).join('')} />`
    : svg`<text x="20" y=${sides === 10 ? 26 : 27}>${face}</text>`;
  return html`<span class="die ${sides === 10 ? 'd10' : 'cube'}" part="die" role="img" aria-label=${face}
    ><svg viewBox="0 0 40 40">${sides === 10 ? D10 : CUBE}${shown}</svg
    >${pips ? html`<span class="unseen">${face}</span>` : nothing}</span
  >`;
}

/** A larger handful would fill the screen. */
const MOST_DICE = 60;

/** The dice of one group, such as the attack's. */
export const handful = (group: string, faces: readonly number[] | undefined, sides: DieSides) =>
  faces?.length
    ? html`<span class="handful" data-group=${group} role="group" aria-label=${label(group)}
        >${faces.slice(0, MOST_DICE).map((face, at) => die(face, sides(group, at)))}${faces.length > MOST_DICE ? signed(faces.length - MOST_DICE) : nothing}</span
      >`
    : nothing;

/** Each group under its name. */
export const labelledDice = (dice: Partial<Record<string, number[]>>, sides: DieSides) =>
  Object.entries(dice).map(([group, faces]) =>
    faces?.length
      ? html`<div class="track">
          <span class="caps">${label(group)}</span>${handful(group, faces, sides)}
        </div>`
      : nothing,
  );
