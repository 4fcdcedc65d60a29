import { isUtf8 } from 'node:buffer';
import type Database from 'libsql';
import * as v from 'valibot';
import { keysOf, readRecord, writerOf, type Entry, type Key, type LogRecord } from '../log/records.js';
import { TABLE_LIMITS } from '../table/model/terms.js';
import { loadDatabase } from './database.js';
import { logFailure } from './refused.js';
import { ownersLogOf } from '../log/table-ids.js';

export interface StoredTable {
  id: string;
  ownerHash: string;
  playHash: string;
  /** The play key follows from the owner's key and this, so the owner can be told it although it is not stored. */
  playSalt: string;
  /** Signs the table's checkpoints. */
  seal: string;
}

export interface StoredRecord {
  id: string;
  json: string;
}

/** How long folded entries are kept, and how long a damaged row may still be sent again. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const ROWS_AT_ONCE = 200;

// The exclusive lock keeps a second server out, and the system frees it however this one ends.
const SCHEMA = `
  PRAGMA locking_mode = EXCLUSIVE;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  PRAGMA user_version = 2;
  CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, ownerHash TEXT NOT NULL, playHash TEXT NOT NULL, playSalt TEXT NOT NULL, seal TEXT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS records (
    tableId TEXT NOT NULL, id TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (tableId, id)
  );
  CREATE TABLE IF NOT EXISTS pictures (
    tableId TEXT NOT NULL, hash TEXT NOT NULL, picture TEXT NOT NULL, PRIMARY KEY (tableId, hash)
  );
  CREATE TABLE IF NOT EXISTS states (tableId TEXT PRIMARY KEY, rules INTEGER NOT NULL, json TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS folded (
    tableId TEXT NOT NULL, key TEXT NOT NULL, writer TEXT NOT NULL, place INTEGER NOT NULL,
    at INTEGER NOT NULL, bytes INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (tableId, key, writer, place)
  );
  CREATE INDEX IF NOT EXISTS foldedByAge ON folded (tableId, at, bytes);
  CREATE TABLE IF NOT EXISTS damaged (tableId TEXT NOT NULL, at INTEGER NOT NULL, json BLOB);
  CREATE TABLE IF NOT EXISTS moves (id TEXT PRIMARY KEY, tableId TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS movesByTable ON moves (tableId);
  CREATE TABLE IF NOT EXISTS losses (tableId TEXT PRIMARY KEY, at INTEGER NOT NULL);`;

const statesSchema = v.array(v.object({ id: v.string(), json: v.string() }));

/** Everything that is kept under a table's id. */
const CONTENTS = ['records', 'pictures', 'states', 'folded', 'damaged', 'losses', 'moves'];

/** libsql aborts the process on text that is not UTF-8, so text is read as bytes. */
const asBytes = (...columns: string[]) =>
  columns.map((name) => `CAST(${name} AS BLOB) AS ${name}`).join(', ');

const textOf = (bytes: ArrayBuffer) => Buffer.from(bytes).toString();

/** Gives nothing for a row that is damaged. */
function parseRow(bytes: ArrayBuffer): unknown {
  try {
    return isUtf8(bytes) ? JSON.parse(textOf(bytes)) : undefined;
  } catch {
    return undefined;
  }
}

/** The tables in SQLite. */
export class Store {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(file: string) {
    this.#database = new (loadDatabase())(file);
    this.#database.exec(SCHEMA);
  }

