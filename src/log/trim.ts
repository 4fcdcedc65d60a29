// How much history each thing keeps.
import type { Log, TrackOf } from './log.js';
import {
  kindOf,
  type Checkpoint,
  type Entry,
  type Key,
  type Kind,
  inOrder,
  keysOf,
  sceneAmong,
} from './records.js';
import type { Track } from './track.js';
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

/** It runs this far over for what a recap needs, and for Undo and Redo, which are entries too and must not cut what there is to redo. */
const MOST_SLACK = 4;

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

/** Where the latest entries that fit in some room begin. */
export function startOfLatest(entries: readonly Entry[], room: Room, measure = sizeOf): number {
  let start = entries.length;
  for (let size = 0; start > 0 && entries.length - start < room.entries; start--) {
    size += measure(entries[start - 1]!);
    if (size > room.size) break;
  }
  return start;
}

/** What a scene's state cannot do without yet. That includes its fighters' changes since, until they play elsewhere. */
function neededBy(log: Log, { key, state, moments }: TrackOf<'scene'>): Entry[] {
  const model = modelOf(key);
  const own = model.needs?.(moments, key) ?? [];
  const [first, last] = [own.at(0), own.at(-1)];
  if (!state || !first || !last) return [];
  const isElsewhere = (entry: Entry) =>
    inOrder(last, entry) < 0 && (entry.inScene ?? !!sceneAmong(keysOf(entry)));
  const ofSheets = (model.sheetsOf?.(state) ?? []).flatMap((sheet) => {
    const since = log.track(sheet as Key).entries.filter((entry) => inOrder(first, entry) < 0);
    const end = since.findIndex(isElsewhere);
    return end < 0 ? since : since.slice(0, end);
  });
  return [...own, ...ofSheets];
}

/** The entries that the recap of some fight is still told from. */
export const neededIn = (log: Log) => new Set(log.tracksOf('scene').flatMap((scene) => neededBy(log, scene)));

/** A checkpoint names every writer that it covers, and so does the state that is stored beside it. */
function keptOf({ key, leader }: Track) {
  const { entries, size } = KEPT[kindOf(key)];
  const names = leader ? 2 * JSON.stringify([leader.runs, leader.edits]).length : 0;
  return { entries, size: Math.max(size - names / SLACK, size * LEAST) };
}

/** A checkpoint of the oldest history, if there is too much of it. The last entry always stays. */
export function trim(log: Log, key: Key): Checkpoint | undefined {
  const track = log.track(key);
  const kept = keptOf(track);
  const entries = track.moments.map(({ entry }) => entry);
  const excess = (slack: number) =>
    startOfLatest(entries, { entries: kept.entries * slack, size: kept.size * slack }, shareOf);
  const isUndoing = track.entries.findLast(({ role }) => role !== 'upkeep')?.of;
  if (!excess(isUndoing ? MOST_SLACK : SLACK) || !log.isUnderstood) return undefined;
  const needed = neededIn(log);
  const firstNeeded = excess(MOST_SLACK) ? -1 : entries.findIndex((entry) => needed.has(entry));
  const cut = Math.min(excess(1), firstNeeded < 0 ? entries.length - 1 : firstNeeded);
  return cut ? track.checkpoint(cut) : undefined;
}
