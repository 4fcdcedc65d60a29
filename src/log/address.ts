import type { Log } from './log.js';
import type { Key, Kind } from './records.js';

/** One thing, in the log that keeps it. */
export interface Address<K extends Kind = Kind> {
  readonly log: Log;
  readonly key: Key<K>;
}

export const isAt = (a: Address, b: Address) => a.log === b.log && a.key === b.key;
