import type { Log, News } from '../log/log.js';
import { isEntry, keysOf, type Key, type LogRecord } from '../log/records.js';
import { PREFIX, readStored, removeStored, storedKeys, writeStored } from './browser.js';
import { ItemIndex, type Item } from './item-index.js';
import { readStates, saveState, stateToAdopt } from './saved-states.js';
import { parseRecord, recallPictures, storeRecord } from './stored-records.js';

/** Another tab may have made a rival checkpoint at the same moment. It has this long to arrive before anything is deleted. */
const GRACE_MS = 3000;

export interface Unreadable {
  text: string;
  newer: boolean;
}

/**
 * Keeps a log in the browser's storage. Each record is an item of its own that never changes, so tabs need no lock:
 * no two of them write one key to record a change. An item is parsed only once the log is asked about a key that it names.
 */
export class SavedLog {
  readonly log: Log;
  readonly #records: string;
  /** The items that have not been parsed, and the saved states that have not been looked at. */
  readonly #index: ItemIndex;
  #states = new Map<string, string | null>();
  /** The keys that the log has been asked about. */
  #asked: Set<string> | 'all' = new Set();
  /** Saved states that have become checkpoints. Reading writes nothing, so they are stored with the next save. */
  readonly #adopted: LogRecord[] = [];
  #isSaving = true;
  /** The records that are in storage, by their item's key. */
  readonly #stored = new Map<string, LogRecord>();
  /** Those that could not be written yet. */
  readonly #unsaved = new Set<LogRecord>();
  /** Those that were in storage, and are to be written again. */
  readonly #vanished = new WeakSet<LogRecord>();
  /** Items that cannot be read. They are left untouched. */
  readonly #unreadable = new Map<string, Unreadable>();
  /** What other tabs have done to items, and is yet to be taken in. */
  readonly #arrived: [item: string, text: string | null][] = [];
  #pruning?: ReturnType<typeof setTimeout>;

