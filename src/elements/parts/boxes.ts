import { html } from 'lit';
import { map } from 'lit/directives/map.js';
import { range } from 'lit/directives/range.js';
import { systemShockOf, tally } from '../../rules/heavy-gear/injuries.js';
import { LOCATIONS, type Location } from '../../rules/mekton/catalog.js';
import { rowAt } from '../../rules/mekton/character.js';
import { markAt } from '../../rules/mekton/pen.js';
import type { Character, HeavyGear, Mekton } from '../../rules/rulesets.js';
import { label, t } from '../../text/words.js';

interface Tapping {
  /** The box that Tab stops at. By default it is the first empty one. */
  stop?: number;
  focus(index: number): unknown;
  tap(index: number): unknown;
}

/** A row of boxes is one tab stop, and the arrow keys move along it. */
function moveAlong(event: KeyboardEvent & { target: Element; currentTarget: Element }): void {
  const { target: box, currentTarget: row } = event;
  const moves: Record<string, Element | null> = {
    ArrowLeft: box.previousElementSibling,
    ArrowRight: box.nextElementSibling,
    Home: row.firstElementChild,
    End: row.lastElementChild,
  };
  const next = moves[event.key];
  if (next !== undefined) event.preventDefault();
  if (next instanceof HTMLElement) next.focus();
}

/** The boxes of one Mekton location. With `tapping` they are buttons. */
export function rowBoxes(character: Mekton.Character, location: Location, tapping?: Tapping) {
  const row = rowAt(character, location);
  const stop = Math.min(tapping?.stop ?? row.wounds + row.bruises, row.capacity - 1);
  const box = (index: number) => {
    const mark = markAt(row, index) ?? '';
    if (!tapping) return html`<i class="box ${mark}" part="box ${mark}"></i>`;
    return html`<button
      class="box ${mark}"
      part="box ${mark}"
      tabindex=${index === stop ? 0 : -1}
      aria-label=${t('box', { number: index + 1, mark: mark || 'empty' })}
      @click=${() => tapping.tap(index)}
      @focus=${() => tapping.focus(index)}
    ></button>`;
  };
  return html`<div
    class="boxes"
    role=${tapping ? 'toolbar' : 'img'}
    aria-label=${t('row-summary', { location, ...row })}
    @keydown=${moveAlong}
  >
    ${map(range(row.capacity), box)}
  </div>`;
}

/** Heavy Gear's two tracks toward System Shock. */
export function shockTracks(character: HeavyGear.Character) {
  const shock = systemShockOf(character);
  return Object.entries(tally(character.injuries)).map(
    ([kind, count]) =>
      html`<div part="shock">
        <small>${t('shock-track', { kind, count, shock })}</small>
        <div class="boxes">
          ${map(range(shock), (index) => html`<i class="box ${index < count ? kind : ''}"></i>`)}
        </div>
      </div>`,
  );
}

/** The boxes to show beside a result: Mekton's rows at the locations that were hit, or the shock tracks. */
export const boxesAt = (character: Character, hit: readonly string[]) =>
  character.ruleset === 'heavy-gear'
    ? shockTracks(character)
    : LOCATIONS.filter((location) => hit.includes(location)).map(
        (location) => html`<div><small>${label(location)}</small>${rowBoxes(character, location)}</div>`,
      );
