import { plainCopy } from '../../rules/json.js';
import { MODELS, type OpOf, type StateOf, type StepOf } from '../models.js';
import type { Model } from './fold.js';
import {
  compareText,
  isEntry,
  isKey,
  keysOf,
  kindOf,
  writerOf,
  type Entry,
  type Key,
  type Kind,
  type LogRecord,
} from './records.js';
import { Track } from './track.js';
import { Writer, type Stamp } from './writer.js';

export type TrackOf<K extends Kind> = Track<StateOf<K>, OpOf<K>, StepOf<K>, K>;

/** What has just come into a log. */
export interface News {
  records: LogRecord[];
  keys: ReadonlySet<Key>;
  /** It was made in another tab, or on another device. */
  remote: boolean;
}

/** An entry that is about to be written. */
interface Draft extends Pick<Entry, 'role' | 'of' | 'tells' | 'inScene' | 'who'> {
  parts: ReadonlyMap<Key, unknown[]>;
}

/** Two writers can make an entry with one id. The lowest count wins, and then the lowest text. */
const beats = (a: LogRecord, b: LogRecord) =>
  (a.count - b.count || compareText(JSON.stringify(a), JSON.stringify(b))) < 0;

/** A set of records, and the sheets and scenes that they fold into. */
export class Log {
  readonly writer: Writer;
  /** On a table, this browser and who plays at it. Elsewhere every entry is this browser's own. */
  player?: { by: string; who?: string };
  readonly #records = new Map<string, LogRecord>();
  readonly #tracks = new Map<Key, Track>();
  readonly #listeners = new Set<(news: News) => void>();
  #readonly = false;
  #revision = 0;

  constructor(writer = new Writer()) {
    this.writer = writer;
  }

  /** This browser may not write to it. */
  get readonly(): boolean {
    return this.#readonly;
  }

  set readonly(readonly: boolean) {
    if (readonly === this.#readonly) return;
    this.#readonly = readonly;
    this.#tell({ records: [], keys: new Set(this.#tracks.keys()), remote: true });
  }

  /** Goes up with every change to its records. */
  get revision(): number {
    return this.#revision;
  }

  get records(): LogRecord[] {
    return [...this.#records.values()];
  }

  /** Every track that has a record. */
  get tracks(): Track[] {
    return [...this.#tracks.values()].filter(
      ({ entries, checkpoints }) => entries.length + checkpoints.length,
    );
  }

  tracksOf<K extends Kind>(kind: K): TrackOf<K>[] {
    return this.tracks.flatMap(({ key }) => (isKey(key, kind) ? this.track(key) : []));
  }

  track<K extends Kind>(key: Key<K>): TrackOf<K> {
    const model: Model<unknown, unknown, unknown> = MODELS[kindOf(key)];
    const track = this.#tracks.get(key) ?? new Track(key, model);
    this.#tracks.set(key, track);
    return track as TrackOf<K>;
  }

  state<K extends Kind>(key: Key<K>): StateOf<K> | undefined {
    return this.#tracks.has(key) ? this.track(key).state : undefined;
  }

  get(id: string): LogRecord | undefined {
    return this.#records.get(id);
  }

  owns(entry: Entry): boolean {
    return !this.player || entry.by === this.player.by;
  }

  /** Takes in records from elsewhere. Those that it has already change nothing. */
  merge(records: Iterable<LogRecord>): void {
    this.#add(records, true);
  }

  /** Takes in records that were made here. */
  append(records: Iterable<LogRecord>): void {
    this.#add(records, false);
  }

  write({ parts, ...draft }: Draft, stamp: Stamp = this.writer.stamp()): void {
    const entry: Entry = { ...stamp, ...this.player, ...draft, parts: {} };
    const writer = writerOf(entry);
    const target = this.get(draft.of ?? '');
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
    for (const key of new Set(records.flatMap(keysOf))) this.track(key).remove(ids);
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

  subscribe(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #add(offered: Iterable<LogRecord>, remote: boolean): void {
    const records: LogRecord[] = [];
    for (const record of offered) {
      const rival = this.#records.get(record.id);
      if (rival && !beats(record, rival)) continue;
      if (!isEntry(record) && !this.track(record.key).accepts(record)) continue;
      if (rival) this.drop([rival]);
      this.#records.set(record.id, record);
      this.writer.saw(record.count);
      for (const key of keysOf(record)) this.track(key).add(record);
      records.push(record);
      this.#revision++;
    }
    if (records.length) this.#tell({ records, keys: new Set(records.flatMap(keysOf)), remote });
  }

  #tell(news: News): void {
    for (const listener of [...this.#listeners]) listener(news);
  }
}