  /** `space` keeps a table's items apart from the site's own. */
  constructor(log: Log, space = '') {
    this.log = log;
    this.#records = `${PREFIX}${space}log:`;
    this.#index = new ItemIndex(this.#records);
    log.source = {
      read: (key) => this.#ask(key),
      readCheckpoints: (key) => log.recall(this.#parse(this.#index.takeCheckpointsOf(key))),
      readRecord: (id) => {
        const key = this.#index.keyOf(id);
        if (key !== undefined) this.#ask(key);
      },
    };
    log.subscribe((news) => this.#keep(news));
  }

  /** Whether the log has no record. It parses none to find out. */
  get isEmpty(): boolean {
    return this.#index.isEmpty && this.log.isEmpty;
  }

  /** Whether a change has not been kept. */
  get isUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Whether every item could be read. */
  get isWhole(): boolean {
    this.#ask();
    return !this.#unreadable.size;
  }

  unreadableFor(key: Key): Unreadable[] {
    this.#ask(key);
    return [...this.#unreadable]
      .filter(([item]) => item.startsWith(`${this.#records}${key}|`))
      .map(([, each]) => each);
  }

  /**
   * Catches up with storage, given the keys of all its items. What has vanished from there is forgotten, unless the log
   * is `inUse`: it is then written again with the next change.
   */
  load(items: readonly string[], inUse: boolean): void {
    const missing = this.#missingFrom(items);
    const found = items.filter((item) => this.#isNew(item));
    if (found.length) recallPictures(items);
    for (const item of found) {
      const text = readStored(item);
      if (text !== null) this.#index.add(item, text);
    }
    this.log.writer.saw(this.#index.count);
    const asked = this.#asked === 'all' ? undefined : [...this.#asked];
    this.log.merge(
      this.#parse(asked ? asked.flatMap((key) => this.#index.takeFor(key)) : this.#index.take()),
    );
    this.#lose(missing, inUse);
    if (!this.#keepsStates || !(found.length || missing.length)) return;
    this.#states = readStates(items);
    this.log.append(this.#statesToAdopt(asked));
  }

  /** Reads again what it could not, once more models have come. */
  refold(items: readonly string[]): void {
    this.#unreadable.clear();
    this.log.refold();
    this.load(items, true);
    this.log.announceAll();
  }

  /** Lets go of all that it has read, and goes by storage as it is now. Only what was never stored is `kept`. */
  readAfresh(items: readonly string[], kept = this.#neverStored): void {
    this.#index.take();
    this.#states.clear();
    this.#arrived.length = this.#adopted.length = 0;
    this.log.drop(this.log.records);
    for (const each of [this.#stored, this.#unsaved, this.#unreadable]) each.clear();
    this.#asked = new Set();
    this.log.recall(kept);
    if (this.#isSaving) for (const record of kept) this.#unsaved.add(record);
    this.load(items, true);
    this.log.announceAll();
  }

  /** Gives the way back to how it is now, for writes that storage may not keep. */
  remember(): () => void {
    this.#catchUp();
    const isSaving = this.#isSaving;
    const kept = isSaving ? [...this.#unsaved] : this.log.records;
    return () => {
      this.#isSaving = isSaving;
      this.readAfresh(storedKeys(), kept);
    };
  }

  /** Takes in an item that another tab has written or removed. A burst of them is folded and drawn once. */
  follow(item: string, text: string | null): void {
    if (!item.startsWith(this.#records)) return;
    if (this.#arrived.push([item, text]) === 1) setTimeout(() => this.#catchUp());
  }

  /** Writes what is waiting, and tells whether it all went in. */
  save(): boolean {
    for (const record of this.#adopted.splice(0)) this.#unsaved.add(record);
    const changed = new Set([...this.#unsaved].flatMap(keysOf));
    for (const record of this.#unsaved) {
      const item = this.#itemOf(record);
      if (this.log.get(record.id) === record) {
        if (!storeRecord(item, record)) return false;
        this.#stored.set(item, record);
      }
      this.#unsaved.delete(record);
    }
    if (this.#keepsStates) for (const key of changed) saveState(this.log.track(key));
    return true;
  }

  /** No event tells a page that its own host has cleared the storage, so this looks for its oldest item. */
  saveIfCleared(): void {
    const [sample] = this.#stored.size ? this.#stored.keys() : this.#index.names;
    if (sample === undefined || readStored(sample) !== null) return;
    this.#lose(this.#missingFrom(storedKeys()), true);
    this.save();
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
    for (const record of this.#adopted.splice(0)) this.#unsaved.add(record);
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

  /** Goes on in memory alone, so that its items can be removed. A change that is made here stores it all again. */
  stopSaving(): void {
    this.#ask();
    this.#isSaving = false;
    this.#stored.clear();
    this.#unsaved.clear();
  }

  /** Takes records out of the log and out of storage, and puts others in. */
  replace(gone: readonly LogRecord[], added: readonly LogRecord[] = []): void {
    this.log.drop(gone);
    for (const record of gone) this.#unsaved.delete(record);
    this.prune();
    if (this.#keepsStates) for (const key of new Set(gone.flatMap(keysOf))) saveState(this.log.track(key));
    this.log.merge(added);
    this.log.announceAll();
  }

  get #neverStored(): LogRecord[] {
    return [...this.#unsaved].filter((record) => !this.#vanished.has(record));
  }

  /** A table's server keeps the states of its sheets. */
  get #keepsStates(): boolean {
    return !this.log.isTable;
  }

  /** Gives the log the records that name a key, or all of them. */
  #ask(key?: string): void {
    if (this.#asked === 'all' || (key !== undefined && this.#asked.has(key))) return;
    this.#asked = key === undefined ? 'all' : this.#asked.add(key);
    const records = this.#parse(key === undefined ? this.#index.take() : this.#index.takeFor(key));
    this.log.recall(records);
    const adopted = this.#statesToAdopt(key === undefined ? undefined : [key]);
    this.log.recall(adopted);
    this.#adopted.push(...adopted);
    this.#pruneAfter(records);
  }

  #statesToAdopt(keys: readonly string[] = [...this.#states.keys()]): LogRecord[] {
    return keys.flatMap((key) => {
      const text = this.#states.get(key);
      this.#states.delete(key);
      return (text && stateToAdopt(this.log, text)) || [];
    });
  }

  #catchUp(): void {
    const arrived = this.#arrived.splice(0);
    this.log.merge(this.#parse(arrived.filter((item): item is Item => item[1] !== null)));
    const removed = [...new Map(arrived)].flatMap(([item, text]) => (text === null ? item : []));
    this.#lose(
      removed.filter((item) => this.#stored.has(item) || this.#index.has(item)),
      true,
    );
  }

  #itemOf(record: LogRecord): string {
    return `${this.#records}${keysOf(record)[0]!}|${record.id}|${record.count}`;
  }

  #isNew(item: string): boolean {
    return (
      item.startsWith(this.#records) &&
      !this.#stored.has(item) &&
      !this.#unreadable.has(item) &&
      !this.#index.has(item)
    );
  }

  /** Those of its items that are not among the keys in storage. */
  #missingFrom(items: readonly string[]): string[] {
    const known = [...this.#stored.keys(), ...this.#index.names, ...this.#unreadable.keys()];
    const present = new Set(known.length ? items : []);
    return known.filter((item) => !present.has(item));
  }

  #parse(items: readonly Item[]): LogRecord[] {
    return items.flatMap(([item, text]) => (this.#isNew(item) && this.#read(item, text)) || []);
  }

  #read(item: string, text: string): LogRecord | undefined {
    const record = parseRecord(text);
    if (typeof record === 'string' || !this.log.accepts(record)) {
      this.#unreadable.set(item, { text, newer: record === 'newer' });
      return undefined;
    }
    // A record that this page has made too is kept as the one object.
    const own = this.log.get(record.id);
    this.#stored.set(item, own?.count === record.count ? own : record);
    return record;
  }

  #lose(items: string[], inUse: boolean): void {
    if (!inUse) this.#index.take(items);
    else if (items.some((item) => this.#index.has(item))) this.#ask();
    const records = items
      .flatMap((item) => this.#stored.get(item) ?? [])
      .filter((record) => this.log.get(record.id) === record);
    for (const item of items) {
      this.#stored.delete(item);
      this.#unreadable.delete(item);
    }
    if (inUse) this.log.prune(records);
    else this.log.drop(records);
    for (const record of records.filter((each) => this.log.get(each.id) === each)) {
      this.#unsaved.add(record);
      this.#vanished.add(record);
    }
  }

  #pruneAfter(records: readonly LogRecord[]): void {
    if (!records.every(isEntry)) this.#pruning ??= setTimeout(() => this.prune(), GRACE_MS);
  }

  #keep(news: News): void {
    this.#pruneAfter(news.records);
    if (!this.#isSaving && news.remote) return;
    const records = this.#isSaving ? news.records : this.log.records;
    this.#isSaving = true;
    // An entry that a table has refused is emptied, and is then stored in its own place.
    const fresh = records.filter((record) => this.#stored.get(this.#itemOf(record)) !== record);
    if (!fresh.length) return;
    this.saveIfCleared();
    for (const record of fresh) this.#unsaved.add(record);
    this.save();
  }
}
