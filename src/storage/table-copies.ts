// This browser's copies of tables.
import * as v from 'valibot';
import { randomId } from '../log/ids.js';
import { Log } from '../log/log.js';
import { isEntry } from '../log/records.js';
import type { Writer } from '../log/writer.js';
import { Listeners } from '../log/listeners.js';
import { parseStored, PREFIX, readStored, removeStored, storedKeys, writeStored } from './browser.js';
import { SavedLog } from './saved-log.js';
import { ownersLogOf, tableOf } from '../log/table-ids.js';

const BROWSER = `${PREFIX}browser`;
const COPY_ITEM = new RegExp(`^${PREFIX}(?:table|restored):(.+?):log:`);

/** What is stored of a table besides its records. The live script keeps its `pass`, and how much is `confirmed`. */
const itemOf = (what: 'seen' | 'pass' | 'confirmed', table: string) => `${PREFIX}${what}:${table}`;

/** A link's key is only `offered` until the server has said what it is worth. */
const passWithKey = v.union([v.object({ key: v.string() }), v.object({ offered: v.string() })]);

const passOf = (id: string) => parseStored(readStored(itemOf('pass', tableOf(id))));

const hasKey = (id: string) => v.is(passWithKey, passOf(id));

const isOwner = (id: string) => v.is(v.object({ role: v.literal('owner') }), passOf(id));

function pair(shared: Log, secrets: Log): Log {
  shared.secrets = secrets;
  secrets.shared = shared;
  return secrets;
}

function browserId(): string {
  const stored = readStored(BROWSER);
  const id = stored ?? randomId();
  if (!stored) writeStored(BROWSER, id);
  return id;
}

export interface Copy {
  /** What the table's server has sent, and what was played here. Only this is ever sent to the server. */
  live: SavedLog;
  /** What a backup held. It stands in until the server has been heard from, and cannot be played in. */
  restored: SavedLog;
}

export class TableCopies {
  /** Hears when a table comes to be shown from its other log. */
  readonly swaps = new Listeners();
  readonly #open = new Map<string, Copy>();

  /** `opened` is called for each table when it is first wanted. */
  constructor(
    private readonly writer: Writer,
    private readonly opened: (id: string, log: Log) => void,
  ) {}

  /** Those that are stored, or open. */
  get ids(): string[] {
    const stored = storedKeys().flatMap((item) => COPY_ITEM.exec(item)?.[1] ?? []);
    return [...new Set([...this.#open.keys(), ...stored])];
  }

  get saved(): SavedLog[] {
    return [...this.#open.values()].flatMap(({ live, restored }) => [live, restored]);
  }

  copyOf(id: string): Copy {
    const known = this.#open.get(id);
    if (known) return known;
    const items = storedKeys();
    const open = (space: string) => {
      const log = new Log(this.writer);
      log.player = { by: browserId() };
      const saved = new SavedLog(log, `${space}:${id}:`);
      saved.load(items, true);
      return saved;
    };
    const copy = { live: open('table'), restored: open('restored') };
    copy.restored.log.readonly = true;
    copy.live.log.subscribe(({ records }) => {
      if (!records.length || copy.restored.isEmpty) return;
      copy.restored.clear();
      this.swaps.notify();
    });
    copy.restored.log.subscribe(() => this.swaps.notify());
    this.#open.set(id, copy);
    if (id !== tableOf(id)) pair(this.copyOf(tableOf(id)).restored.log, copy.restored.log);
    // The owner's notes stay secret on a page that has no live script too.
    else if (isOwner(id)) this.secretsOf(id);
    else if (items.some((item) => COPY_ITEM.exec(item)?.[1] === ownersLogOf(id)))
      this.copyOf(ownersLogOf(id));
    this.opened(id, copy.live.log);
    return copy;
  }

  /** The owner's log of a table that this browser owns. From then on it takes that table's secrets. */
  secretsOf(table: string): Log {
    return pair(this.copyOf(table).live.log, this.copyOf(ownersLogOf(table)).live.log);
  }

  /** Gives a table's copy to the id that it has been moved to, with any changes that are waiting. */
  move(from: string, to: string): void {
    const ids = this.ids;
    for (const [old, next] of [
      [from, to],
      [ownersLogOf(from), ownersLogOf(to)],
    ] as const) {
      if (!ids.includes(old)) continue;
      const { records } = this.copyOf(old).live.log;
      const { live } = this.copyOf(next);
      // There may be no room for both.
      this.remove(old);
      live.log.merge(records);
      this.#open.delete(old);
    }
  }

  /** The log that a table's sheets are shown from. */
  shown(id: string): Log {
    const { live, restored } = this.copyOf(id);
    return (live.isEmpty && !restored.isEmpty ? restored : live).log;
  }

  /**
   * Reads a table with all that this browser has of its owner's log. Without the owner's key that is a backup's copy,
   * which is otherwise kept apart from what the server sends.
   */
  readWhole(table: string, read: (log: Log) => void): void {
    const log = this.shown(table);
    const { secrets } = log;
    if (this.ids.includes(ownersLogOf(table))) log.secrets = this.shown(ownersLogOf(table));
    try {
      read(log);
    } finally {
      log.secrets = secrets;
    }
  }

  isEmpty(id: string): boolean {
    const { live, restored } = this.copyOf(id);
    return live.isEmpty && restored.isEmpty;
  }

  /** Keeps a backup's copy of a table, unless this browser has its own. Tells whether that added anything. */
  restore(id: string, copy: Log): boolean {
    const {
      live,
      restored: { log },
    } = this.copyOf(id);
    const lacking = live.isEmpty
      ? copy.records.filter((record) => !log.get(record.id) && !log.canSpare(record))
      : [];
    log.merge(lacking);
    return lacking.length > 0;
  }

  idOf(log: Log): string | undefined {
    return [...this.#open].find(([, { live, restored }]) => live.log === log || restored.log === log)?.[0];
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
    const signature = `"by":${JSON.stringify(browserId())}`;
    const wasPlayed = (id: string) => {
      const log = this.#open.get(id)?.live.log;
      return log
        ? log.records.some((record) => isEntry(record) && log.owns(record))
        : !!stored.get(id)?.some((item) => readStored(item)?.includes(signature));
    };
    const seenAt = (id: string) => Number(readStored(itemOf('seen', id))) || 0;
    return this.ids
      .filter((id) => !hasKey(id) && !linked.has(id) && !wasPlayed(id))
      .sort((a, b) => seenAt(a) - seenAt(b));
  }

  /** Removes a watched table from storage. A page that shows it goes on doing so. */
  remove(id: string): void {
    const copy = this.#open.get(id);
    for (const saved of copy ? [copy.live, copy.restored] : []) saved.stopSaving();
    for (const item of storedKeys()) if (COPY_ITEM.exec(item)?.[1] === id) removeStored(item);
    for (const what of ['seen', 'pass', 'confirmed'] as const) removeStored(itemOf(what, id));
  }
}
