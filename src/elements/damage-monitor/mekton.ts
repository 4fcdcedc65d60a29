import { html, nothing } from 'lit';
import { Cup } from '../../rules/cup.js';
import { mobilityOf, protectionAt } from '../../rules/mekton/armor.js';
import {
  IMPAIRED_PENALTY,
  isVital,
  KILL,
  LOCATION_ROLLS,
  locationFor,
  LOCATIONS,
  type Location,
} from '../../rules/mekton/catalog.js';
import { rowAt, stateOf } from '../../rules/mekton/character.js';
import { forecast } from '../../rules/mekton/recovery.js';
import type { Character } from '../../rules/mekton/schema.js';
import type { DamageKind } from '../../rules/ruleset.js';
import { number } from '../../text/numbers.js';
import { label, t, word } from '../../text/words.js';
import { button, line, note } from '../widgets/controls.js';
import { tableDice } from '../widgets/table-dice.js';
import type { Desk, MonitorView } from './view.js';

const penOf = ({ ui }: Desk) => (ui.draft.pen ?? 'bruise') as DamageKind;

/** A row of boxes is one tab stop, and the arrow keys move along it. */
function moveAlong(event: KeyboardEvent): void {
  const box = event.target as HTMLElement;
  const { firstElementChild: Home, lastElementChild: End } = box.parentElement!;
  const moves = { ArrowLeft: box.previousElementSibling, ArrowRight: box.nextElementSibling, Home, End };
  const next = moves[event.key as keyof typeof moves] as HTMLElement | null | undefined;
  if (next !== undefined) event.preventDefault();
  next?.focus();
}

function row(desk: Desk, character: Character, location: Location) {
  const { ui, locked } = desk;
  const marks = rowAt(character, location);
  const { capacity, wounds, bruises, overflow } = marks;
  const marked = wounds + bruises;
  const state = stateOf(character, location);
  const { wound, bruise } = protectionAt(character, location);
  const stop = Math.min(Number(ui.draft[location] ?? marked), capacity - 1);

  // As on paper: an empty box is filled up to there, and a mark is rubbed out from there on.
  const boxes = Array.from({ length: capacity }, (_, index) => {
    const mark = index < wounds ? 'wound' : index < marked ? 'bruise' : '';
    if (locked) return html`<i class="box ${mark}" part="box ${mark}"></i>`;
    const tap = () =>
      desk.act(
        mark
          ? {
              type: 'heal',
              location,
              kind: mark,
              amount: (mark === 'wound' ? wounds + overflow : marked) - index,
            }
          : { type: 'mark', location, kind: penOf(desk), amount: index + 1 - marked },
      );
    return html`<button
      class="box ${mark}"
      part="box ${mark}"
      tabindex=${index === stop ? 0 : -1}
      aria-label=${t('box', { number: index + 1, mark: mark || 'empty' })}
      @click=${tap}
      @focus=${() => ui.set(location, String(index))}
    ></button>`;
  });

  return html`<div
    class="row ${!locked && location === desk.location ? 'picked' : ''}"
    part="row ${location}"
  >
    <div class="line">
      <small class="die" title="d10">${[...new Set(LOCATION_ROLLS[location])].join('–')}</small>
      <b>${label(location)}</b>
      <span class=${bruises ? 'bruise' : 'wound'}>
        ${state === 'ok' ? '' : word(state)}${overflow ? ` ${number(-overflow)}` : ''}
      </span>
      ${wound.sp ? html`<small>${t('row-armor', { wound: wound.sp, bruise: bruise.sp })}</small>` : nothing}
    </div>
    <div
      class="boxes"
      role=${locked ? 'img' : 'toolbar'}
      aria-label=${t('row-summary', { location, ...marks })}
      @keydown=${moveAlong}
    >
      ${boxes}
    </div>
  </div>`;
}

export const mektonView: MonitorView<Character> = {
  unaimed: false,
  forecast,

  glance: (character) =>
    LOCATIONS.map((location) => {
      const { wounds, bruises, capacity } = rowAt(character, location);
      const marked = wounds + bruises;
      const out = marked === capacity && !isVital(location);
      return (
        marked && `${word(location)} ${out ? word(stateOf(character, location)) : `${marked}/${capacity}`}`
      );
    }),

  penalties: (character) => [
    ...LOCATIONS.map(
      (location) =>
        stateOf(character, location) === 'impaired' &&
        t('limb-penalty', { amount: number(IMPAIRED_PENALTY), location }),
    ),
    mobilityOf(character) && t('mobility-penalty', { amount: number(mobilityOf(character)) }),
  ],

  sheet: (desk, character, figure) =>
    html`<div class="beside rows">
        ${figure}${LOCATIONS.map((location) => row(desk, character, location))}
      </div>
      ${
        desk.locked
          ? nothing
          : line(
              html`<span class="note">${t('pen-hint')}</span>`,
              (['bruise', 'wound'] as const).map((pen) =>
                button(html`<i class="box ${pen}"></i>${label(pen)}`, () => desk.ui.set('pen', pen), {
                  look: 'chip pen',
                  pressed: pen === penOf(desk),
                }),
              ),
            )
      }`,

  hitControls({ ui }) {
    const roll = () => {
      const face = new Cup().roll('location', 10);
      ui.set('location', locationFor(face));
      ui.say(`${face}: ${label(locationFor(face))}`);
    };
    return [button(t('roll-location'), roll), ui.form().check('armor-piercing')];
  },

  hitFields({ ui: { draft } }) {
    const kills = /^\s*(\d+)\s*k(ills?)?\s*$/i.exec(draft.amount ?? '');
    return {
      armorPiercing: draft['armor-piercing'] === 'true',
      ...(kills && { amount: Number(kills[1]) * KILL }),
    };
  },

  byHand: (desk, { armor }) =>
    button(t('repair-armor'), () => desk.act({ type: 'repair' }), {
      off: !armor.some(({ wear }) => Object.keys(wear)[0]),
    }),

  prompt(desk) {
    const due = desk.last.find(({ code }) => code === 'stun-save-due');
    if (!due) return nothing;
    const dice = tableDice(desk.ui, ['defense'], false);
    const save = () => desk.act({ type: 'stun-save' }, 'prompt', { dice: dice.read() }) && dice.clear();
    return [note(t('dice-hint')), line(dice.fields(save), button(t('stun-save'), save, { look: 'main' }))];
  },
};
