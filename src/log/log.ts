import { Listeners } from './listeners.js';
import { plainCopy } from '../rules/json.js';
import { covers } from './checkpoints.js';
import type { Model } from './fold.js';
import {
  compareText,
  isEntry,
  isKey,
  keysOf,
  writerOf,
  type Entry,
  type Key,
  type Kind,
  type LogRecord,
} from './records.js';
import { Track } from './track.js';
import { Writer, type Stamp } from './writer.js';
import { type OpOf, type StateOf, type StepOf, modelOf, canRead } from './models.js';

export type TrackOf<K extends Kind> = Track<StateOf<K>, OpOf<K>, StepOf<K>, K>;

/** What has just come into a log. */
export interface News {
  records: LogRecord[];
  keys: ReadonlySet<Key>;
  /** It was made in another tab, or on another device. */
  remote: boolean;
}

/** Has records that a log has not read yet. When it is asked, it gives them to the log's `recall`. */
export interface UnreadRecords {
  /** Those that name a key, or all of them. */
  read(key?: Key): void;
  readCheckpoints(key: Key): void;
  readRecord(id: string): void;
}

/** An entry that is about to be written. */
interface Draft extends Omit<Entry, keyof Stamp | 'parts' | 'by' | 'isRevised'> {
  parts: ReadonlyMap<Key, unknown[]>;
}

const isRevised = (record: LogRecord) => Number(isEntry(record) && !!record.isRevised);

/** Of two records with one id, a revised one wins, or else the lowest count, and then the lowest text. */
const beats = (a: LogRecord, b: LogRecord) =>
  (isRevised(b) - isRevised(a) || a.count - b.count || compareText(JSON.stringify(a), JSON.stringify(b))) < 0;

/** A set of records, and the sheets and scenes that they fold into. */
export class Log {
  readonly writer: Writer;
  /** On a table, this browser and who plays at it. Elsewhere every entry is this browser's own. */
  player?: { by: string; who?: string };
  /** A table is two logs. In its owner's browser the shared one has the other as its `secrets`, and that one has it as `shared`. */
  secrets?: Log;
  shared?: Log;
  source?: UnreadRecords;
  readonly #records = new Map<string, LogRecord>();
  readonly #tracks = new Map<Key, Track>();
  readonly #listeners = new Listeners<[News]>();
  #untold?: LogRecord[];
  #readonly = false;
  #revision = 0;

  constructor(writer = new Writer()) {
    this.writer = writer;
  }

  /** Whether it is one of a table's two logs. */
  get isTable(): boolean {
    return !!this.player;
  }

  /** This browser may not write to it. */
  get readonly(): boolean {
    return this.#readonly;
  }

