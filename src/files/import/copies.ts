// Copies of logs, and of what is shown from them, that are saved nowhere.
import type { Address } from '../../log/address.js';
import type { Shown } from '../../log/links.js';
import { Log } from '../../log/log.js';
import { MAX_COUNT, type Key, type Kind, type LogRecord } from '../../log/records.js';
import { Writer } from '../../log/writer.js';
import type { Showing } from '../../sheet/playable.js';

export class Copies {
  /** The keys that have been written to in any of the copies. */
  readonly written = new Set<Key>();
  readonly #copies = new Map<Log, Log>();
  readonly #writer = new Writer();

  constructor() {
    // What is written to a copy comes after even the records that it has not read yet.
    this.#writer.saw(Math.floor(MAX_COUNT / 2));
  }

  /** The copy of a log. It reads only what it is asked about, so it costs little however large the log is. */
  log(original: Log): Log {
    const known = this.#copies.get(original);
    if (known) return known;
    const copy = new Log(this.#writer);
    this.#copies.set(original, copy);
    copy.player = original.player;
    copy.readonly = original.readonly;
    copy.secrets = original.secrets && this.log(original.secrets);
    copy.shared = original.shared && this.log(original.shared);
    copy.source = sourceIn(original, copy);
    copy.subscribe(({ keys }) => {
      for (const key of keys) this.written.add(key);
    });
    return copy;
  }

  get originals(): Log[] {
    return [...this.#copies.keys()];
  }

  originalOf(copy: Log): Log {
    return [...this.#copies].find(([, each]) => each === copy)![0];
  }

  address<K extends Kind>({ log, key }: Address<K>): Address<K> {
    return { log: this.log(log), key };
  }

  /** The page's store is left behind, as it writes to the real logs. */
  showing<K extends Shown, Options extends Showing<K>>(showing: Options & Showing<K>): Options {
    const { links, table } = showing;
    return {
      ...showing,
      store: undefined,
      links: links?.map((link) => this.address(link)),
      table: table && { ...table, own: this.address(table.own) },
    };
  }
}

function sourceIn(original: Log, copy: Log): NonNullable<Log['source']> {
  const asked = new Set<Key | undefined>();
  const given = new Set<LogRecord>();
  const give = (records: LogRecord[]) => {
    const fresh = records.filter((record) => !given.has(record));
    for (const record of fresh) given.add(record);
    copy.recall(fresh);
  };
  const read = (key?: Key) => {
    if (asked.has(key) || asked.has(undefined)) return;
    asked.add(key);
    const track = key && original.track(key);
    give(track ? [...track.checkpoints, ...track.entries] : original.records);
  };
  return { read, readCheckpoints: read, readRecord: (id) => give([original.get(id) ?? []].flat()) };
}
