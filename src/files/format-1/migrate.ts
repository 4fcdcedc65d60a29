// Bringing what format 1 stored into the log. It becomes records of format 2, and `readRecord` takes them on from there.
import { Log } from '../../log/log.js';
import { readRecord, type LogRecord } from '../../log/records.js';
import { trim } from '../../log/trim.js';
import { readStored } from '../../storage/browser.js';
import { BUDGET, historySize, oldestHistory } from '../../storage/budget.js';
import { convertFormat1, isFormat1 } from './entries.js';
import type { SavedLog } from '../../storage/saved-log.js';

/** The old items may have filled the storage, so their history is cut to size before any of it is written. */
function cutToSize(records: readonly LogRecord[], log: Log): LogRecord[] {
  const staged = new Log(log.writer);
  staged.append(records);
  staged.append(
    trim(
      staged,
      staged.tracks.map(({ key }) => key),
    ),
  );
  staged.append(oldestHistory(staged, historySize(staged) - BUDGET / 2));
  staged.prune();
  return staged.records;
}

/** Converts the items of format 1, and removes them once all that they held is stored. Gives the text of those that are left. */
export function migrate(saved: SavedLog, items: readonly string[]): Map<string, string> {
  const texts = new Map(items.filter(isFormat1).map((item) => [item, readStored(item) ?? '']));
  const { entries, converted } = convertFormat1(texts, saved.log);
  if (converted.length) {
    const records = entries.map(readRecord).filter((record) => typeof record !== 'string');
    saved.log.append(cutToSize(records, saved.log));
    saved.saveInPlaceOf(converted);
  }
  for (const item of converted) texts.delete(item);
  return texts;
}
