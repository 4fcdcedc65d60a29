import { contentsAfter, isEmpty, stateIn } from './contents.js';
import { contains, covers, extend, leaderOf, runIn } from './checkpoints.js';
import { checked, fold, undoneAmong, type Model, type Moment } from './fold.js';
import {
  inOrder,
  isEntry,
  writerOf,
  type Change,
  type Checkpoint,
  type Entry,
  type Key,
  type Kind,
  type LogRecord,
} from './records.js';

/** What a checkpoint is built on. */
export interface Past {
  parent: Checkpoint | undefined;
  /** Entries that the parent covers and its state lacks, where rivals have been joined. */
  replayed: readonly Entry[];
  /** All the entries that can say what is undone, in order. */
  known: readonly Entry[];
}

/** The records of a log that are about one thing, and what they come to. */
export class Track<State = unknown, Op = unknown, Step = unknown, K extends Kind = Kind> {
  readonly key: Key<K>;
  #model: Model<State, Op, Step>;
  #entries: Entry[] = [];
  #checkpoints: Checkpoint[] = [];
  #base?: { checkpoint?: Checkpoint; state?: State };
  #moments: Moment<State, Step>[] = [];
  #unreadable?: Change[];
  #stale = true;

  constructor(key: Key<K>, model: Model<State, Op, Step>) {
    this.key = key;
    this.#model = model;
  }

  /** Folds everything again, if it was read by another model. */
  readBy(model: Model<State, Op, Step>): void {
    if (model === this.#model) return;
    this.#model = model;
    this.#base = undefined;
    this.#stale = true;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get checkpoints(): readonly Checkpoint[] {
    return this.#checkpoints;
  }

  /** The checkpoint that the state is built on. */
  get leader(): Checkpoint | undefined {
    this.#fold();
    return this.#base?.checkpoint;
  }

  /** The state in that checkpoint. */
  get base(): State | undefined {
    this.#fold();
    return this.#base?.state;
  }

  /** The entries since that checkpoint, in order. */
  get moments(): readonly Moment<State, Step>[] {
    this.#fold();
    return this.#moments;
  }

  get state(): State | undefined {
    const last = this.moments.at(-1);
    return last ? last.state : this.base;
  }

  /** When it last changed, by the clock of whoever changed it. */
  get changedAt(): number {
    return this.moments.at(-1)?.entry.at ?? this.leader?.at ?? 0;
  }

  /** The changes that this version cannot read, and those that wait behind one or lack the start that they follow. */
  get unreadable(): Change[] {
    const { moments, leader } = this;
    if (!this.#unreadable) {
      const { aside = [], unfolded = [] } =
        leader?.unfolded || moments.some(({ skipped }) => skipped)
          ? contentsAfter(this.#model, leader, this.#changesIn(moments.map(({ entry }) => entry)))
          : (leader ?? {});
      this.#unreadable = [...aside, ...unfolded];
    }
    return this.#unreadable;
  }

  /** Whether a checkpoint's state can be read. One that cannot is never built on. */
  accepts({ state }: Checkpoint): boolean {
    return state === undefined || checked(this.#model.state, state) !== undefined;
  }

  add(record: LogRecord): void {
    if (isEntry(record)) {
      this.#entries.splice(this.#entries.findLastIndex((entry) => inOrder(entry, record) < 0) + 1, 0, record);
    } else this.#checkpoints.push(record);
    this.#stale = true;
  }

  remove(ids: ReadonlySet<string>): void {
    this.#entries = this.#entries.filter(({ id }) => !ids.has(id));
    this.#checkpoints = this.#checkpoints.filter(({ id }) => !ids.has(id));
    this.#stale = true;
  }

  /** Whether an entry whose id follows from what it says is here, or has been folded in. */
  holds(id: string): boolean {
    return this.#entries.some((entry) => entry.id === id) || !!this.leader?.edits.includes(id);
  }

  /** How many parts a writer has here. */
  runOf(writer: string): number {
    const last = this.#entries.findLast((entry) => writerOf(entry) === writer);
    return Math.max(last?.parts[this.key]?.n ?? 0, ...this.#checkpoints.map((each) => runIn(each, writer)));
  }

  /** A checkpoint of the oldest `length` moments. */
  checkpoint(length = this.moments.length): Checkpoint {
    return this.compact(this.moments.slice(0, length).map(({ entry }) => entry));
  }

  /** The checkpoint that follows `past` and takes in some entries. What is undone now stays undone in it. */
  compact(
    entries: readonly Entry[],
    past: Past = { parent: this.leader, replayed: [], known: this.#entries },
  ): Checkpoint {
    const { parent, replayed, known } = past;
    const { checkpoint, taken } = extend(this.key, parent, entries);
    const oldest = this.moments.slice(0, taken.size);
    const isFoldedAlready =
      parent === this.leader &&
      known === this.#entries &&
      !parent?.unfolded &&
      !parent?.aside &&
      oldest.every(({ entry, skipped }) => taken.has(entry) && !skipped);
    if (isFoldedAlready) return { ...checkpoint, state: oldest.length ? oldest.at(-1)!.state : this.base };
    const changes = this.#changesIn([...replayed, ...taken].sort(inOrder), known);
    return { ...checkpoint, ...contentsAfter(this.#model, parent, changes) };
  }

  /** Whether the state is the same without a record, whichever rival checkpoint should come to lead. */
  canSpare(record: LogRecord): boolean {
    const { leader } = this;
    if (!leader) return false;
    if (!isEntry(record)) {
      // What is gone needs no checkpoint once it has no entries.
      if (record === leader)
        return isEmpty(leader) && this.#checkpoints.length === 1 && !this.#entries.length;
      return contains(leader, record);
    }
    return this.#checkpoints.every(
      (rival) => covers(rival, record) || (rival !== leader && contains(leader, rival)),
    );
  }

  /** What those of some entries that stand do here. */
  #changesIn(entries: readonly Entry[], known: readonly Entry[] = this.#entries): Change[] {
    const undone = undoneAmong(known);
    return entries
      .filter(({ id, of }) => !of && !undone.has(id))
      .map(({ id, parts }) => ({ id, ops: parts[this.key]?.ops ?? [] }));
  }

  #fold(): void {
    if (!this.#stale) return;
    this.#stale = false;
    this.#unreadable = undefined;
    const checkpoint = leaderOf(this.#checkpoints, this.#entries);
    if (!this.#base || this.#base.checkpoint !== checkpoint) {
      this.#base = { checkpoint, state: checkpoint && stateIn(this.#model, checkpoint) };
      this.#moments = [];
    }
    const open = checkpoint ? this.#entries.filter((entry) => !covers(checkpoint, entry)) : this.#entries;
    this.#moments = fold(this.#model, this.key, this.#base.state, open, this.#moments);
  }
}
