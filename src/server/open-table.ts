import { setImmediate as nextTurn } from 'node:timers/promises';
import { covers, runIn } from '../log/checkpoints.js';
import {
  isEntry,
  isKey,
  keysOf,
  RULES_VERSION,
  type Checkpoint,
  type Entry,
  type Key,
  type LogRecord,
} from '../log/records.js';
import { Runs } from '../table/model/runs.js';
import { TABLE_LIMITS, type Holdings, type Verdict, type SentPicture } from '../table/model/terms.js';
import type { FoldRequest, FoldResult } from './checkpoints.js';
import { fold } from './folding.js';
import { bytesIn, hold, parse, slicesOf, type HeldRecord } from './held.js';
import { isModestMessage, readOffered } from './offered.js';
import { logFailure, Refused } from './refused.js';
import type { Store, StoredRecord, StoredTable } from './store.js';
import { hashesIn, Pictures } from '../notation/pictures.js';

/** History is cut once it has grown to this. */
const MOST = { entries: 350, bytes: 1_000_000 };

/** A large table is read for so long at a time, and others are served in between. */
const TURN_MS = 10;

/** What a log needs of the server around it. */
interface Surroundings {
  /** Called with the JSON of new checkpoints, once they are stored. */
  folded(checkpoints: string[]): void;
  lost(): void;
  /** For the owner's log: the shared one, if that is open. */
  shared(): OpenTable | undefined;
}

/** A table's log, for as long as a device is connected to it. Each change is stored before anybody hears of it. */
export class OpenTable {
  /** Nothing else may be asked of it before this. */
  readonly loaded: Promise<void>;
  /** How many messages that bear on a turn it has taken, and the device that sent the last. */
  turns = { count: 0, sender: '' };
  #isLoaded = false;
  readonly #records = new Map<string, HeldRecord>();
  /** Records that this version cannot read, and that a checkpoint would leave out. */
  readonly #newer: StoredRecord[] = [];
  readonly #runs = new Runs();
  #pictures = new Pictures();
  /** The hashes of those that the store has. A row of format 2 or 3 holds its own. */
  readonly #storedPictures = new Set<string>();
  /** For each key, how many records name it. */
  readonly #uses = new Map<Key, number>();
  #bytes = 0;
  #history = { entries: 0, bytes: 0 };
  /** A key may have more than one checkpoint. */
  #hasRivals = false;
  readonly #brought = new Set<Key>();
  /** The devices that have more to send. A fold waits for them, since that may be what it needs to lose nothing. */
  readonly #senders = new Set<string>();
  /** What has come in while a fold is being worked out. */
  #meanwhile?: LogRecord[];
  #folding: Promise<void>;
  #storing?: Promise<void>;
  #saving = Promise.resolve();
  /** A player has been here since the states were saved. */
  #isUnsaved = false;
  #isDeleted = false;

  constructor(
    private readonly table: StoredTable,
    private readonly store: Store,
    private readonly around: Surroundings,
  ) {
    this.loaded = this.#load();
    this.#folding = this.loaded.catch(() => undefined);
  }

