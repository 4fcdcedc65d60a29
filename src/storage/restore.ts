// Merging a backup into a log that may have been played since.
import { digest } from '../campaign/ids.js';
import { contains, covers, extend } from '../campaign/log/checkpoints.js';
import type { Log } from '../campaign/log/log.js';
import type { Entry, Key } from '../campaign/log/records.js';
import type { Track } from '../campaign/log/track.js';
import { EMPTY_PAGE, type PageState } from '../campaign/pages/page-model.js';

/** Whether a track holds changes that its state lacks, as they are only in a checkpoint that does not lead. */
function isSplit({ key, leader, checkpoints, entries }: Track): boolean {
  if (!leader) return false;
  const open = entries.filter((entry) => !covers(leader, entry));
  const { checkpoint: whole } = extend(key, leader, open);
  return checkpoints.some((rival) => !contains(whole, rival));
}

function put(log: Log, key: Key, state: unknown, role: Entry['role'], id?: string): void {
  log.write({ role, parts: new Map([[key, [{ type: 'restore', state }]]]) }, log.writer.stamp(id));
}

/** What two devices know of one page. */
const joinPages = (own: PageState, theirs: PageState): PageState => ({
  places: [...own.places, ...theirs.places.filter(({ of }) => !own.places.some((place) => place.of === of))],
  seen: { ...theirs.seen, ...own.seen },
});

/**
 * Doing it again changes nothing, and it deletes nothing. Where a sheet has since been deleted here, or both sides have
 * played it for so long that their logs cannot be joined, the backup's state is put on top, where Undo takes it off.
 */
export function restore(log: Log, backup: Log): void {
  const pages = new Map<Key, PageState>(
    backup
      .tracksOf('page')
      .map(({ key, state = EMPTY_PAGE }) => [key, joinPages(log.state(key) ?? EMPTY_PAGE, state)]),
  );
  const before = backup.tracks.map(({ key, state }) => ({ key, theirs: state, own: log.state(key) }));
  log.merge(backup.records);
  for (const { key, theirs, own } of before) {
    const track = log.track(key);
    const id = digest(['restore', key, theirs]);
    if (!track.state) {
      if (own ?? theirs) put(log, key, own ?? theirs, own ? 'upkeep' : 'write');
    } else if (theirs && isSplit(track) && !track.holds(id)) {
      if (pages.has(key)) put(log, key, pages.get(key), 'upkeep', id);
      else {
        if (own) put(log, key, own, 'upkeep');
        put(log, key, theirs, 'write', id);
      }
    }
  }
}
