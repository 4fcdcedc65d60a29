// This browser's copies of tables.
import * as v from 'valibot';
import { randomId } from '../log/ids.js';
import { Log } from '../log/log.js';
import { isEntry, type LogRecord } from '../log/records.js';
import type { Writer } from '../log/writer.js';
import { parseStored, PREFIX, readStored, removeStored, storedKeys, writeStored } from './browser.js';
import { SavedLog } from './saved-log.js';
import { ownersLogOf, tableOf } from '../log/table-ids.js';
import type { SmallItems } from './small-items.js';

const BROWSER = `${PREFIX}browser`;
const COPY_ITEM = new RegExp(`^${PREFIX}table:(.+?):log:`);

/** What is stored of a table besides its records. The live script keeps its `pass`, and how much is `confirmed`. */
const itemOf = (what: 'seen' | 'pass' | 'confirmed', table: string) => `${PREFIX}${what}:${table}`;

/** A link's key is only `offered` until the server has said what it is worth. */
const passWithKey = v.union([v.object({ key: v.string() }), v.object({ offered: v.string() })]);

const ownersPass = v.object({ role: v.literal('owner') });

function pair(shared: Log, secrets: Log): Log {
  shared.secrets = secrets;
  secrets.shared = shared;
  return secrets;
}

export class TableCopies {
  readonly #open = new Map<string, SavedLog>();

  /** `opened` is called for each table when it is first wanted. */
  constructor(
    private readonly writer: Writer,
    private readonly items: SmallItems,
    private readonly opened: (id: string, log: Log) => void,
  ) {}

  /** Those that are stored, or open. */
  get ids(): string[] {
    const stored = storedKeys().flatMap((item) => COPY_ITEM.exec(item)?.[1] ?? []);
    return [...new Set([...this.#open.keys(), ...stored])];
  }

  get saved(): SavedLog[] {
    return [...this.#open.values()];
  }

  /** What a table's server has sent, and what was played here. */
  copyOf(id: string): SavedLog {
    const known = this.#open.get(id);
    if (known) return known;
    const log = new Log(this.writer);
    log.player = { by: this.#browserId };
    const copy = new SavedLog(log, `table:${id}:`);
    copy.load(storedKeys(), true);
    this.#open.set(id, copy);
    // The owner's notes stay secret on a page that has no live script too.
    if (id === tableOf(id) && v.is(ownersPass, this.#passOf(id))) this.secretsOf(id);
    this.opened(id, log);
    return copy;
  }

  /** The owner's log of a table that this browser owns. From then on it takes that table's secrets. */
  secretsOf(table: string): Log {
    return pair(this.copyOf(table).log, this.copyOf(ownersLogOf(table)).log);
  }

  /** Gives a table's copy to the id that it has been moved to, with any changes that are waiting. */
  move(from: string, to: string): void {
    const ids = this.ids;
    for (const [old, next] of [
      [from, to],
      [ownersLogOf(from), ownersLogOf(to)],
    ] as const) {
      if (!ids.includes(old)) continue;
      const { records } = this.copyOf(old).log;
      const { log } = this.copyOf(next);
      // There may be no room for both.
      this.remove(old);
      log.merge(records);
      this.#open.delete(old);
    }
  }

  /** Reads a table with all that this browser has of its owner's log, though it may have lost the owner's key. */
  readWhole(table: string, read: (log: Log) => void): void {
    const { log } = this.copyOf(table);
    const { secrets } = log;
    if (this.ids.includes(ownersLogOf(table))) log.secrets = this.copyOf(ownersLogOf(table)).log;
    try {
      read(log);
    } finally {
      log.secrets = secrets;
    }
  }

  /** Whether this browser has a record of a table. */
  has(id: string): boolean {
    return this.ids.includes(id) && !this.copyOf(id).isEmpty;
  }

  /** Empties both of a table's logs. The changes that are waiting are this browser's since the last that was confirmed. */
  empty(table: string, { keepsWaiting }: { keepsWaiting: boolean }): void {
    for (const id of this.ids.filter((each) => tableOf(each) === table)) {
      const copy = this.copyOf(id);
      const confirmed = Number(this.items.read(itemOf('confirmed', id)));
      const isWaiting = (record: LogRecord) =>
        isEntry(record) && copy.log.owns(record) && record.count > confirmed;
      copy.replace(copy.log.records.filter((record) => !(keepsWaiting && isWaiting(record))));
    }
  }

  idOf(log: Log): string | undefined {
    return [...this.#open].find(([, copy]) => copy.log === log)?.[0];
  }

  markSeen(id: string): void {
    writeStored(itemOf('seen', id), String(Date.now()));
  }

  /**
   * The tables that this browser has only watched, the longest unseen first. It has no key to them, has made no change
   * there that could be waiting, and none of the links in its `own` log leads to one.
   */
  watched(own: Log): string[] {
    const linked = new Set(own.tracksOf('link').map(({ state }) => state?.table));
    const stored = Map.groupBy(storedKeys(), (item) => COPY_ITEM.exec(item)?.[1]);
    const signature = `"by":${JSON.stringify(this.#browserId)}`;
    const wasPlayed = (id: string) => {
      const log = this.#open.get(id)?.log;
      return log
        ? log.records.some((record) => isEntry(record) && log.owns(record))
        : !!stored.get(id)?.some((item) => readStored(item)?.includes(signature));
    };
    const seenAt = (id: string) => Number(readStored(itemOf('seen', id))) || 0;
    return this.ids
      .filter((id) => !v.is(passWithKey, this.#passOf(id)) && !linked.has(id) && !wasPlayed(id))
      .sort((a, b) => seenAt(a) - seenAt(b));
  }

  /** Removes a watched table from storage. A page that shows it goes on doing so. */
  remove(id: string): void {
    this.#open.get(id)?.stopSaving();
    for (const item of storedKeys()) if (COPY_ITEM.exec(item)?.[1] === id) removeStored(item);
    for (const what of ['seen', 'pass', 'confirmed'] as const) this.items.remove(itemOf(what, id));
  }

  get #browserId(): string {
    const stored = this.items.read(BROWSER);
    const id = stored ?? randomId();
    if (!stored) this.items.write(BROWSER, id);
    return id;
  }

  #passOf(id: string): unknown {
    return parseStored(this.items.read(itemOf('pass', tableOf(id))));
  }
}
