import { html } from 'lit';
import { t } from '../../text/words.js';
import { button } from './button.js';
import { note } from './layout.js';

interface Undoable {
  canUndo: boolean;
  canRedo: boolean;
  undo(): unknown;
  redo(): unknown;
}

const arrow = (direction: 'undo' | 'redo', click: () => unknown, possible: boolean) =>
  button(
    html`<svg class=${direction} viewBox="0 0 16 16" aria-hidden="true">
      <path d="M6 2 2 6l4 4M2 6h8a4 4 0 0 1 0 8H7" />
    </svg>`,
    click,
    { look: 'icon', name: t(direction), off: !possible },
  );

export const undoButtons = (history: Undoable) => [
  arrow('undo', () => history.undo(), history.canUndo),
  arrow('redo', () => history.redo(), history.canRedo),
];

/** What has happened. It is given the oldest first, and shows the newest first. */
export const log = (lines: { at: number; text: unknown }[]) =>
  lines.length
    ? html`<ol class="log" part="log" tabindex="0" aria-label=${t('log')}>
        ${lines
          .toReversed()
          .map(
            ({ at, text }) =>
              html`<li>
                <small>${new Date(at).toLocaleTimeString([], { timeStyle: 'short' })}</small>${text}
              </li>`,
          )}
      </ol>`
    : note(t('nothing-yet'));
