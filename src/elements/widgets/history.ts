import { html } from 'lit';
import { nextChange } from '../../sheet/joint-history.js';
import type { Direction, Store } from '../../sheet/store.js';
import { label, t } from '../../text/words.js';
import { button, note } from './controls.js';

/** Undo and Redo. */
export const travelButtons = (stores: Store<unknown>[], travel: (direction: Direction) => unknown) =>
  (['undo', 'redo'] as const).map((direction) =>
    button(
      html`<svg class=${direction} viewBox="0 0 16 16" aria-hidden="true">
        <path d="M6 2 2 6l4 4M2 6h8a4 4 0 0 1 0 8H7" />
      </svg>`,
      () => travel(direction),
      { look: 'icon', name: label(direction), off: !nextChange(stores, direction) },
    ),
  );

/** What has happened, the newest first. */
export const log = (entries: [at: number, text: string][]) =>
  entries[0]
    ? html`<ol class="log" part="log" tabindex="0" aria-label=${t('log')}>
        ${entries
          .reverse()
          .map(
            ([at, text]) =>
              html`<li>
                <small>${new Date(at).toLocaleTimeString([], { timeStyle: 'short' })}</small>${text}
              </li>`,
          )}
      </ol>`
    : note(t('nothing-yet'));
