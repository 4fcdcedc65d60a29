// Foes and examples as tiles to tap.
import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { textField } from '../../ui/parts/fields.js';
import { icon } from '../../ui/parts/icons.js';
import { line, note } from '../../ui/parts/layout.js';
import { portrait } from '../../ui/parts/portrait.js';
import type { Character } from '../../rules/rulesets.js';
import { nameOf } from '../../ui/text/names.js';
import { gearOf, numbersOf } from './glance.js';
import { say } from './words.js';

export interface Tile {
  character: Character;
  /** The name of its button. */
  action: string;
  /** A tap adds them to something, and does not open them. */
  adds?: boolean;
  /** It stays where it is, and may be tapped again at once. */
  repeats?: boolean;
  tap(): void;
}

/** Keeps a tile under the finger, whatever its tap adds to the page above it. */
function tapInPlace(tile: Tile, control: Element): void {
  const topOf = () => control.getBoundingClientRect().top;
  const before = topOf();
  tile.tap();
  if (tile.repeats) requestAnimationFrame(() => control.isConnected && scrollBy(0, topOf() - before));
}

/** The side that a foe has been given, such as Ally. */
const sideNote = ({ side }: Character) =>
  side && side !== say('foes') ? html`<small class="caps">${side}</small>` : nothing;

/** A side gets its colour and shape in a scene, so outside one only the party has any. */
export const tiles = (all: readonly Tile[], { isParty = false } = {}) =>
  html`<ul class="cards small">
    ${all.map(
      (tile) =>
        html`<li class="piece foe" data-side=${isParty ? 0 : nothing}>
          ${portrait(tile.character)}
          <div class="titles">
            <button
              class="opens display"
              aria-label=${tile.action}
              ?data-repeats=${tile.repeats}
              @click=${(event: Event) => tapInPlace(tile, event.currentTarget as Element)}
            >
              ${nameOf(tile.character)}
            </button>
            ${isParty ? nothing : sideNote(tile.character)}
            <small>${numbersOf(tile.character)}</small><small class="gear">${gearOf(tile.character)}</small>
          </div>
          ${tile.adds ? icon('add') : nothing}
        </li>`,
    )}
  </ul>`;

/** Tiles that are drawn at a time. A campaign can have hundreds of foes. */
const PAGE = 12;

/** A campaign's own foes, with a search once there are many. */
export class FoeList extends Panel {
  @property({ attribute: false }) foes: Tile[] = [];
  @state() private sought = '';
  @state() private shown = PAGE;

  protected override render() {
    const sought = this.sought.trim().toLowerCase();
    const found = this.foes.filter(({ character: { name, side } }) =>
      `${name} ${side}`.toLowerCase().includes(sought),
    );
    const search = textField({
      name: 'find',
      label: say('find-foe'),
      kind: 'long',
      value: this.sought,
      change: (text) => (this.sought = text),
    });
    const amount = found.length - this.shown;
    return [
      this.foes.length > PAGE || this.sought ? line(search) : nothing,
      found.length ? tiles(found.slice(0, this.shown)) : note(this.sought && say('no-foe-found')),
      amount > 0
        ? line(button(say('show-more', { amount }), () => (this.shown += 5 * PAGE), { look: 'quiet' }))
        : nothing,
    ];
  }
}
