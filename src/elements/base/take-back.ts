import type { History } from '../../log/history.js';
import type { Line } from '../../sheet/lines.js';
import type { Log } from '../../log/log.js';
import { t } from '../../ui/text/words.js';
import { rowButton } from '../../ui/parts/button.js';
import { tables } from './live.js';

/** A line of the log. On a table, the game master can take anybody's change back from there. */
export function withTakeBack(
  line: Line & { text: string },
  { log, undoable }: { log: Log; undoable: History },
) {
  const { id, text, isTakenBack } = line;
  const mayTakeBack = !isTakenBack && tables.live?.owns(log) && undoable.canTakeBack(id);
  return mayTakeBack
    ? { ...line, tools: rowButton(t('take-back'), text, () => undoable.takeBack(id)) }
    : line;
}
