// The host site shares our quota, so history gives way to it.
import type { Log } from '../log/log.js';
import { type Checkpoint, inOrder, type Entry } from '../log/records.js';
import { compact, shareOf, startOfLatest, type Cuts } from '../log/trim.js';
import { isChange } from '../log/undo-limits.js';

/** The bytes that all our items together may take, while there is history to give up. */
export const BUDGET = 2_000_000;

/** What is freed beyond the excess, so that the next few changes need no more. */
export const HEADROOM = 200_000;

const historyOf = (log: Log) =>
  log.tracks.flatMap(({ key, moments }) => moments.map(({ entry }) => ({ key, entry })));

export const historySize = (log: Log) => historyOf(log).reduce((size, { entry }) => size + shareOf(entry), 0);

/** The latest changes, which making room never takes: so many of them, in no more than so many characters. */
export const RECENT = { changes: 50, size: 200_000 };

/** Those changes, with every other entry since the first of them. */
export function recentIn(log: Log): Entry[] {
  const entries = [...new Set(historyOf(log).map(({ entry }) => entry))].sort(inOrder);
  const fitting = entries.slice(startOfLatest(entries, { entries: Infinity, size: RECENT.size }));
  const first = fitting.filter(isChange).at(-RECENT.changes);
  return first ? fitting.slice(fitting.indexOf(first)) : fitting;
}

/**
 * Checkpoints of about `size` characters of history, the oldest first across all sheets and scenes. They stop short of
 * the entry that is `spared`.
 */
export function oldestHistory(log: Log, size: number, spared?: Entry): Checkpoint[] {
  const cuts: Cuts = new Map();
  for (const { key, entry } of historyOf(log).sort((a, b) => inOrder(a.entry, b.entry))) {
    if (size <= 0 || entry === spared) break;
    size -= shareOf(entry);
    cuts.set(key, [...(cuts.get(key) ?? []), entry]);
  }
  return compact(log, cuts);
}
