import { isDeepStrictEqual } from 'node:util';
import type { Document } from '@hocuspocus/server';
import { applyUpdate } from 'yjs';
import { FORMAT, isEntry, readRecord, RULES_VERSION, type LogRecord } from '../campaign/log/records.js';
import { Runs } from '../campaign/table/runs.js';
import { COME_AGAIN, RECORDS, TABLE_LIMITS, VERSIONS } from '../campaign/table/terms.js';
import { checkpointsOf, MOST, oldest, sealOf } from './checkpoints.js';
import { Refused } from './refused.js';
import type { Store, StoredTable } from './store.js';
import { recordsIn, type Offered } from './updates.js';

function read(json: string): LogRecord | undefined {
  const record = readRecord(JSON.parse(json));
  return typeof record === 'string' ? undefined : record;
}

const toStored = (record: LogRecord) => ({ id: record.id, json: JSON.stringify(record) });

/** A table for as long as a device is connected to it. Its document only ever gains records, and each is stored first. */
export class OpenTable {
  #isClosed = false;
  #hasHadPlayers = false;
  /** It has records that this version cannot read, and that a checkpoint would leave out. */
  #isFromLaterVersion = false;
  readonly #runs = new Runs();
  #bytes = 0;
  /** What a checkpoint and a fresh document would cut down. */
  readonly #history = { entries: 0, bytes: 0 };

  constructor(
    private readonly table: StoredTable,
    private readonly document: Document,
    private readonly store: Store,
  ) {
    store.adoptStates(table.id, RULES_VERSION);
    document.transact(() => {
      document.getMap(VERSIONS).set('version', FORMAT);
      document.getMap(VERSIONS).set('rules', RULES_VERSION);
      for (const stored of store.records(table.id)) {
        this.#records.set(stored.id, stored.json);
        const record = read(stored.json);
        if (record) this.#count({ ...stored, record }, true);
        else this.#isFromLaterVersion = true;
      }
    });
  }

  /** Its document is on the way out, and takes nobody in. */
  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Stores what an update adds and passes it on to every device, or throws and changes nothing. */
  accept(update: Uint8Array): void {
    if (this.#isClosed) throw new Refused(COME_AGAIN);
    this.#hasHadPlayers = true;
    const offered = recordsIn(update, this.document);
    if (offered.length && this.#isFromLaterVersion) throw new Refused('older-server');
    const fresh = this.#freshAmong(offered);
    const bytes = fresh.reduce((sum, { json }) => sum + Buffer.byteLength(json), this.#bytes);
    if (bytes > TABLE_LIMITS.tableBytes) throw new Refused('table-full');
    try {
      if (fresh.length) this.store.changeRecords(this.table.id, fresh);
    } catch (error) {
      console.error(`A change could not be stored: ${String(error)}`);
      throw new Refused('cannot-store');
    }
    // Hocuspocus would apply it a moment later, when the next may already have been checked.
    applyUpdate(this.document, update);
    for (const each of offered) this.#count(each, fresh.includes(each));
    // The sender is told first that its update is stored.
    if (this.#history.entries > MOST.entries || this.#history.bytes > MOST.bytes)
      setImmediate(() => this.#renew());
  }

  /** Sends every device away. The next to come gets a fresh document. */
  close(reason: Refused['reason']): void {
    this.#isClosed = true;
    for (const connection of this.document.getConnections()) connection.close({ code: 1000, reason });
  }

  /** Saves how everything stands, for a later version whose rules would read the entries otherwise. */
  saveStates(): void {
    if (this.#isClosed || !this.#hasHadPlayers || this.#isFromLaterVersion) return;
    try {
      const records = this.#readRecords();
      const { checkpoints } = checkpointsOf(records.filter(isEntry), records, this.table.seal);
      this.store.putStates(this.table.id, RULES_VERSION, checkpoints.map(toStored));
    } catch (error) {
      console.error(`A table's sheets could not be stored: ${String(error)}`);
    }
  }

  #readRecords(): LogRecord[] {
    return [...this.#records.values()].flatMap((json) => read(json) ?? []);
  }

  get #records() {
    return this.document.getMap<string>(RECORDS);
  }

  /** Two devices may send the same record, but none may send another under its id. */
  #freshAmong(offered: readonly Offered[]): Offered[] {
    const runs = new Runs(this.#runs);
    if (new Set(offered.map(({ id }) => id)).size < offered.length) throw new Refused('unreadable');
    return offered.filter(({ id, record }) => {
      const known = this.#records.get(id);
      const isSound = known
        ? isDeepStrictEqual(read(known), record)
        : isEntry(record)
          ? runs.continuesWith(record)
          : id === sealOf(record, this.table.seal);
      if (!isSound) throw new Refused('unreadable');
      runs.add(record);
      return !known;
    });
  }

  #count({ json, record }: Offered, isFresh: boolean): void {
    const bytes = Buffer.byteLength(json);
    this.#runs.add(record);
    if (isFresh) this.#bytes += bytes;
    // A Yjs map remembers a record that was sent twice.
    if (isEntry(record) || !isFresh) {
      this.#history.entries++;
      this.#history.bytes += bytes;
    }
  }

  #renew(): void {
    if (this.#isClosed || this.document.isDestroyed) return;
    try {
      const records = this.#readRecords();
      const { checkpoints, replaced } = checkpointsOf(oldest(records), records, this.table.seal);
      this.store.changeRecords(
        this.table.id,
        checkpoints.map(toStored),
        replaced.map(({ id }) => id),
      );
      this.close(COME_AGAIN);
    } catch (error) {
      console.error(`A table's history could not be shortened: ${String(error)}`);
      this.#history.entries = this.#history.bytes = 0;
    }
  }
}
