import { Log } from '../log/log.js';
import { isEntry, keysOf, readRecord, type Key, type LogRecord } from '../log/records.js';
import { trim } from '../log/trim.js';
import { Writer } from '../log/writer.js';
import { afterPaint } from './after-paint.js';
import {
  measure,
  parseStored,
  PREFIX,
  readStored,
  storedKeys,
  isBlocked,
  REWRITTEN,
  UNDER_WAY,
  writeAllOrNone,
} from './browser.js';
import { Room } from './room.js';
import { tidyPictures } from './stored-records.js';
import { SavedLog, type Unreadable } from './saved-log.js';
import { sweep } from '../log/sweep.js';
import { TableCopies } from './table-copies.js';
import { tableOf } from '../log/table-ids.js';
import { modelChanges } from '../log/models.js';
import { SmallItems } from './small-items.js';
import { RulesError } from '../rules/errors.js';

const ALONE = `${PREFIX}alone:`;
const MOVED = `${PREFIX}moved:`;

/** Takes those of the stored items that have an old format into a log, and gives the text of any that are left. */
type Migration = (saved: SavedLog, items: readonly string[], site: Site) => Map<string, string>;

let migrate: Migration = () => new Map();

/** Whether storage has an item that needs a migration. */
export const hasOldItems = () =>
  storedKeys().some((item) => /^(sheet|scene|restored):/.test(item.slice(PREFIX.length)));

/** Call it before the site is opened, if it may have old items. */
export function useMigration(migration: Migration): void {
  migrate = migration;
}

/** All that this browser holds for the site: its own log, and a copy of each table's. */
export class Site {
  /** Every log of one page load shares its writer, so that their entries have one order. */
  readonly writer = new Writer();
  readonly log = new Log(this.writer);
  /** Set by the live script, which says of each table whether this browser may write to it. */
  onTable?: (id: string, log: Log) => void;
  readonly #saved = new SavedLog(this.log);
  readonly items = new SmallItems();
  readonly copies = new TableCopies(this.writer, this.items, (id, log) => {
    log.subscribe(() => this.makeRoom());
    if (id === tableOf(id)) this.onTable?.(id, log);
  });
  readonly #room = new Room(this.#saved, this.copies, (spared) => this.#sweep(spared));
  /** The tables that this page has shown. */
  readonly #seen = new Set<string>();
  /** Items of format 1 that cannot be read. */
  #unmigrated = new Map<string, string>();
  /** What storage said of its last rewriting, when this page last read it. */
  #rewritten?: string | null;
  #isBeingRewritten = false;
  #users = 0;
  #isFresh = false;
  #hasLoaded = false;
  #isTidying = false;
  /** Set until the first tidying, after the first paint and any models that it waits for. What changes meanwhile is no leftover of an earlier visit. */
  #starting?: { cancel(): void; changed: Set<Key>; isPlayed?: boolean; isWaiting?: boolean };

