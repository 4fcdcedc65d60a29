// The scene that the players see, which is the one that the owner last showed.
import type { Address } from '../../log/address.js';
import type { Log, TrackOf } from '../../log/log.js';
import { hasOp } from '../../log/models.js';
import { nameOf, type Entry, type Key } from '../../log/records.js';
import { isRecord } from '../../rules/schema.js';
import { Gesture } from '../../sheet/gesture.js';

export const IN_PLAY: Key<'player'> = 'player:everyone';

type IsUnseen = (entry: Entry) => boolean;

function playedAt({ key, moments, leader }: TrackOf<'scene'>, isUnseen?: IsUnseen): number {
  const last = moments.findLast(({ entry }) => hasOp(entry, key, 'during') && !isUnseen?.(entry));
  return last?.entry.count ?? leader?.count ?? 0;
}

/** A table of format 2 or 3 does not say, and its players saw the scene in which something was last done. */
function lastPlayed(log: Log, isUnseen?: IsUnseen): Key<'scene'> | undefined {
  const scenes = log.tracksOf('scene').filter(({ state }) => state);
  return scenes.sort((a, b) => playedAt(b, isUnseen) - playedAt(a, isUnseen) || (a.key < b.key ? -1 : 1))[0]
    ?.key;
}

/** There is none while that scene is reset or deleted. */
export function sceneInPlay(log: Log): Key<'scene'> | undefined {
  const id = log.state(IN_PLAY)?.scene;
  if (id === undefined) return lastPlayed(log);
  return log.state(`scene:${id}`) ? `scene:${id}` : undefined;
}

/** The count of the entry that showed the scene in play. Whatever counts less came before that scene. */
export function shownAt(log: Log): number {
  const { moments, leader } = log.track(IN_PLAY);
  const isShowing = (op: unknown) => isRecord(op) && op.type === 'restore';
  const last = moments.findLast(({ entry }) => entry.parts[IN_PLAY]?.ops.some(isShowing));
  return last?.entry.count ?? leader?.count ?? 0;
}

function write(type: 'start' | 'restore', { log, key }: Address<'scene'>): void {
  const upkeep = new Gesture();
  upkeep.add({ log, key: IN_PLAY }, { type, state: { scene: nameOf(key) } });
  upkeep.commit('upkeep');
}

/** Sends the players to a scene that they have been sent. */
export const putInPlay = (scene: Address<'scene'>) => write('restore', scene);

/**
 * Keeps the players of a table that does not say at the scene that they see, which is without the changes that are
 * still `unseen`. It gives way to any scene that is shown.
 */
export function keepInPlay(log: Log, isUnseen?: IsUnseen): void {
  const key = log.state(IN_PLAY) ? undefined : lastPlayed(log, isUnseen);
  if (key) write('start', { log, key });
}
