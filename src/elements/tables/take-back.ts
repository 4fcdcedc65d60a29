import { html, nothing } from 'lit';
import type { History } from '../../campaign/history.js';
import type { Log } from '../../campaign/log/log.js';
import { t } from '../../text/words.js';
import { rowButton } from '../parts/button.js';
import { tables } from './live.js';

/** A line of the log. On a table, the game master can take anybody's change back from there. */
export function withTakeBack(text: string, id: string, { log, undoable }: { log: Log; undoable: History }) {
  const mayTakeBack = tables.live?.owns(log) && undoable.canTakeBack(id);
  return html`${text} ${mayTakeBack ? rowButton(t('take-back'), text, () => undoable.takeBack(id)) : nothing}`;
}