  constructor() {
    this.log.subscribe(({ records, keys, remote }) => {
      for (const key of keys) this.#starting?.changed.add(key);
      if (remote) return;
      const entries = records.filter(isEntry);
      // Opening a page writes little, but a script may play any amount before the first paint.
      if (this.#starting) this.#starting.isPlayed ||= entries.some(({ role }) => role === 'gesture');
      this.makeRoom(entries.flatMap(keysOf));
    });
    addEventListener('storage', ({ key, newValue }) => this.#follow(key, newValue));
    modelChanges.subscribe(() => this.#hasLoaded && this.#readAgain());
    // A page that comes back from the browser's cache has heard of nothing meanwhile.
    addEventListener('pageshow', ({ persisted }) => persisted && this.#hasLoaded && this.#load());
  }

  /** The copy of each table that this browser has, by id. */
  get tables(): Map<string, Log> {
    return new Map(this.copies.ids.map((id) => [id, this.table(id)]));
  }

  /** Call it before using a log, and the result when done. The first user in a task brings the logs up to date. */
  use(): () => void {
    if (!this.#isFresh) this.#load();
    if (this.#users++ === 0) this.#starting ??= { cancel: afterPaint(() => this.tidy()), changed: new Set() };
    return () => {
      if (--this.#users > 0) return;
      this.#isFresh = false;
      this.#starting?.cancel();
      this.#starting = undefined;
    };
  }

  /** Reads storage, unless that has been done. */
  open(): void {
    if (!this.#hasLoaded) this.#load();
  }

  /** Prunes, sweeps and keeps to the budget. That reads everything, so a page does it after its first paint. */
  tidy(): void {
    const starting = this.#starting;
    starting?.cancel();
    if (!this.log.isUnderstood) {
      if (starting) starting.isWaiting = true;
      return;
    }
    this.#starting = undefined;
    this.#housekeep(() => {
      // Storage has just been read, so no rival checkpoint is on its way. A reader may never stay until the grace is over.
      for (const saved of this.#all) saved.prune();
      this.#sweep(starting?.changed);
      tidyPictures();
    });
    this.makeRoom();
  }

  /** This browser's copy of a table's log, which is kept in step with its server. Only that makes its checkpoints. */
  table(id: string): Log {
    return this.copies.copyOf(id).log;
  }

  /** The owner's log of a table that this browser owns. */
  secretsOf(table: string): Log {
    return this.copies.secretsOf(table);
  }

  /** The id that a table has now, as far as this browser has been told of its moves. */
  idNow(table: string): string {
    const next = this.items.read(MOVED + table);
    return next ? this.idNow(next) : table;
  }

  /** Follows a table to its new id, on every page. */
  move(from: string, to: string): void {
    if (this.idNow(from) !== from || this.idNow(to) === from) return;
    this.items.write(MOVED + from, to);
    this.copies.move(from, to);
    this.setAlone(from, undefined);
  }

  /** The ids that a table had before it was moved. */
  formerIds(table: string): string[] {
    return this.items.namesAfter(MOVED).filter((id) => this.idNow(id) === table);
  }

  /** The log that a table's sheets are played in: the browser's own, once it has left the table to go on alone. */
  playedAt(named: string): Log {
    const table = this.idNow(named);
    if (this.isAlone(table)) return this.log;
    if (!this.#seen.has(table)) afterPaint(() => this.copies.markSeen(table));
    this.#seen.add(table);
    return this.table(table);
  }

  isAlone(table: string): boolean {
    return this.noteOnLeaving(table) !== null;
  }

  /** What this browser noted when it left a table to go on alone, if it has. */
  noteOnLeaving(table: string): string | null {
    return this.items.read(ALONE + this.idNow(tableOf(table)));
  }

  get leftTables(): string[] {
    return this.items.namesAfter(ALONE);
  }

  /** With no `note`, the browser is back at the table. */
  setAlone(table: string, note: string | undefined): void {
    if (note === undefined) this.items.remove(ALONE + table);
    else this.items.write(ALONE + table, note);
  }

  /**
   * Does work that moves or replaces much at once. Storage never holds the old beside the new, and the work ends with
   * everything saved, or with everything as it was.
   * @throws RulesError `no-room`
   */
  allOrNothing<T>(work: () => T): T {
    if (this.#isTidying || isBlocked()) return work();
    this.open();
    const waysBack = [this.items, ...this.copies.ids.map((id) => this.copies.copyOf(id)), this.#saved].map(
      (each) => each.remember(),
    );
    let result!: T;
    const workAndTidy = () => {
      result = work();
      this.#room.settle();
    };
    this.#housekeep(() => {
      try {
        if (!writeAllOrNone(workAndTidy, () => this.#room.makeMost())) throw new RulesError('no-room', '');
        this.#rewritten = readStored(REWRITTEN);
      } catch (error) {
        for (const goBack of waysBack) goBack();
        throw error;
      }
    });
    return result;
  }

  /** Takes records out of the browser's own log for good, and puts others in. It belongs in `allOrNothing`. */
  replace(gone: readonly LogRecord[], added: readonly LogRecord[]): void {
    this.#saved.replace(gone, added);
  }

  /** The log of the table that an element's `table` names. Without the live script that attribute does nothing. */
  tableNamed(id: string): Log | undefined {
    return id && this.onTable && !this.isAlone(id) ? this.playedAt(id) : undefined;
  }

  /** The id of the table that a log is of, if it is of one. */
  idOfTable(log: Log): string | undefined {
    const id = this.copies.idOf(log);
    return id && tableOf(id);
  }

  /** Whether a change to a log has not been kept. */
  isUnsaved(log: Log): boolean {
    const isUnsaved = this.#all.some((saved) => saved.log === log && saved.isUnsaved);
    // Someone who only watches has nothing to lose when another tab lets their copy go.
    return isUnsaved && (!log.readonly || log.records.some((record) => isEntry(record) && log.owns(record)));
  }

  /** What is stored for a sheet or scene and cannot be read. `format1Prefix` starts the keys that format 1 gave it. */
  unreadable(log: Log, key: Key, format1Prefix: string): Unreadable[] {
    const old = [...this.#unmigrated].filter(
      ([item]) => item === PREFIX + key || item.startsWith(`${PREFIX}${format1Prefix}|`),
    );
    // What a table's players send is the server's to keep.
    const changes = log === this.log ? log.track(key).unreadable : [];
    return [
      ...changes.map((change) => ({ text: JSON.stringify(change), newer: false })),
      ...this.#all.flatMap((saved) => (saved.log === log ? saved.unreadableFor(key) : [])),
      ...old.map(([, text]) => ({ text, newer: readRecord(parseStored(text)) === 'newer' })),
    ];
  }

  get #all(): SavedLog[] {
    return [this.#saved, ...this.copies.saved];
  }

  /** Takes in what another tab has done to an item or, with no `key`, that it has cleared the storage. */
  #follow(key: string | null, text: string | null): void {
    if (key !== null && !key.startsWith(PREFIX)) return;
    if (key !== null) {
      measure(key, text);
      this.items.forget(key);
    }
    if (key === null || key === REWRITTEN) {
      this.#isBeingRewritten = text === UNDER_WAY;
      if (!this.#isBeingRewritten && this.#hasLoaded) this.#load();
    } else if (!this.#isBeingRewritten)
      for (const saved of this.#hasLoaded ? this.#all : this.copies.saved) saved.follow(key, text);
  }

  #load(): void {
    this.#isFresh = true;
    queueMicrotask(() => (this.#isFresh = false));
    this.#hasLoaded = true;
    this.#housekeep(() => {
      const items = storedKeys();
      const rewritten = readStored(REWRITTEN);
      const isRewritten =
        this.#rewritten !== undefined && rewritten !== null && rewritten !== this.#rewritten;
      this.#rewritten = rewritten;
      if (isRewritten || !this.#users) this.items.forget();
      for (const saved of this.#all) {
        // A table that is still shown keeps what it has been sent, which its server would not send again.
        const table = this.copies.idOf(saved.log);
        if (isRewritten && (!table || this.isAlone(table))) saved.readAfresh(items);
        else saved.load(items, this.#users > 0);
      }
      this.#unmigrated = migrate(this.#saved, items, this);
    });
  }

  /** Takes in what the page had no model for, and does the tidying that had to wait. */
  #readAgain(): void {
    this.#housekeep(() => {
      for (const saved of this.#all) saved.refold(storedKeys());
    });
    this.#load();
    if (this.#starting?.isWaiting) this.tidy();
    this.makeRoom();
  }

  /** Housekeeping adds records too, and those set off no more of it. */
  #housekeep(work: () => void): void {
    if (this.#isTidying) return;
    this.#isTidying = true;
    try {
      work();
    } finally {
      this.#isTidying = false;
    }
  }

  /** Trims the history of what has `changed`, and keeps to the budget. */
  makeRoom(changed: readonly Key[] = []): void {
    this.#housekeep(() => {
      this.log.append(trim(this.log, changed));
      if (!this.#isBeingRewritten) for (const saved of this.#all) saved.saveIfCleared();
      this.#room.makeForUnsaved();
      this.items.save();
      if (this.#hasLoaded && (!this.#starting || this.#starting.isPlayed)) this.#room.keepToBudget();
    });
  }

  #sweep(spared?: Iterable<Key>): void {
    const hasUnreadScene = [...this.#unmigrated.keys()].some((item) => item.startsWith(`${PREFIX}scene:`));
    this.log.append(sweep(this.log, this.#saved.isWhole && !hasUnreadScene, spared));
  }
}

let opened: Site | undefined;

/** The one site of this page. It is opened when it is first wanted, so that a server can import the elements. */
export const site = () => (opened ??= new Site());