  set readonly(readonly: boolean) {
    if (readonly === this.#readonly) return;
    this.#readonly = readonly;
    this.announceAll();
  }

  /** Goes up with every change to its records. */
  get revision(): number {
    return this.#revision;
  }

  /** Whether it has no record, apart from any that its source has not given it. */
  get isEmpty(): boolean {
    return !this.#records.size;
  }

  /** Like `tracks` and `tracksOf`, it reads all that is stored. A look-up by key or id reads only what it needs. */
  get records(): LogRecord[] {
    this.source?.read();
    return [...this.#records.values()];
  }

  /** Every track that has a record. */
  get tracks(): Track[] {
    this.source?.read();
    return [...this.#tracks.values()].filter(
      ({ entries, checkpoints }) => entries.length + checkpoints.length,
    );
  }

  /** Whether this page has a model for all that it holds. Until it has, nothing can tell what may be tidied away. */
  get isUnderstood(): boolean {
    this.source?.read();
    return [...this.#tracks.keys()].every(canRead);
  }

  tracksOf<K extends Kind>(kind: K): TrackOf<K>[] {
    return this.tracks.flatMap(({ key }) => (isKey(key, kind) ? this.track(key) : []));
  }

  track<K extends Kind>(key: Key<K>): TrackOf<K> {
    this.source?.read(key);
    return this.#trackOf(key) as TrackOf<K>;
  }

  state<K extends Kind>(key: Key<K>): StateOf<K> | undefined {
    this.source?.read(key);
    return this.#tracks.has(key) ? this.track(key).state : undefined;
  }

  get(id: string): LogRecord | undefined {
    if (!this.#records.has(id)) this.source?.readRecord(id);
    return this.#records.get(id);
  }

  /** Whether any part of an entry is in a checkpoint. It reads no other entry to find out. */
  hasFolded(entry: Entry): boolean {
    return keysOf(entry).some((key) => {
      this.source?.readCheckpoints(key);
      return this.#trackOf(key).checkpoints.some((checkpoint) => covers(checkpoint, entry));
    });
  }

  /** Whether it would take a record in. A checkpoint whose state cannot be read is never built on. */
  accepts(record: LogRecord): boolean {
    return isEntry(record) || this.#trackOf(record.key).accepts(record);
  }

  owns(entry: Entry): boolean {
    return !this.isTable || entry.by === this.player?.by;
  }

  /** Takes in records from elsewhere. Those that it has already change nothing. */
  merge(records: Iterable<LogRecord>): void {
    this.#announce(this.#add(records), true);
  }

  /** Takes in records that were made here. */
  append(records: Iterable<LogRecord>): void {
    this.#announce(this.#add(records), false);
  }

  /** Takes in records from its source. They were part of it all along, so nobody is told. */
  recall(records: Iterable<LogRecord>): void {
    this.#add(records);
  }

  /** Tells of all that some work writes at once, so that nobody sees it half done. */
  writeTogether(work: () => void): void {
    const written: LogRecord[] = (this.#untold = []);
    try {
      work();
    } finally {
      this.#untold = undefined;
      this.#announce(written, false);
    }
  }

  write({ parts, ...draft }: Draft, stamp: Stamp = this.writer.stamp()): void {
    const entry: Entry = { ...stamp, ...this.player, ...draft, parts: {} };
    const writer = writerOf(entry);
    const target = draft.of ? this.get(draft.of) : undefined;
    for (const [key, ops] of parts) {
      const n = writer ? this.track(key).runOf(writer) + 1 : undefined;
      entry.parts[key] = { n, of: target && isEntry(target) ? target.parts[key]?.n : undefined, ops };
    }
    // This page folds exactly what the others will read.
    this.append([plainCopy(entry)]);
  }

  /** Whether every state is the same without a record. */
  canSpare(record: LogRecord): boolean {
    return keysOf(record).every((key) => this.track(key).canSpare(record));
  }

  /** Lets go of records, and tells nobody. */
  drop(records: readonly LogRecord[]): void {
    const ids = new Set(records.map(({ id }) => id));
    this.#revision++;
    for (const id of ids) this.#records.delete(id);
    for (const key of new Set(records.flatMap(keysOf))) this.#trackOf(key).remove(ids);
  }

  /** Lets go of the records that checkpoints have made needless, or of those `among` some, and gives them. */
  prune(among: readonly LogRecord[] = this.records): LogRecord[] {
    const dropped: LogRecord[] = [];
    for (;;) {
      const spare = among.filter((record) => this.get(record.id) === record && this.canSpare(record));
      if (!spare.length) return dropped;
      this.drop(spare);
      dropped.push(...spare);
    }
  }

  /** Reads everything by the models that there are now. */
  refold(): void {
    for (const [key, track] of this.#tracks) track.readBy(modelOf(key));
    this.#revision++;
  }

  /** Tells that anything may be otherwise, with no record to show for it. */
  announceAll(): void {
    this.#listeners.notify({ records: [], keys: new Set(this.#tracks.keys()), remote: true });
  }

  subscribe(listener: (news: News) => void): () => void {
    return this.#listeners.subscribe(listener);
  }

  #trackOf(key: Key): Track {
    const model: Model<unknown, unknown, unknown> = modelOf(key);
    const track = this.#tracks.get(key) ?? new Track(key, model);
    this.#tracks.set(key, track);
    return track;
  }

  /** Gives those that were new. */
  #add(offered: Iterable<LogRecord>): LogRecord[] {
    const records: LogRecord[] = [];
    for (const record of offered) {
      const rival = this.#records.get(record.id);
      if (rival && !beats(record, rival)) continue;
      if (!this.accepts(record)) continue;
      if (rival) this.drop([rival]);
      this.#records.set(record.id, record);
      this.writer.saw(record.count);
      for (const key of keysOf(record)) this.#trackOf(key).add(record);
      records.push(record);
      this.#revision++;
    }
    return records;
  }

  #announce(records: LogRecord[], remote: boolean): void {
    if (this.#untold) this.#untold.push(...records);
    else if (records.length)
      this.#listeners.notify({ records, keys: new Set(records.flatMap(keysOf)), remote });
  }
}
