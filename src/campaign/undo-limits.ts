// Where Undo stops, because it would change nothing or would take other people's play with it.
import { hasOp } from './lines.js';
import { isRestore } from './log/fold.js';
import type { Log } from './log/log.js';
import { inOrder, isKey, keysOf, sceneAmong, type Entry, type Key } from './log/records.js';

export const isChange = ({ role }: Entry) => role === 'gesture' || role === 'write';

/** Whether it puts a sheet or scene in place for good, so that undoing anything before it would change nothing. */
export const isFreshStart = ({ role, parts }: Entry) =>
  role === 'upkeep' &&
  Object.entries(parts).some(
    ([key, part]) => (isKey(key, 'sheet') || isKey(key, 'scene')) && part?.ops.some(isRestore),
  );

export function endsFight(entry: Entry): boolean {
  const scene = sceneAmong(keysOf(entry));
  return !!scene && hasOp(entry, scene, 'end');
}

/** Whether it moved a scene's turn, and the turn has been moved on from there. */
const isPlayedOnFrom = (log: Log, entry: Entry, key: Key<'scene'>) =>
  hasOp(entry, key, 'turn') &&
  log
    .track(key)
    .moments.some(
      (later) =>
        !later.undone && !later.skipped && inOrder(entry, later.entry) < 0 && hasOp(later.entry, key, 'turn'),
    );

/**
 * The parts of an entry that can be taken back. Taking back a move of the turn would rewind every later one, so once
 * there are any, a mob's attack gives back only its hits, and anything else nothing.
 */
export function partsToUndo(log: Log, entry: Entry): Key[] {
  const keys = keysOf(entry);
  const scene = sceneAmong(keys);
  if (!scene || !isPlayedOnFrom(log, entry, scene)) return keys;
  return hasOp(entry, scene, 'acted') ? keys.filter((key) => key !== scene) : [];
}
