// The card that every element is drawn in.
import { html, nothing } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { classMap } from 'lit/directives/class-map.js';
import { button } from './parts/button.js';
import { doubleTapGuard } from './parts/double-tap.js';
import { alert, line, isDrawn } from './parts/layout.js';
import { keepKey } from './keys.js';

export const THEMES = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** What an element shows. */
export interface View {
  title: string;
  /** Makes the title a link. */
  href?: string;
  /** What stands after the title. */
  besideTitle?: unknown;
  /** What stands before the title. */
  portrait?: unknown;
  /** The line under the title. */
  detail?: unknown;
  /** What takes the place of that line when the card is closed. */
  glance?: unknown;
  /** What starts that line, even when the card is closed. */
  badge?: unknown;
  tools?: unknown;
  /** Messages that show even when the card is closed. */
  notices?: unknown;
  /** It is not called while the card is closed. */
  body?: () => unknown;
  /** What follows the card, unless it is closed. */
  after?: unknown;
  /** Leaves only the errors and notices, for an element that something else shows. */
  tucked?: boolean;
  /** Leaves out the header and the card's edge, for an element inside another's card. */
  bare?: boolean;
  /** Leaves out the header, unless the card is compact and opens by it. */
  headless?: boolean;
}

interface CardState {
  /** Messages about the element's own markup. */
  errors: string[];
  /** What the live region says. */
  news: string;
  theme: Theme;
  locked: boolean;
  closed: boolean;
  printing: boolean;
  /** Opens or closes a compact card. */
  toggle?: () => void;
}

function titleLine({ title, href, besideTitle }: View, { closed, toggle }: CardState) {
  const plain = toggle ? button(title, toggle, { expanded: !closed }) : title;
  const name = html`<div id="title" part="title">${href ? html`<a href=${href}>${title}</a>` : plain}</div>`;
  if (!href && !besideTitle) return name;
  const opener = href && toggle ? button(nothing, toggle, { name: title, expanded: !closed }) : nothing;
  return html`<div class="title-line">${name}${besideTitle}${opener}</div>`;
}

function header(view: View, state: CardState) {
  const { closed, locked } = state;
  const { portrait, detail, glance, badge, tools } = view;
  return html`<div class="header" part="header">
    ${portrait}
    <div class="titles">
      ${titleLine(view, state)}
      <div class="subtitle">${badge}<small>${closed ? (glance ?? detail) : detail}</small></div>
    </div>
    ${closed || locked ? nothing : line(tools)}
  </div>`;
}

export function card(view: View, state: CardState) {
  const { errors, theme, closed, printing, news } = state;
  const { title, notices, body, after, tucked, bare = false } = view;
  const isHeadless = bare || (!!view.headless && !state.toggle);
  if ((tucked || (isHeadless && !body)) && !isDrawn([errors, notices])) return html`<slot></slot>`;
  return html`
    <div class="frame">
      <div
        class=${classMap({ card: true, light: theme === 'light', dark: theme === 'dark', closed, bare })}
        part="card"
        role="group"
        aria-labelledby="title"
        tabindex="-1"
        @pointerdown=${doubleTapGuard}
        @click=${doubleTapGuard}
        @keydown=${keepKey}
        @keypress=${keepKey}
        @keyup=${keepKey}
      >
        ${tucked || isHeadless ? html`<b id="title" class=${isHeadless && body ? 'unseen' : nothing}>${title}</b>` : header(view, state)}
        ${errors.map(alert)} ${notices}
        ${cache(!body || (closed && !printing) ? nothing : html`<div class="body">${body()}</div>`)}
        <p class="unseen" role="status">${news}</p>
      </div>
    </div>
    ${closed ? nothing : after}
    <slot></slot>
  `;
}
