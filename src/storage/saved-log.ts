import { changesHeld } from '../campaign/log/checkpoints.js';
import type { Log, News } from '../campaign/log/log.js';
import {
  isEntry,
  keysOf,
  kindOf,
  readRecord,
  RULES_VERSION,
  type Checkpoint,
  type Key,
  type LogRecord,
} from '../campaign/log/records.js';
import { parseStored, PREFIX, readStored, removeStored, writeStored } from './browser.js';

/** Another tab may have made a rival checkpoint at the same moment. It has this long to arrive before anything is deleted. */
const GRACE_MS = 3000;

export interface Unreadable {
  text: string;
  newer: boolean;
}

/**
 * Keeps a log in the browser's storage. Each record is an item of its own that never changes, so tabs need no lock:
 * no two of them write one key to record a change.
 */
export class SavedLog {
  readonly log: Log;
  readonly #records: string;
  readonly #states: string;
  /** The records that are in storage, by their item's key. */
  readonly #stored = new Map<string, LogRecord>();
  /** Those that could not be written yet. */
  readonly #unsaved = new Set<LogRecord>();
  /** Items that cannot be read. They are left untouched. */
  readonly #unreadable = new Map<string, Unreadable>();
  /** What other tabs have done to items, and is yet to be taken in. */
  readonly #arrived: [item: string, text: string | null][] = [];
  #pruning?: ReturnType<typeof setTimeout>;

  /** `space` keeps a table's items apart from the site's own. */
  constructor(log: Log, space = '') {
    this.log = log;
    this.#records = `${PREFIX}${space}log:`;
    this.#states = `${PREFIX}${space}state:`;
    log.subscribe((news) => this.#keep(news));
  }

  /** Whether a change has not been kept. */
  get isUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  unreadableFor(key: Key): Unreadable[] {
    return [...this.#unreadable]
      .filter(([item]) => item.startsWith(`${this.#records}${key}|`))
      .map(([, each]) => each);
  }

  /**
   * Catches up with storage, given the keys of all its items. What has vanished from there is forgotten, unless the log
   * is `inUse`: it is then written again with the next change.
   */
  load(items: readonly string[], inUse: boolean): void {
    const present = new Set(items);
    for (const item of this.#unreadable.keys()) if (!present.has(item)) this.#unreadable.delete(item);
    const missing = [...this.#stored.keys()].filter((item) => !present.has(item));
    const found = items.flatMap((item) => this.#read(item) ?? []);
    this.log.merge(found);
    this.#lose(missing, inUse);
    if (found.length) this.#adoptStates(items);
  }

  /** Takes in an item that another tab has written or removed. A burst of them is folded and drawn once. */
  follow(item: string, text: string | null): void {
    if (!item.startsWith(this.#records)) return;
    if (this.#arrived.push([item, text]) === 1) setTimeout(() => this.#catchUp());
  }

  /** Writes what is waiting, and tells whether it all went in. */
  save(): boolean {
    for (const record of this.#unsaved) {
      const item = this.#itemOf(record);
      if (this.log.get(record.id) === record) {
        if (!writeStored(item, JSON.stringify(record))) return false;
        this.#stored.set(item, record);
      }
      this.#unsaved.delete(record);
    }
    return true;
  }

  /** Takes records out of storage again, and leaves them waiting. */
  unsave(records: readonly LogRecord[]): void {
    for (const record of records) {
      removeStored(this.#itemOf(record));
      this.#stored.delete(this.#itemOf(record));
      this.#unsaved.add(record);
    }
  }

  /** Deletes what checkpoints have made needless, provided that those are safely stored. */
  prune(): void {
    this.#catchUp();
    clearTimeout(this.#pruning);
    this.#pruning = undefined;
    if ([...this.#unsaved].some((record) => !isEntry(record))) return;
    for (const record of this.log.prune()) this.#unsaved.delete(record);
    for (const [item, record] of this.#stored) {
      if (this.log.get(record.id) === record) continue;
      removeStored(item);
      this.#stored.delete(item);
    }
  }

  #catchUp(): void {
    const arrived = this.#arrived.splice(0);
    this.log.merge(arrived.flatMap(([item, text]) => (text !== null && this.#read(item, text)) || []));
    const removed = [...new Map(arrived)].flatMap(([item, text]) => (text === null ? item : []));
    this.#lose(
      removed.filter((item) => this.#stored.has(item)),
      true,
    );
  }

  #itemOf(record: LogRecord): string {
    return `${this.#records}${keysOf(record)[0]!}|${record.id}|${record.count}`;
  }

  #read(item: string, text?: string): LogRecord | undefined {
    if (!item.startsWith(this.#records) || this.#stored.has(item) || this.#unreadable.has(item))
      return undefined;
    text ??= readStored(item) ?? undefined;
    if (text === undefined) return undefined;
    const record = readRecord(parseStored(text));
    if (typeof record === 'string' || !(isEntry(record) || this.log.track(record.key).accepts(record))) {
      this.#unreadable.set(item, { text, newer: record === 'newer' });
      return undefined;
    }
    // A record that this page has made too is kept as the one object.
    const own = this.log.get(record.id);
    this.#stored.set(item, own?.count === record.count ? own : record);
    return record;
  }

  #lose(items: string[], inUse: boolean): void {
    const records = items
      .map((item) => this.#stored.get(item)!)
      .filter((record) => this.log.get(record.id) === record);
    for (const item of items) this.#stored.delete(item);
    const needed = new Set(inUse ? records.filter((record) => !this.log.canSpare(record)) : []);
    for (const record of needed) this.#unsaved.add(record);
    this.log.drop(records.filter((record) => !needed.has(record)));
  }

  #keep({ records }: News): void {
    const fresh = records.filter((record) => !this.#stored.has(this.#itemOf(record)));
    for (const record of fresh) this.#unsaved.add(record);
    const keys = new Set(fresh.flatMap(keysOf));
    // A state that has no history after it gives its room to the checkpoint.
    for (const key of keys) if (!this.log.track(key).moments.length) removeStored(this.#states + key);
    if (fresh.length && this.save()) for (const key of keys) this.#saveState(key);
    if (!records.every(isEntry)) this.#pruning ??= setTimeout(() => this.prune(), GRACE_MS);
  }

  /** The folded state is kept beside the entries, for a later version whose rules would read them otherwise. */
  #saveState(key: Key): void {
    const track = this.log.track(key);
    if (this.log.player || !track.moments.length || !['sheet', 'scene'].includes(kindOf(key))) return;
    if (!writeStored(this.#states + key, JSON.stringify(track.checkpoint())))
      removeStored(this.#states + key);
  }

  /** Makes a checkpoint of each saved state that is from older rules, or that holds changes which can no longer be read. */
  #adoptStates(items: readonly string[]): void {
    const adopted = items
      .filter((item) => item.startsWith(this.#states))
      .flatMap((item): Checkpoint[] => {
        const state = readRecord(parseStored(readStored(item)));
        if (typeof state === 'string' || isEntry(state)) return [];
        const { leader, entries } = this.log.track(state.key);
        const held = leader ? changesHeld(leader, entries) : entries.length;
        return state.rules < RULES_VERSION || changesHeld(state, entries) > held ? [state] : [];
      });
    this.log.append(adopted);
  }
}
