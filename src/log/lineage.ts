// Whether two logs share one thing's past.
import { isSame } from '../rules/json.js';
import { contains, covers, extend } from './checkpoints.js';
import { isDelete, isRestore } from './fold.js';
import type { Entry } from './records.js';
import type { Track } from './track.js';

const has = ({ entries, leader }: Track, entry: Entry) =>
  entries.some(({ id }) => id === entry.id) || (!!leader && covers(leader, entry));

/** Whether one track has every change that another has. */
export function hasAllOf(track: Track, other: Track): boolean {
  const open = track.moments.map(({ entry }) => entry);
  return (
    other.entries.every((entry) => has(track, entry)) &&
    (!other.leader || contains(extend(track.key, track.leader, open).checkpoint, other.leader))
  );
}

/** Whether a track's state is what play has made of another's. One that was deleted or replaced since is not. */
export function followsFrom(track: Track, other: Track): boolean {
  const replaced = track.moments.findLast(
    ({ entry, undone }) =>
      !undone &&
      !has(other, entry) &&
      entry.parts[track.key]?.ops.some((op) => isRestore(op) || isDelete(op)),
  );
  if (replaced) return isSame(replaced.state, other.state);
  const wasSwept = !!track.leader && !track.base && track.leader.id !== other.leader?.id;
  return !wasSwept && hasAllOf(track, other);
}
