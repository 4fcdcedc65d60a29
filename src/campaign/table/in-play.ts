import type { Log } from '../log/log.js';
import type { Key } from '../log/records.js';
import type { Track } from '../log/track.js';

const endsGesture = (op: unknown) => Reflect.get(Object(op), 'type') === 'during';

/** When something was last done in a scene. Being seeded by a page that somebody opens does not count. */
function playedAt({ key, moments, leader }: Pick<Track, 'key' | 'moments' | 'leader'>): number {
  const last = moments.findLast(({ entry }) => entry.parts[key]?.ops.some(endsGesture));
  return last?.entry.count ?? leader?.count ?? 0;
}

/** The scene that a table's own page shows. */
export function sceneInPlay(log: Log): Key | undefined {
  const scenes = log.tracksOf('scene').filter(({ state }) => state);
  return scenes.sort((a, b) => playedAt(b) - playedAt(a) || (a.key < b.key ? -1 : 1))[0]?.key;
}
