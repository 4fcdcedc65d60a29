import type { Log, TrackOf } from '../../log/log.js';
import type { Key } from '../../log/records.js';
import { hasOp } from '../../log/models.js';

/** When something was last done in a scene. Being seeded by a page that somebody opens does not count. */
function playedAt({ key, moments, leader }: TrackOf<'scene'>): number {
  const last = moments.findLast(({ entry }) => hasOp(entry, key, 'during'));
  return last?.entry.count ?? leader?.count ?? 0;
}

/** The scene that a table's own page shows. */
export function sceneInPlay(log: Log): Key<'scene'> | undefined {
  const scenes = log.tracksOf('scene').filter(({ state }) => state);
  return scenes.sort((a, b) => playedAt(b) - playedAt(a) || (a.key < b.key ? -1 : 1))[0]?.key;
}