  get count(): number {
    return (this.#sql('SELECT count(*) AS count FROM tables').get() as { count: number }).count;
  }

  table(id: string): StoredTable | undefined {
    const columns = asBytes('ownerHash', 'playHash', 'playSalt', 'seal');
    const [row] = this.#rows<Record<string, ArrayBuffer>>(`SELECT ${columns} FROM tables WHERE id = ?`, id);
    const texts = Object.entries(row ?? {}).map(([name, bytes]) => [name, textOf(bytes)]);
    return row && ({ id, ...Object.fromEntries(texts) } as StoredTable);
  }

  putTable(table: StoredTable): void {
    this.#durably(() => this.#putRow(table));
  }

  /** Gives all that a table has to a new id and new keys. */
  moveTable(from: string, to: StoredTable): void {
    this.#durably(() => {
      this.#putRow(to);
      for (const name of CONTENTS) {
        const move = this.#sql(`UPDATE ${name} SET tableId = ? WHERE tableId = ?`);
        move.run(to.id, from);
        move.run(ownersLogOf(to.id), ownersLogOf(from));
      }
      this.#sql('INSERT INTO moves VALUES (?, ?)').run(from, to.id);
      this.#sql('DELETE FROM tables WHERE id = ?').run(from);
    });
  }

  hasMoved(id: string): boolean {
    return this.#rows('SELECT 1 FROM moves WHERE id = ?', id).length > 0;
  }

  formerIds(tableId: string): string[] {
    const rows = this.#rows<{ id: ArrayBuffer }>(
      `SELECT ${asBytes('id')} FROM moves WHERE tableId = ? ORDER BY rowid`,
      tableId,
    );
    return rows.map(({ id }) => textOf(id));
  }

  deleteTable(id: string): void {
    this.#together(() => {
      for (const name of CONTENTS)
        this.#sql(`DELETE FROM ${name} WHERE tableId IN (?, ?)`).run(id, ownersLogOf(id));
      this.#sql('DELETE FROM tables WHERE id = ?').run(id);
    });
    this.#flush();
  }

  /**
   * A table's records in the order of their storing, each read only when it is asked for. One from a later version is
   * given as JSON. A damaged row is set aside, for devices to send again.
   */
  *records(tableId: string): Generator<{ record: LogRecord } | { newer: StoredRecord }> {
    const [{ rowids }] = this.#rows<{ rowids: string }>(
      'SELECT json_group_array(rowid) AS rowids FROM records WHERE tableId = ?',
      tableId,
    ) as [{ rowids: string }];
    const all = (JSON.parse(rowids) as number[]).sort((a, b) => a - b);
    for (let at = 0; at < all.length; at += ROWS_AT_ONCE) {
      // The plus keeps SQLite from going through all of the table's rows by its index.
      const rows = this.#rows<{ rowid: number; id: ArrayBuffer; json: ArrayBuffer }>(
        `SELECT rowid, ${asBytes('id', 'json')} FROM records
          WHERE rowid IN (SELECT value FROM json_each(?)) AND +tableId = ? ORDER BY rowid`,
        JSON.stringify(all.slice(at, at + ROWS_AT_ONCE)),
        tableId,
      );
      for (const { rowid, id, json } of rows) {
        const record = readRecord(parseRow(json));
        if (record === 'newer') yield { newer: { id: textOf(id), json: textOf(json) } };
        else if (record !== 'damaged' && record.id === textOf(id)) yield { record };
        else this.#setAside('records', rowid, tableId);
      }
    }
  }

  /** The pictures that a table's records name, by hash. None is ever deleted before its table. */
  pictures(tableId: string): [hash: string, picture: string][] {
    return this.#rows<{ hash: ArrayBuffer; picture: ArrayBuffer }>(
      `SELECT ${asBytes('hash', 'picture')} FROM pictures WHERE tableId = ?`,
      tableId,
    ).map(({ hash, picture }) => [textOf(hash), textOf(picture)]);
  }

  addPictures(tableId: string, pictures: readonly [hash: string, picture: string][]): void {
    this.#together(() => {
      for (const each of pictures) this.#sql('REPLACE INTO pictures VALUES (?, ?, ?)').run(tableId, ...each);
    });
  }

  addRecords(tableId: string, records: readonly StoredRecord[]): void {
    this.#together(() => this.#insert(tableId, records));
  }

  /** The entries among them are `folded`, and are kept for a while, a part to a row. */
  removeRecords(tableId: string, ids: readonly string[], folded: readonly Entry[]): void {
    const now = Date.now();
    this.#together(() => {
      for (const id of ids) this.#sql('DELETE FROM records WHERE tableId = ? AND id = ?').run(tableId, id);
      for (const entry of folded) for (const key of keysOf(entry)) this.#keepFolded(tableId, entry, key, now);
    });
  }

  /** Deletes some of the oldest folded entries if they take more than a table may, and tells whether it did. */
  trimFolded(tableId: string): boolean {
    const { changes } = this.#sql(
      `DELETE FROM folded WHERE rowid IN (SELECT id FROM (
        SELECT id, sum(bytes) OVER (ORDER BY at, id) - bytes AS earlier
        FROM (SELECT rowid AS id, at, bytes FROM folded WHERE tableId = ? ORDER BY at LIMIT 1000)
      ) WHERE earlier < (SELECT sum(bytes) FROM folded WHERE tableId = ?) - ?)`,
    ).run(tableId, tableId, TABLE_LIMITS.tableBytes);
    return changes > 0;
  }

  noteLoss(tableId: string): void {
    this.#sql('REPLACE INTO losses VALUES (?, ?)').run(tableId, Date.now());
  }

  /** The folded entries of one writer `after` a place, each with only its part for the key. */
  folded(tableId: string, key: Key, writer: string, after: number): LogRecord[] {
    return this.#rows<{ rowid: number; json: ArrayBuffer }>(
      `SELECT rowid, ${asBytes('json')} FROM folded WHERE tableId = ? AND key = ? AND writer = ? AND place > ?`,
      tableId,
      key,
      writer,
      after,
    ).flatMap(({ rowid, json }) => {
      const record = readRecord(parseRow(json));
      if (record === 'damaged') this.#setAside('folded', rowid, tableId);
      return typeof record === 'string' ? [] : record;
    });
  }

  forgetOldEntries(): void {
    this.#sql('DELETE FROM folded WHERE at < ?').run(Date.now() - KEPT_MS);
  }

  /** When two of a table's checkpoints last could not be joined. */
  lostAt(tableId: string): number | undefined {
    return this.#rows<{ at: number }>(
      'SELECT CAST(at AS INTEGER) AS at FROM losses WHERE tableId IN (?, ?) ORDER BY at DESC',
      tableId,
      ownersLogOf(tableId),
    )[0]?.at;
  }

  /** Whether a row was set aside so lately that a device may yet bring it back. */
  hasDamage(tableId: string): boolean {
    return (
      this.#rows('SELECT 1 FROM damaged WHERE tableId = ? AND at > ?', tableId, Date.now() - KEPT_MS).length >
      0
    );
  }

  /** Keeps checkpoints of all that a table has beside its records, with the version of the rules that they were folded by. */
  putStates(tableId: string, rules: number, checkpoints: readonly StoredRecord[]): void {
    this.#sql('REPLACE INTO states VALUES (?, ?, ?)').run(
      tableId,
      rules,
      JSON.stringify(checkpoints, ['id', 'json']),
    );
  }

  /** Makes records of those checkpoints if they are from earlier rules, so that no entry is read again under these. */
  adoptStates(tableId: string, rules: number): void {
    const [row] = this.#rows<{ rowid: number; json: ArrayBuffer }>(
      `SELECT rowid, ${asBytes('json')} FROM states WHERE tableId = ? AND rules < ?`,
      tableId,
      rules,
    );
    if (!row) return;
    const checkpoints = v.safeParse(statesSchema, parseRow(row.json));
    if (!checkpoints.success) this.#setAside('states', row.rowid, tableId);
    else
      this.#together(() => {
        this.#insert(tableId, checkpoints.output);
        this.#sql('DELETE FROM states WHERE tableId = ?').run(tableId);
      });
  }

  close(): void {
    this.#flush();
    this.#database.close();
  }

  #putRow({ id, ownerHash, playHash, playSalt, seal }: StoredTable): void {
    this.#sql('REPLACE INTO tables VALUES (?, ?, ?, ?, ?)').run(id, ownerHash, playHash, playSalt, seal);
  }

  /** Devices can send records again after a power cut, but not keys, so a change to those waits for the disk. */
  #durably(changes: () => void): void {
    this.#database.exec('PRAGMA synchronous = FULL');
    try {
      this.#together(changes);
    } finally {
      this.#database.exec('PRAGMA synchronous = NORMAL');
    }
  }

  #insert(tableId: string, records: readonly StoredRecord[]): void {
    for (const { id, json } of records)
      this.#sql('INSERT OR IGNORE INTO records VALUES (?, ?, ?)').run(tableId, id, json);
  }

  #keepFolded(tableId: string, entry: Entry, key: Key, now: number): void {
    const part = entry.parts[key];
    const json = JSON.stringify({ ...entry, parts: { [key]: part } });
    const row = [tableId, key, writerOf(entry) ?? '', part?.n ?? 0, now, Buffer.byteLength(json), json];
    this.#sql('INSERT OR IGNORE INTO folded VALUES (?, ?, ?, ?, ?, ?, ?)').run(...row);
  }

  #setAside(from: string, rowid: number, tableId: string): void {
    this.#together(() => {
      this.#sql(`INSERT INTO damaged SELECT ?, ?, CAST(json AS BLOB) FROM ${from} WHERE rowid = ?`).run(
        tableId,
        Date.now(),
        rowid,
      );
      this.#sql(`DELETE FROM ${from} WHERE rowid = ?`).run(rowid);
    });
    // The whole id would let whoever reads the log read the table.
    console.error(
      `A damaged row of table ${tableId.slice(0, 8)}… has been set aside. Devices that have it will send it again.`,
    );
  }

  #sql(text: string): Database.Statement {
    const statement = this.#statements.get(text) ?? this.#database.prepare(text);
    this.#statements.set(text, statement);
    return statement;
  }

  #rows<Row>(text: string, ...values: (string | number)[]): Row[] {
    return this.#sql(text).all(values) as Row[];
  }

  /** On a full disk SQLite rolls back by itself. libsql's `transaction` then fails to, and hides the cause. */
  #together(changes: () => void): void {
    this.#database.exec('BEGIN');
    try {
      changes();
      this.#database.exec('COMMIT');
    } finally {
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
    }
  }

  /** Leaves everything in the one file, and nothing that was deleted in its journal. If it cannot, the journal still has it all. */
  #flush(): void {
    try {
      this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch (error) {
      logFailure('The journal could not be written into the database', error);
    }
  }
}
