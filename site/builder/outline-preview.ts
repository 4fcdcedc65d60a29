import { html, LitElement, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Outline } from '../../src/notation/outline.js';
import { isSame } from '../../src/rules/json.js';
import { button } from './controls.js';

/** A large scene is too slow to make again for each letter that is typed. */
const PAUSE_MS = 250;

const PLAY_EVENTS = ['character-change', 'armor-change', 'attack-change', 'scene-change', 'turn-change'];

function create({ tag, attributes, children }: Outline): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.map(create));
  return element;
}

/** An outline as the real elements, to play with. Nothing that happens in them is saved or published. */
@customElement('outline-preview')
export class OutlinePreview extends LitElement {
  @property({ attribute: false, hasChanged: (next, last) => !isSame(next, last) }) outline?: Outline;

  @state() private elements?: HTMLElement;
  @state() private isPlayed = false;

  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    for (const type of PLAY_EVENTS) this.addEventListener(type, () => (this.isPlayed = true));
  }

  override createRenderRoot() {
    return this;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('outline')) return;
    if (!this.elements) this.#restart();
    else {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#restart(), PAUSE_MS);
      this.ariaBusy = 'true';
    }
  }

  #restart(): void {
    this.elements = this.outline && create(this.outline);
    this.isPlayed = false;
    this.ariaBusy = null;
  }

  override render() {
    return html`<div class="trial ${this.isPlayed ? 'played' : ''}">
        <p class="hint">
          The real thing, to play with. <b>What you do here is not published:</b> your snippet holds only what
          step 1 says.
        </p>
        ${button({ text: 'Start over' }, () => this.#restart())}
      </div>
      <div data-blunt-trauma-preview>${this.elements}</div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'outline-preview': OutlinePreview;
  }
}
