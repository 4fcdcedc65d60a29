import { html, nothing } from 'lit';
import type { Store } from '../../sheet/store.js';
import { t, type TextKey } from '../../text/words.js';
import { button } from './controls.js';
import { download } from './download.js';
import type { Ui } from './ui.js';

/** Says, until it is dismissed, that changes are not being kept or that a stored sheet could not be read. */
export function storageNotices(ui: Ui, { unreadable }: Store<unknown>, unsaved: boolean, save: () => void) {
  const notice = (key: TextKey, offer: TextKey, act: () => void) =>
    ui.draft[key]
      ? nothing
      : html`<div class="notice line controls" part="notice" role="alert">
          <span>${t(key)}</span>${button(t(offer), act)}${button(t('dismiss'), () => ui.set(key, 'seen'))}
        </div>`;
  return [
    unreadable &&
      notice(unreadable.newer ? 'stored-newer' : 'stored-damaged', 'download', () =>
        download('', unreadable.text),
      ),
    unsaved ? notice('not-saved', 'export-file', save) : nothing,
  ];
}
