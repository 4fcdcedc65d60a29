import type { Log, News } from '../campaign/log/log.js';
import { isEntry, keysOf, readRecord, type Key, type LogRecord } from '../campaign/log/records.js';
import { parseStored, PREFIX, readStored, removeStored, storedKeys, writeStored } from './browser.js';
import { saveState, statesToAdopt } from './saved-states.js';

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
    log.subscribe((news) => this.#keep(news));
  }

  /** Whether a change has not been kept. */
  get isUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Whether every item could be read. */
  get isWhole(): boolean {
    return !this.#unreadable.size;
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
    if (found.length && this.#keepsStates) this.log.append(statesToAdopt(this.log, items));
  }

  /** Takes in an item that another tab has written or removed. A burst of them is folded and drawn once. */
  follow(item: string, text: string | null): void {
    if (!item.startsWith(this.#records)) return;
    if (this.#arrived.push([item, text]) === 1) setTimeout(() => this.#catchUp());
  }

  /** Writes what is waiting, and tells whether it all went in. */
  save(): boolean {
    const changed = new Set([...this.#unsaved].flatMap(keysOf));
    for (const record of this.#unsaved) {
      const item = this.#itemOf(record);
      if (this.log.get(record.id) === record) {
        if (!writeStored(item, JSON.stringify(record))) return false;
        this.#stored.set(item, record);
      }
      this.#unsaved.delete(record);
    }
    if (this.#keepsStates) for (const key of changed) saveState(this.log.track(key));
    return true;
  }

  /** Writes what is waiting in the room of some items. Unless it all goes in, storage is left as it was. */
  saveInPlaceOf(items: readonly string[]): boolean {
    const texts = items.map((item) => [item, readStored(item)] as const);
    const waiting = [...this.#unsaved];
    for (const item of items) removeStored(item);
    if (this.save()) return true;
    for (const record of waiting) {
      if (this.#stored.delete(this.#itemOf(record))) removeStored(this.#itemOf(record));
      this.#unsaved.add(record);
    }
    for (const [item, text] of texts) if (text !== null) writeStored(item, text);
    return false;
  }

  /** Deletes what checkpoints have made needless, provided that those can be stored. */
  prune(): void {
    this.#catchUp();
    clearTimeout(this.#pruning);
    this.#pruning = undefined;
    const pruned = this.log.prune();
    for (const record of pruned) this.#unsaved.delete(record);
    const needless = [...this.#stored].flatMap(([item, record]) =>
      this.log.get(record.id) === record ? [] : item,
    );
    if ([...this.#unsaved].every(isEntry)) needless.forEach(removeStored);
    else if (!this.saveInPlaceOf(needless)) return;
    for (const item of needless) this.#stored.delete(item);
    // What was deleted while the storage was full would come back from its state.
    for (const key of new Set(pruned.flatMap(keysOf)))
      if (this.#keepsStates && !this.log.state(key)) saveState(this.log.track(key));
  }

  /** A table's server keeps the states of its sheets. */
  get #keepsStates(): boolean {
    return !this.log.player;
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
    if (inUse) this.log.prune(records);
    else this.log.drop(records);
    for (const record of records) if (this.log.get(record.id) === record) this.#unsaved.add(record);
  }

  /** No event tells a page that its own host has cleared the storage, so it looks for one of its items. */
  #noticeClearing(): void {
    const [sample] = this.#stored.keys();
    if (sample === undefined || readStored(sample) !== null) return;
    const present = new Set(storedKeys());
    this.#lose(
      [...this.#stored.keys()].filter((item) => !present.has(item)),
      true,
    );
  }

  #keep({ records }: News): void {
    if (!records.every(isEntry)) this.#pruning ??= setTimeout(() => this.prune(), GRACE_MS);
    const fresh = records.filter((record) => !this.#stored.has(this.#itemOf(record)));
    if (!fresh.length) return;
    this.#noticeClearing();
    for (const record of fresh) this.#unsaved.add(record);
    this.save();
  }
}
