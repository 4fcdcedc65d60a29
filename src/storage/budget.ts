// The host site shares our quota, so history gives way to it.
import type { Log } from '../log/log.js';
import type { Checkpoint, Key } from '../log/records.js';
import { shareOf } from '../log/trim.js';

/** The bytes that all our items together may take, while there is history to give up. */
export const BUDGET = 2_000_000;

/** What is freed beyond the excess, so that the next few changes need no more. */
export const HEADROOM = 200_000;

const historyOf = (log: Log) =>
  log.tracks.flatMap(({ key, moments }) => moments.map(({ entry }) => ({ key, entry })));

export const historySize = (log: Log) => historyOf(log).reduce((size, { entry }) => size + shareOf(entry), 0);

/** Checkpoints of about `size` characters of history, the oldest first across all sheets and scenes. */
export function oldestHistory(log: Log, size: number): Checkpoint[] {
  const cuts = new Map<Key, number>();
  for (const { key, entry } of historyOf(log).sort((a, b) => a.entry.count - b.entry.count)) {
    if (size <= 0) break;
    size -= shareOf(entry);
    cuts.set(key, (cuts.get(key) ?? 0) + 1);
  }
  return [...cuts].map(([key, length]) => log.track(key).checkpoint(length));
}
