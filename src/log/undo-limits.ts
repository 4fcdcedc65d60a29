// Where Undo stops, because it would change nothing or would take other people's play with it.
import { isRestore } from './fold.js';
import type { Log, News } from './log.js';
import { inOrder, isEntry, keysOf, sceneAmong, type Entry, type Key } from './records.js';
import { hasOp, canRead } from './models.js';

export const isChange = ({ role }: Entry) => role === 'gesture' || role === 'write';

/** Whether it puts a sheet, scene or campaign in place for good, so that undoing anything before it would change nothing. */
export const isFreshStart = ({ role, parts }: Entry) =>
  role === 'upkeep' &&
  Object.entries(parts).some(
    ([key, part]) => /^(sheet|scene|campaign):/.test(key) && part?.ops.some(isRestore),
  );

/**
 * Whether somebody else has since ended a fight in a scene that the entry touches, or with a fighter whom it does. The
 * end is not in a fighter's own history, nor in that of their next scene, so every scene of the table is looked at.
 */
export function isInEndedFight(log: Log, entry: Entry): boolean {
  if (!log.isTable) return false;
  // It may be, until this page can read the table's scenes.
  if (!log.isUnderstood) return true;
  const touched = new Set(keysOf(entry));
  return log.tracksOf('scene').some(({ key, base, moments }) =>
    moments.some(({ entry: later, undone }, at) => {
      if (undone || log.owns(later) || inOrder(later, entry) < 0 || !hasOp(later, key, 'end')) return false;
      const { members = [] } = moments[at - 1]?.state ?? base ?? {};
      return touched.has(key) || members.some(({ id }) => touched.has(`sheet:${id}`));
    }),
  );
}

/** Whether news ends a fight, or takes an end back, which changes what its fighters can undo. */
export const concernsFightEnd = (log: Log, { records }: News) =>
  records.filter(isEntry).some((entry) => {
    const scene = sceneAmong(keysOf(entry));
    const change = entry.of ? log.get(entry.of) : entry;
    return !!scene && !!change && isEntry(change) && hasOp(change, scene, 'end');
  });

/** Whether it moved a scene's turn or brought someone in, and the turn has been moved on from there. */
const isPlayedOnFrom = (log: Log, entry: Entry, key: Key<'scene'>, undoneFirst?: ReadonlySet<string>) =>
  (hasOp(entry, key, 'turn') || hasOp(entry, key, 'bring-in')) &&
  log
    .track(key)
    .moments.some(
      ({ entry: later, undone, skipped }) =>
        !undone &&
        !skipped &&
        !undoneFirst?.has(later.id) &&
        inOrder(entry, later) < 0 &&
        hasOp(later, key, 'turn'),
    );

/**
 * The parts of an entry that can be taken back. Taking back a move of the turn would rewind every later one, so once
 * there are any, a mob's attack gives back only its hits, and anything else nothing. `undoneFirst` are the ids
 * of later changes that will have been taken back by then.
 */
export function partsToUndo(log: Log, entry: Entry, undoneFirst?: ReadonlySet<string>): Key[] {
  const keys = keysOf(entry);
  if (!keys.every(canRead)) return [];
  const scene = sceneAmong(keys);
  if (!scene || !isPlayedOnFrom(log, entry, scene, undoneFirst)) return keys;
  return hasOp(entry, scene, 'acted') ? keys.filter((key) => key !== scene) : [];
}
