import Database from 'libsql';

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

// The exclusive lock keeps a second server out, and the system frees it however this one ends.
const SCHEMA = `
  PRAGMA locking_mode = EXCLUSIVE;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  PRAGMA user_version = 1;
  CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, ownerHash TEXT NOT NULL, playHash TEXT NOT NULL, playSalt TEXT NOT NULL, seal TEXT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS records (
    tableId TEXT NOT NULL, id TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (tableId, id)
  );
  CREATE TABLE IF NOT EXISTS states (tableId TEXT PRIMARY KEY, rules INTEGER NOT NULL, json TEXT NOT NULL);`;

/** The tables in SQLite. It keeps records and no Yjs documents, so every document that is loaded is a fresh one. */
export class Store {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(file: string) {
    this.#database = new Database(file);
    this.#database.exec(SCHEMA);
  }

  get count(): number {
    return (this.#sql('SELECT count(*) AS count FROM tables').get() as { count: number }).count;
  }

  table(id: string): StoredTable | undefined {
    return this.#sql('SELECT * FROM tables WHERE id = ?').get(id) as StoredTable | undefined;
  }

  putTable({ id, ownerHash, playHash, playSalt, seal }: StoredTable): void {
    // Devices can send records again after a power cut, but not keys, so this waits for the disk.
    this.#database.exec('PRAGMA synchronous = FULL');
    this.#sql('REPLACE INTO tables VALUES (?, ?, ?, ?, ?)').run(id, ownerHash, playHash, playSalt, seal);
    this.#database.exec('PRAGMA synchronous = NORMAL');
  }

  deleteTable(id: string): void {
    this.#together(() => {
      this.#sql('DELETE FROM records WHERE tableId = ?').run(id);
      this.#sql('DELETE FROM states WHERE tableId = ?').run(id);
      this.#sql('DELETE FROM tables WHERE id = ?').run(id);
    });
    this.#flush();
  }

  records(tableId: string): StoredRecord[] {
    return this.#sql('SELECT id, json FROM records WHERE tableId = ?').all(tableId) as StoredRecord[];
  }

  changeRecords(tableId: string, added: readonly StoredRecord[], removed: readonly string[] = []): void {
    this.#together(() => {
      for (const { id, json } of added)
        this.#sql('INSERT OR IGNORE INTO records VALUES (?, ?, ?)').run(tableId, id, json);
      for (const id of removed)
        this.#sql('DELETE FROM records WHERE tableId = ? AND id = ?').run(tableId, id);
    });
  }

  /** Keeps checkpoints of all that a table has beside its records, with the version of the rules that they were folded by. */
  putStates(tableId: string, rules: number, checkpoints: readonly StoredRecord[]): void {
    this.#sql('REPLACE INTO states VALUES (?, ?, ?)').run(tableId, rules, JSON.stringify(checkpoints));
  }

  /** Makes records of those checkpoints if they are from earlier rules, so that no entry is read again under these. */
  adoptStates(tableId: string, rules: number): void {
    const states = this.#sql('SELECT json FROM states WHERE tableId = ? AND rules < ?').get(
      tableId,
      rules,
    ) as { json: string } | undefined;
    if (!states) return;
    this.changeRecords(tableId, JSON.parse(states.json) as StoredRecord[]);
    this.#sql('DELETE FROM states WHERE tableId = ?').run(tableId);
  }

  close(): void {
    this.#flush();
    this.#database.close();
  }

  #sql(text: string): Database.Statement {
    const statement = this.#statements.get(text) ?? this.#database.prepare(text);
    this.#statements.set(text, statement);
    return statement;
  }

  #together(changes: () => void): void {
    this.#database.transaction(changes)();
  }

  /** Leaves everything in the one file, and nothing that was deleted in its journal. */
  #flush(): void {
    this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }
}
