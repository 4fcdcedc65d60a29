// Keeps a log in step with a table. It has no DOM in it.
import type { Log } from '../campaign/log/log.js';
import {
  inOrder,
  isEntry,
  keysOf,
  type Entry,
  type LogRecord,
  type readRecord,
} from '../campaign/log/records.js';
import { Runs } from '../campaign/table/runs.js';
import { bytesOf, COME_AGAIN, REFUSALS, TABLE_LIMITS, type Refusal } from '../campaign/table/terms.js';
import { Connection } from './connection.js';

export interface SyncOptions {
  server: URL;
  id: string;
  key?: string;
  log: Log;
  /** That of the script which folds the log, since it may be older than this one. */
  readRecord: typeof readRecord;
  /** Called whenever one of the public fields may have changed. */
  changed?: () => void;
}

/** Changes that are made faster than this go together, which keeps a device under the server's rate. */
const PAUSE_MS = 25;

/** A record that another tab has stored is most likely on its way already. */
const OTHER_TAB_MS = 2000;

const BATCH_BYTES = 200_000;
const RETRY_MS = { first: 250, most: 4000, mostAfterRefusal: 30_000 };

export class Sync {
  state: 'connecting' | 'live' | 'offline' = 'connecting';
  /** Whether the server took the key, once it has said. */
  mayWrite?: boolean;
  /** The table is from a later version, so nothing is sent to it. */
  isOutdated = false;
  /** Why the server last turned this device away, until that is over. */
  refusal?: Refusal;
  /** Whether the server has everything that this device has. */
  isCaughtUp = false;
  /** How many changes were too large to send, and were emptied. */
  oversized = 0;

  readonly #options: SyncOptions;
  readonly #unsubscribe: () => void;
  #connection?: Connection;
  /** What the server has. It is there only while the connection is open. */
  #runs?: Runs;
  #isSending = false;
  #sentAt = -Infinity;
  #failures = 0;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(options: SyncOptions) {
    this.#options = options;
    this.#unsubscribe = options.log.subscribe(({ records, remote }) => {
      if (records.every(({ id }) => this.#connection?.has(id))) return;
      this.isCaughtUp = false;
      if (remote) setTimeout(() => this.#send(), OTHER_TAB_MS);
      else queueMicrotask(() => this.#send());
    });
    this.reconnect();
  }

  /** Connects anew without waiting, as when the network has changed. */
  reconnect(): void {
    this.#disconnect();
    this.#connection = new Connection(this.#options.server, this.#options, {
      opened: (mayWrite, versions, records) => {
        this.#runs = new Runs();
        this.mayWrite = mayWrite;
        this.isOutdated = this.#options.readRecord(versions) === 'newer';
        this.#take(records);
        // What was refused may be refused again, so that is not over until it has been sent.
        if (!this.refusal) this.state = 'live';
        this.#send();
      },
      received: (records) => this.#take(records),
      confirmed: () => {
        if (!this.#isSending) return;
        this.#isSending = false;
        this.#send();
      },
      closed: (reason) => this.#lose(reason),
    });
  }

  stop(): void {
    this.#unsubscribe();
    this.#disconnect();
  }

  #disconnect(): void {
    clearTimeout(this.#retry);
    this.#connection?.close();
    this.#connection = this.#runs = undefined;
    this.#isSending = false;
  }

  #lose(reason: string): void {
    this.#disconnect();
    if (reason === COME_AGAIN) {
      this.reconnect();
      return;
    }
    this.state = 'offline';
    this.refusal = REFUSALS.find((refusal) => refusal === reason);
    const most = this.refusal ? RETRY_MS.mostAfterRefusal : RETRY_MS.most;
    const wait = Math.min(most, RETRY_MS.first * 2 ** this.#failures++);
    // Devices that lost the server together do not all come back at one moment.
    this.#retry = setTimeout(() => this.reconnect(), wait * (0.5 + Math.random() / 2));
    this.#options.changed?.();
  }

  #take(texts: string[]): void {
    const { log, readRecord } = this.#options;
    const records = texts
      .map((json) => readRecord(JSON.parse(json)))
      .filter((each) => typeof each !== 'string');
    for (const record of records) this.#runs?.add(record);
    log.merge(inSendingOrder(records.filter(({ id }) => !log.get(id))));
  }

  #send(): void {
    const [connection, runs] = [this.#connection, this.#runs];
    if (!connection || !runs || this.#isSending) return;
    const wait = this.#sentAt + PAUSE_MS - performance.now();
    if (wait > 0) return void setTimeout(() => this.#send(), wait);

    const { log } = this.#options;
    const lacking = log.records.filter((record) => !connection.has(record.id) && !log.canSpare(record));
    const batch = this.mayWrite && !this.isOutdated ? this.#batch(inSendingOrder(lacking), runs) : undefined;
    this.isCaughtUp = !lacking.length;
    if (batch?.size) {
      this.#isSending = true;
      this.#sentAt = performance.now();
      connection.send(batch);
    } else {
      this.state = 'live';
      this.refusal = undefined;
      this.#failures = 0;
    }
    this.#options.changed?.();
  }

  /** The first of some records that the server will take in one message. */
  #batch(records: LogRecord[], runs: Runs): Map<string, string> {
    const batch = new Map<string, string>();
    let bytes = 0;
    for (const record of records) {
      if (isEntry(record) && !runs.continuesWith(record)) continue;
      let json = JSON.stringify(record);
      if (bytesOf(json) > TABLE_LIMITS.recordBytes) {
        if (!isEntry(record)) continue;
        json = JSON.stringify(this.#empty(record));
      }
      bytes += bytesOf(json);
      if (batch.size && bytes > BATCH_BYTES) break;
      batch.set(record.id, json);
      runs.add(record);
    }
    return batch;
  }

  /** An entry that can never be sent would hold up its writer's later ones, so it keeps its place and does nothing. */
  #empty(entry: Entry): Entry {
    const emptied: Entry = { ...entry, role: 'upkeep', parts: {} };
    for (const key of keysOf(entry)) emptied.parts[key] = { n: entry.parts[key]?.n, ops: [] };
    this.#options.log.drop([entry]);
    this.#options.log.append([emptied]);
    this.oversized++;
    return emptied;
  }
}

/** Checkpoints come first, so that no entry leaves a gap. */
const inSendingOrder = (records: LogRecord[]) => [
  ...records.filter((record) => !isEntry(record)),
  ...records.filter(isEntry).sort(inOrder),
];
