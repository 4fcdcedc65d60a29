// How much history each thing keeps.
import type { Log } from './log.js';
import { kindOf, type Checkpoint, type Entry, type Key, type Kind } from './records.js';
import type { Track } from './track.js';

/** The entries that are kept, and the characters that they may take up. */
const KEPT: Record<Kind, { entries: number; size: number }> = {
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

/** Undo and Redo are entries too. Cutting for them would take away what there is to redo, so there is room for all of both. */
const SLACK_WHILE_UNDOING = 4;

/** History gives way to a checkpoint that grows, down to this part of its size. */
const LEAST = 0.3;

const sizes = new WeakMap<Entry, number>();

/** One key's share of the room that an entry takes in storage. */
export function shareOf(entry: Entry): number {
  const size = sizes.get(entry) ?? (JSON.stringify(entry).length + 60) / Object.keys(entry.parts).length;
  sizes.set(entry, size);
  return size;
}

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
  const shares = track.moments.map(({ entry }) => shareOf(entry));
  let size = shares.reduce((sum, share) => sum + share, 0);
  const isUndoing = track.entries.findLast(({ role }) => role !== 'upkeep')?.of;
  const slack = isUndoing ? SLACK_WHILE_UNDOING : SLACK;
  if (shares.length <= kept.entries * slack && size <= kept.size * slack) return undefined;
  let cut = 0;
  while (cut < shares.length - 1 && (shares.length - cut > kept.entries || size > kept.size))
    size -= shares[cut++]!;
  return cut ? track.checkpoint(cut) : undefined;
}
