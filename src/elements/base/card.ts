// The card that every element is drawn in.
import { html, nothing } from 'lit';
import { alert, button, line } from '../widgets/controls.js';
import type { Ui } from '../widgets/ui.js';
import { followHostScheme } from './scheme.js';

/** What an element shows. */
export interface View {
  title: unknown;
  /** The line under the title. */
  detail?: unknown;
  /** What takes the place of that line when the element is closed. */
  glance?: string;
  /** What stands beside the title, even when the element is closed. */
  badge?: unknown;
  tools?: unknown;
  /** Messages that show even when the element is closed. */
  notices?: unknown;
  body?: unknown;
  /** What follows the card, unless it is closed. */
  after?: unknown;
}

interface CardOptions {
  /** Messages about the element's own markup. */
  errors: string[];
  theme: string;
  compact: boolean;
  locked: boolean;
}

/** Keys typed in a field are not for the page's one-key shortcuts. */
function keepKey(event: KeyboardEvent): void {
  const typing =
    (event.target as Element).matches('input, select, textarea') || event.key.startsWith('Arrow');
  if (typing && !event.ctrlKey && !event.metaKey && !/^(Tab|Escape)$/.test(event.key))
    event.stopPropagation();
}

export function card(view: View, ui: Ui, { errors, theme, compact, locked }: CardOptions) {
  const { title, detail, glance = detail, badge, tools, notices, body, after } = view;
  const closed = compact && !ui.draft.opened;
  const toggle = () => ui.set('opened', closed ? 'true' : '');
  // The frame's colour has a short transition, whose end tells of a change in the page's theme.
  return html`
    <div
      class="frame"
      @transitionend=${({ currentTarget }: Event) => followHostScheme(currentTarget as HTMLElement)}
    >
      <div
        class="card ${theme} ${closed ? 'closed' : ''}"
        part="card"
        role="group"
        aria-labelledby="title"
        tabindex="-1"
        @keydown=${keepKey}
        @keypress=${keepKey}
        @keyup=${keepKey}
      >
        <div class="header" part="header">
          <div id="title" part="title">${compact ? button(title, toggle, { expanded: !closed }) : title}</div>
          ${badge}${closed || locked ? nothing : line(tools)}
          <small>${closed ? glance : detail}</small>
        </div>
        ${errors.map(alert)} ${notices}
        <div class="body">${body}</div>
        <p class="unseen" role="status">${ui.news}</p>
      </div>
    </div>
    ${closed ? nothing : after}
    <slot></slot>
  `;
}
