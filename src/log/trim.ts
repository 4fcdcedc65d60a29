// Cutting history, in a browser and on the server, and how much of it each thing keeps.
import type { Address } from './address.js';
import type { Log } from './log.js';
import { kindOf, type Checkpoint, type Entry, type Key, type Kind, inOrder } from './records.js';
import type { Track } from './track.js';
import { isChange } from './undo-limits.js';
import { modelOf } from './models.js';
import { Pictures } from '../notation/pictures.js';

/** A number of entries, and the characters that they may take up. */
interface Room {
  entries: number;
  size: number;
}

const KEPT: Record<Kind, Room> = {
  sheet: { entries: 100, size: 32_000 },
  // A long fight has a few hundred turns.
  scene: { entries: 400, size: 160_000 },
  page: { entries: 5, size: 8_000 },
  link: { entries: 5, size: 8_000 },
  player: { entries: 5, size: 8_000 },
  campaign: { entries: 100, size: 160_000 },
  secret: { entries: 20, size: 32_000 },
};

/** History runs this far over before it is cut, so that not every change makes a checkpoint. */
const SLACK = 1.2;

/** It runs this far over for Undo and Redo, which are entries too and must not cut what there is to redo. */
const UNDOING_SLACK = 4;

/** History gives way to a checkpoint that grows, down to this part of its size. */
const LEAST = 0.3;

const sizes = new WeakMap<Entry, number>();

/** The room that an entry takes in storage. Its pictures are kept apart. */
export function sizeOf(entry: Entry): number {
  const size = sizes.get(entry) ?? new Pictures().pack(entry).length + 60;
  sizes.set(entry, size);
  return size;
}

/** One key's share of that. */
export const shareOf = (entry: Entry) => sizeOf(entry) / Object.keys(entry.parts).length;

/** Where the latest entries that fit in some room begin. The last change takes none, so that it can be undone. */
export function startOfLatest(entries: readonly Entry[], room: Room, measure = sizeOf): number {
  const last = entries.findLast(isChange);
  let start = entries.length;
  for (let size = 0; start > 0 && entries.length - start < room.entries; start--) {
    if (entries[start - 1] !== last) size += measure(entries[start - 1]!);
    if (size > room.size) break;
  }
  return start;
}

/** What a scene's model has besides, since a recap is told from more than the state. */
export interface Telling {
  /** The latest entries, of any key, whose story the state does not hold yet. */
  needs: (scene: Address<'scene'>) => Entry[];
  /** A state from among those entries, with all of that story. */
  withStory: (scene: Address<'scene'>, state: unknown) => unknown;
}

/** For each key, the oldest of its entries, which are to go. */
export type Cuts = Map<Key, Entry[]>;

/**
 * The checkpoints that take in what is cut, each made by `fold`. A scene that still needs any of it is cut as far, and
 * keeps what it had to tell in its checkpoint.
 */
export function compact(
  log: Log,
  cuts: Cuts,
  fold = (track: Track, entries: Entry[]): Checkpoint | undefined => track.compact(entries),
): Checkpoint[] {
  const going = new Set([...cuts.values()].flat());
  const needy = new Map<Key, (state: unknown) => unknown>();
  for (const { key, moments } of going.size ? log.tracksOf('scene') : []) {
    const { needs, withStory } = modelOf(key) as Partial<Telling>;
    const needed = needs?.({ log, key }).filter((entry) => going.has(entry));
    const last = needed?.sort(inOrder).at(-1);
    if (!last) continue;
    const earlier = moments.flatMap(({ entry }) => (inOrder(last, entry) < 0 ? [] : entry));
    cuts.set(key, [...new Set([...(cuts.get(key) ?? []), ...earlier])].sort(inOrder));
    needy.set(key, (state) => withStory!({ log, key }, state));
  }
  return [...cuts].flatMap(([key, entries]) => {
    const [made, told] = [fold(log.track(key), entries), needy.get(key)];
    return told && made?.state && !log.get(made.id) ? { ...made, state: told(made.state) } : (made ?? []);
  });
}

/** A checkpoint names every writer that it covers, and so does the state that is stored beside it. */
function keptOf({ key, leader }: Track) {
  const { entries, size } = KEPT[kindOf(key)];
  const names = leader ? 2 * JSON.stringify([leader.runs, leader.edits]).length : 0;
  return { entries, size: Math.max(size - names / SLACK, size * LEAST) };
}

/** Checkpoints of the oldest history of those keys that have too much of it. The last entry always stays. */
export function trim(log: Log, keys: Iterable<Key>): Checkpoint[] {
  const cuts: Cuts = new Map();
  for (const key of keys) {
    const track = log.track(key);
    const kept = keptOf(track);
    const entries = track.moments.map(({ entry }) => entry);
    const excess = (slack: number) =>
      startOfLatest(entries, { entries: kept.entries * slack, size: kept.size * slack }, shareOf);
    const isUndoing = track.entries.findLast(({ role }) => role !== 'upkeep')?.of;
    if (entries.length > 1 && excess(isUndoing ? UNDOING_SLACK : SLACK) && log.isUnderstood)
      cuts.set(key, entries.slice(0, Math.min(excess(1), entries.length - 1)));
  }
  return compact(log, cuts);
}