  get bytes(): number {
    return [...this.#pictures.byHash.values()].reduce((sum, { length }) => sum + length, this.#bytes);
  }

  /** No fold is under way. */
  get isIdle(): boolean {
    return !this.#meanwhile;
  }

  /** The storing of a fold, while it lasts. `accept` must wait for it, or an undo could reach only some of its sheets. */
  get storing(): Promise<void> | undefined {
    return this.#storing?.catch(() => undefined);
  }

  /** The JSON of what a device lacks, and the ids of what it has and the table lacks. */
  compare(holdings: Holdings | null): { missed: string[]; lacking: string[] } {
    const [ids, keys] = [new Set(holdings?.ids), new Set(holdings?.keys)];
    const isNeeded = ({ key, isEmpty }: HeldRecord) => !isEmpty || !holdings || keys.has(key!);
    const records = [...[...this.#records.values()].filter(isNeeded), ...this.#newer];
    return {
      missed: this.#afterPictures(records.filter(({ id }) => !ids.has(id))),
      lacking: [...ids].filter((id) => !this.#records.has(id)),
    };
  }

  /** Stores those of a device's records that it can take, and gives the new ones. If it throws, nothing has changed. */
  accept(
    offered: readonly unknown[],
    sender: string,
    isLast: boolean,
  ): { verdicts: Verdict[]; fresh: LogRecord[] } {
    this.#senders.delete(sender);
    if (!isModestMessage(offered)) throw new Refused('unreadable');
    if (offered.length && this.#newer.length) throw new Refused('older-server');
    const runs = new Runs(this.#runs);
    const fresh = new Map<string, [LogRecord, HeldRecord]>();
    const pictures = new Pictures(this.#pictures.byHash);
    const verdicts = offered.map((json): Verdict => {
      const record = readOffered(json, this.table.seal);
      if (!record) return 'unfit';
      // Two devices may send the same record. If they differ, the first stands.
      if (this.#records.has(record.id) || fresh.has(record.id)) return 'stored';
      if (isEntry(record) && !runs.continuesWith(record)) return 'early';
      const held = hold(record, pictures);
      if (held.bytes > TABLE_LIMITS.recordBytes) return 'unfit';
      runs.add(record);
      fresh.set(record.id, [record, held]);
      return 'stored';
    });

    const added = [...fresh.values()].map(([, held]) => held);
    if (added.length) {
      const keys = new Set([...fresh.values()].flatMap(([record]) => keysOf(record)));
      const newKeys = [...keys].filter((key) => !this.#uses.has(key)).length;
      if (
        this.bytes + bytesIn(added) > TABLE_LIMITS.tableBytes ||
        (newKeys && this.#uses.size + newKeys > TABLE_LIMITS.keysInTable)
      )
        throw new Refused('table-full');
      this.#storePictures(pictures);
      this.store.addRecords(this.table.id, added);
    }
    for (const [record, held] of fresh.values()) {
      this.#add(record, held);
      this.#meanwhile?.push(record);
      if (isEntry(record)) continue;
      this.#hasRivals = true;
      this.#brought.add(record.key);
    }
    this.#isUnsaved = true;
    if (!isLast) this.#senders.add(sender);
    return { verdicts, fresh: [...fresh.values()].map(([record]) => record) };
  }

  /** A device has left, perhaps with more to send. */
  forget(sender: string): void {
    this.#senders.delete(sender);
  }

  /** Joins rival checkpoints and shortens the history, if either is due. */
  tidy(): void {
    if (this.isIdle && this.#isFoldDue) this.#folding = this.#foldWhileDue();
  }

  /** Saves how everything stands, for a later version whose rules would read the entries otherwise. */
  saveStates(): Promise<void> {
    return (this.#saving = this.#saving.then(() => this.#saveStates()));
  }

  async #load(): Promise<void> {
    this.store.adoptStates(this.table.id, RULES_VERSION);
    this.#pictures = new Pictures(this.store.pictures(this.table.id));
    for (const hash of this.#pictures.byHash.keys()) this.#storedPictures.add(hash);
    let turnEnds = performance.now() + TURN_MS;
    for (const row of this.store.records(this.table.id)) {
      if ('newer' in row) this.#newer.push(row.newer);
      else this.#add(row.record, hold(row.record, this.#pictures));
      if (performance.now() < turnEnds) continue;
      await nextTurn();
      if (this.#isDeleted) return;
      turnEnds = performance.now() + TURN_MS;
    }
    this.#hasRivals = this.#rivals.length > 0;
    this.#isLoaded = true;
  }

  async #saveStates(): Promise<void> {
    await this.#folding;
    if (!this.#isUnsaved || this.#newer.length) return;
    this.#isUnsaved = false;
    try {
      const { checkpoints } = await fold(await this.#request('all'));
      if (this.#isDeleted) return;
      this.#storePictures();
      this.store.putStates(this.table.id, RULES_VERSION, checkpoints);
    } catch (error) {
      logFailure("A table's sheets could not be stored", error);
    }
  }

  /** The store no longer has it, so work that is under way must write nothing. */
  abandon(): void {
    this.#isDeleted = true;
  }

  get #isLong(): boolean {
    return this.#history.entries > MOST.entries || this.#history.bytes > MOST.bytes;
  }

  get #isFoldDue(): boolean {
    return (
      (this.#hasRivals || this.#isLong) && !this.#senders.size && !this.#newer.length && !this.#isDeleted
    );
  }

  /** The checkpoints of each key that has several. */
  get #rivals(): HeldRecord[][] {
    const byKey = new Map<Key, HeldRecord[]>();
    for (const held of this.#records.values())
      if (held.key) byKey.set(held.key, [...(byKey.get(held.key) ?? []), held]);
    return [...byKey.values()].filter(({ length }) => length > 1);
  }

  /** The sheets that have only an empty checkpoint. It names none while a device may yet bring more of them. */
  get #gone(): Key[] {
    if (!this.#isLoaded || this.#senders.size || this.#newer.length || this.store.hasDamage(this.table.id))
      return [];
    return [...this.#records.values()].flatMap(({ key, isEmpty }) =>
      key && isEmpty && isKey(key, 'sheet') && this.#uses.get(key) === 1 ? key : [],
    );
  }

  /** Call it before storing anything that may name one of them. */
  #storePictures(pictures = this.#pictures): void {
    const fresh = [...pictures.byHash].filter(([hash]) => !this.#storedPictures.has(hash));
    if (fresh.length) this.store.addPictures(this.table.id, fresh);
    for (const [hash] of fresh) this.#storedPictures.add(hash);
    this.#pictures = pictures;
  }

  /** The JSON of some records, after that of each picture that they name. */
  #afterPictures(records: readonly StoredRecord[]): string[] {
    const texts = records.map(({ json }) => json);
    const pictures = [...new Set(texts.flatMap(hashesIn))].map((hash): SentPicture => ({
      hash,
      picture: this.#pictures.byHash.get(hash) ?? '',
    }));
    return [...pictures.map((each) => JSON.stringify(each)), ...texts];
  }

  #count(keys: readonly Key[], change: 1 | -1): void {
    for (const key of keys) this.#uses.set(key, (this.#uses.get(key) ?? 0) + change);
  }

  #add(record: LogRecord, held: HeldRecord): void {
    this.#records.set(held.id, held);
    this.#runs.add(record);
    this.#count(keysOf(record), 1);
    this.#bytes += held.bytes;
    if (!isEntry(record)) return;
    this.#history.entries++;
    this.#history.bytes += held.bytes;
  }

  /** The JSON of the entries that were folded away, and that one of some rivals lacks. */
  async #foldedFor(rivals: readonly Checkpoint[]): Promise<string[]> {
    const folded: string[] = [];
    for (const writer of new Set(rivals.flatMap(({ runs }) => Object.keys(runs)))) {
      const runs = rivals.map((rival) => runIn(rival, writer));
      const least = Math.min(...runs);
      if (least === Math.max(...runs)) continue;
      for (const entry of this.store.folded(this.table.id, rivals[0]!.key, writer, least))
        folded.push(this.#pictures.pack(entry));
      await nextTurn();
    }
    return folded;
  }

  async #request(cuts: FoldRequest['cuts']): Promise<FoldRequest> {
    const shared = this.around.shared();
    const request = {
      records: [...this.#records.values()].map(({ json }) => json),
      seal: this.table.seal,
      cuts,
      isWhole: !this.store.hasDamage(this.table.id),
      brought: [...this.#brought],
      gone: shared && cuts === 'oldest' ? shared.#gone : [],
    };
    const folded: string[][] = [];
    for (const rivals of this.#rivals) {
      folded.push(await this.#foldedFor(rivals.map(parse) as Checkpoint[]));
      await nextTurn();
    }
    return { ...request, folded: folded.flat(), pictures: this.#pictures.byHash };
  }

  async #foldWhileDue(): Promise<void> {
    try {
      while (this.#isFoldDue) {
        const meanwhile: LogRecord[] = (this.#meanwhile = []);

        const request = await this.#request(this.#isLong ? 'oldest' : 'none');
        const result = await fold(request);
        if (
          this.#isDeleted ||
          this.#senders.size ||
          isOutdated(result, meanwhile) ||
          this.#hasBack(request.gone)
        )
          continue;
        await (this.#storing = this.#apply(result)).finally(() => (this.#storing = undefined));
        // Entries that wait for a lost row cannot be cut, and must not set off one fold after another.
        if (this.#isLong && (!meanwhile.length || !result.replaced.length))
          this.#history = { entries: 0, bytes: 0 };
      }
    } catch (error) {
      logFailure("A table's history could not be shortened", error);
      this.#history = { entries: 0, bytes: 0 };
    } finally {
      this.#meanwhile = undefined;
    }
  }

  /** Whether the shared log has taken in more of a sheet that was gone from it. */
  #hasBack(gone: readonly Key[]): boolean {
    const shared = this.around.shared();
    return !!shared && gone.some((key) => !shared.#isLoaded || shared.#uses.get(key) !== 1);
  }

  /**
   * Stores a fold in slices. Every checkpoint is in before anything goes, so a kill leaves only records that the next
   * fold finds needless.
   */
  async #apply({ checkpoints, replaced, lost }: FoldResult): Promise<void> {
    const { id } = this.table;
    if (lost) this.store.noteLoss(id);
    this.#storePictures();
    for (const slice of slicesOf(checkpoints)) {
      this.store.addRecords(id, slice);
      for (const held of slice) this.#records.set(held.id, held);
      this.#count(
        slice.map(({ key }) => key!),
        1,
      );
      this.#bytes += bytesIn(slice);
      this.around.folded(this.#afterPictures(slice));
      await nextTurn();
      if (this.#isDeleted) return;
    }
    if (lost) this.around.lost();
    for (const slice of slicesOf(replaced.map((each) => this.#records.get(each)!))) {
      const records = slice.map(parse);
      this.store.removeRecords(
        id,
        slice.map((held) => held.id),
        records.filter(isEntry),
      );
      for (const held of slice) this.#records.delete(held.id);
      this.#count(records.flatMap(keysOf), -1);
      this.#bytes -= bytesIn(slice);
      await nextTurn();
      if (this.#isDeleted) return;
    }
    while (this.store.trimFolded(id)) await nextTurn();
    const entries = [...this.#records.values()].filter(({ key }) => !key);
    this.#history = { entries: entries.length, bytes: bytesIn(entries) };
    this.#hasRivals = false;
    this.#brought.clear();
  }
}

/** Whether a fold would have come out otherwise with some records. Any other entry simply lands after it. */
function isOutdated({ checkpoints, lost }: FoldResult, records: readonly LogRecord[]): boolean {
  const byKey = new Map(checkpoints.map((held) => [held.key, held]));
  const changes = (entry: Entry, held?: HeldRecord) =>
    !!held && (!!entry.of || (lost > 0 && covers(parse(held) as Checkpoint, entry)));
  return records.some(
    (record) => !isEntry(record) || keysOf(record).some((key) => changes(record, byKey.get(key))),
  );
}
