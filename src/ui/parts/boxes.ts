import { html, nothing } from 'lit';
import { systemShockOf, tally } from '../../rules/heavy-gear/injuries.js';
import type { Location } from '../../rules/mekton/catalog.js';
import { rowAt } from '../../rules/mekton/character.js';
import { markAt } from '../../rules/mekton/pen.js';
import type { DamageKind } from '../../rules/ruleset.js';
import type { HeavyGear, Mekton } from '../../rules/rulesets.js';
import { t } from '../text/words.js';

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

type Mark = DamageKind | undefined;

/** The styles have a delay for each of these beats. More marks than that share them, so that all land within a second. */
const BEATS = 10;

const STROKES = { bruise: 1, wound: 2 };
const strokesOf = (mark: Mark) => (mark ? STROKES[mark] : 0);

/** Each box's mark. One that has gained a stroke also has the beat on which that lands. */
function marksOf(length: number, now: (index: number) => Mark, before = now) {
  const all = Array.from({ length }, (_, index) => ({ mark: now(index), was: before(index) }));
  const gained = all.filter(({ mark, was }) => strokesOf(mark) > strokesOf(was));
  return all.map((box) => {
    const place = gained.indexOf(box);
    const lands = place < 0 ? '' : box.was ? 'crossed' : 'marked';
    const beat = lands ? Math.floor(place * Math.min(1, BEATS / gained.length)) : nothing;
    return { mark: box.mark ?? '', lands, beat };
  });
}

/** The boxes of one Mekton location. With `tapping` they are buttons. Marks that `before` lacked land one by one. */
export function rowBoxes(
  character: Mekton.Character,
  location: Location,
  { tapping, before }: { tapping?: Tapping; before?: Mekton.Character } = {},
) {
  const row = rowAt(character, location);
  const earlier = before ? rowAt(before, location) : row;
  const stop = Math.min(tapping?.stop ?? row.wounds + row.bruises, row.capacity - 1);
  const boxes = marksOf(
    row.capacity,
    (index) => markAt(row, index),
    (index) => markAt(earlier, index),
  ).map(({ mark, lands, beat }, index) =>
    tapping
      ? html`<button
          class="box ${mark} ${lands}"
          part="box ${mark}"
          data-beat=${beat}
          tabindex=${index === stop ? 0 : -1}
          aria-label=${t('box', { number: index + 1, mark: mark || 'empty' })}
          @click=${() => tapping.tap(index)}
          @focus=${() => tapping.focus(index)}
        ></button>`
      : html`<i class="box ${mark} ${lands}" part="box ${mark}" data-beat=${beat}></i>`,
  );
  return html`<div
    class="boxes"
    role=${tapping ? 'toolbar' : 'img'}
    aria-label=${t('row-summary', { location, ...row })}
    @keydown=${moveAlong}
  >
    ${boxes}
  </div>`;
}

/** Heavy Gear's two tracks toward System Shock. Marks that `before` lacked land one by one. */
export function shockTracks(character: HeavyGear.Character, before?: HeavyGear.Character) {
  const shock = systemShockOf(character);
  const counts = tally(character.injuries);
  const earlier = before ? tally(before.injuries) : counts;
  return (['wound', 'bruise'] as const).map((kind) => {
    const upTo = (count: number) => (index: number) => (index < count ? kind : undefined);
    return html`<div class="track" part="shock">
      <span class="caps">${t('shock-track', { kind, count: counts[kind], shock })}</span>
      <div class="boxes">
        ${marksOf(shock, upTo(counts[kind]), upTo(earlier[kind])).map(
          ({ mark, lands, beat }) => html`<i class="box ${mark} ${lands}" data-beat=${beat}></i>`,
        )}
      </div>
    </div>`;
  });
}
