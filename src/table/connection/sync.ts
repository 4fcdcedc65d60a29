// Keeps a log in step with a table. It has no DOM in it.
import { covers } from '../../log/checkpoints.js';
import type { Log } from '../../log/log.js';
import { inOrder, isEntry, keysOf, type Entry, type LogRecord, readRecord } from '../../log/records.js';
import {
  AFTER_REFUSAL_MS,
  bytesOf,
  partsIn,
  TABLE_LIMITS,
  type CaughtUp,
  type Grant,
  type Holdings,
  type Refusal,
  type Verdict,
  isSentPicture,
} from '../model/terms.js';
import type { Connection } from './connection.js';
import { Pictures } from '../../notation/pictures.js';
import { mergeAndList, type Unlanded, lateTurn } from './unlanded.js';
import { emptied, needsTurn, yieldTurn } from '../model/late-turns.js';

export interface SyncOptions {
  server: URL;
  /** It is handed in, since only the live script has it. */
  Connection: typeof Connection;
  id: string;
  key?: string;
  /** For an owner: the highest number that a play link is known to have had. */
  playNumber?: () => number | undefined;
  log: Log;
  /** The ids of records that the log had, and has let go of. They are no news to its waiting changes. */
  heard?: () => readonly string[] | undefined;
  /** Called whenever one of the public fields may have changed. */
  changed?: () => void;
  /** Called once it has all that the server has, before it sends what the server lacks. */
  joined?: (isUnsent: (id: string) => boolean) => void;
  /** Called with those of this browser's changes that the table's have undone. */
  unlanded?: (changes: Unlanded[]) => void;
}

/** What is known of the server for as long as one connection lasts. */
interface Session {
  /** The ids of what it has, or will never take. */
  settled: Set<string>;
  /** The ids of what it cannot take before some other record. */
  early: Set<string>;
  /** It has been told that this device has nothing more to send. */
  isTold: boolean;
  isSending: boolean;
  sendAt: number;
}

/** Changes that are made faster than this go together, which keeps a device under the server's rate. */
const PAUSE_MS = 25;

/** A record that another tab has stored is most likely on its way already. */
const OTHER_TAB_MS = 2000;

/** On a slow line, the answer to a heartbeat waits behind a batch. */
const BATCH_BYTES = 64_000;

export class Sync {
  state: 'connecting' | 'live' | 'offline' = 'connecting';
  /** What the server says that the key is worth. */
  grant?: Grant;
  /** The table is from a later version, so nothing is sent to it. */
  isOutdated = false;
  /** Why the server last turned this device away, until that is over. */
  refusal?: Refusal;
  /** Whether the server has everything that this device has. */
  isCaughtUp = false;
  /** How many changes no table would take, and were emptied. */
  emptied = 0;
  /** How many undos and redos came after the table had folded their change away. */
  tooLate = 0;

  readonly #options: SyncOptions;
  readonly #unsubscribe: () => void;
  readonly #connection: Connection;
  readonly #pictures = new Pictures();
  /**
   * What has come while it was catching up, over any number of connections. It is taken in at once, so that no screen
   * shows half a table.
   */
  readonly #arrived = new Map<string, LogRecord>();
  #session?: Session;
  #pause?: ReturnType<typeof setTimeout>;

  constructor(options: SyncOptions) {
    this.#options = options;
    this.#unsubscribe = options.log.subscribe(({ records, remote }) => {
      if (records.every(({ id }) => this.#session?.settled.has(id))) return;
      this.isCaughtUp = false;
      if (remote) setTimeout(() => this.#send(), OTHER_TAB_MS);
      else queueMicrotask(() => this.#send());
    });
    this.#connection = new options.Connection(options.server, {
      login: () => ({ table: options.id, key: options.key, playNumber: options.playNumber?.() }),
      holdings: () => this.#holdings(),
      granted: (grant) => {
        this.grant = grant;
        options.changed?.();
      },
      caughtUp: (answer, holdings) => this.#start(answer, holdings),
      received: (records) => this.#receive(records),
      interrupted: () => this.#end(this.state === 'offline' ? 'offline' : 'connecting', this.refusal),
      lost: (refusal) => this.#end('offline', refusal),
      asked: () => options.changed?.(),
    });
  }

  get defenses(): Connection['defenses'] {
    return this.#connection.defenses;
  }

  /** Whether the server took the key, once it has said. */
  get mayWrite(): boolean | undefined {
    return this.grant && this.grant.role !== 'reader';
  }

  /** Checks the connection, or makes it without waiting, as when a page wakes or the network has changed. */
  check(): void {
    this.#connection.check();
  }

  stop(): void {
    this.#unsubscribe();
    this.#connection.close();
    this.#session = undefined;
    clearTimeout(this.#pause);
  }

  /** A device whose list is too long for one message is sent everything. */
  #holdings(): Holdings | null {
    const { records, tracks } = this.#options.log;
    const arrived = [...this.#arrived.values()];
    const holdings = {
      ids: [...records, ...arrived].map(({ id }) => id),
      keys: [...new Set([...tracks.map(({ key }) => key), ...arrived.flatMap(keysOf)])],
    };
    return bytesOf(JSON.stringify(holdings)) > TABLE_LIMITS.recordBytes ? null : holdings;
  }

  #start({ versions, lacking }: CaughtUp, holdings: Holdings | null): void {
    const settled = new Set(holdings?.ids);
    for (const id of lacking) settled.delete(id);
    this.#session = { settled, early: new Set(), isTold: false, isSending: false, sendAt: 0 };
    this.isOutdated = readRecord(versions) === 'newer';
    // Whatever came over an earlier connection, and the server has let go of since, is not sent back to it.
    const gone = new Set(lacking);
    const records = [...this.#arrived.values()].filter(({ id }) => !gone.has(id));
    this.#arrived.clear();
    const heard = new Set(this.#options.heard?.());
    this.#options.log.merge(records.filter(({ id }) => heard.has(id)));
    const late = this.#take(records, settled);
    if (late.length) this.#options.unlanded?.([lateTurn(late)]);
    this.#options.joined?.((id) => !settled.has(id));
    // What was refused may be refused again, so that is not over until it has been sent.
    if (!this.refusal) this.state = 'live';
    this.#send();
  }

  #end(state: Sync['state'], refusal?: Refusal): void {
    this.#session = undefined;
    this.state = state;
    this.refusal = refusal;
    this.#options.changed?.();
  }

  #receive(given: unknown[]): void {
    const { tooLate } = this;
    const records = this.#read(given);
    if (!this.#session) {
      for (const record of records) this.#arrived.set(record.id, record);
      return;
    }
    const { settled, early } = this.#session;
    this.#take(records, settled);
    if (this.tooLate > tooLate) this.#options.changed?.();
    if (!early.size) return;
    early.clear();
    this.#send();
  }

  #read(given: unknown[]): LogRecord[] {
    for (const { hash, picture } of given.filter(isSentPicture)) this.#pictures.byHash.set(hash, picture);
    return given
      .map((json) => readRecord(this.#pictures.unpack(JSON.stringify(json))))
      .filter((each) => typeof each !== 'string');
  }

  /** It gives this browser's moves of a turn that the table's have overtaken. */
  #take(records: LogRecord[], settled: Set<string>): Entry[] {
    const { log } = this.#options;
    for (const { id } of records) settled.add(id);
    if (!records.every(isEntry)) this.tooLate += this.#overtakenBy(records);
    const isUnsent = (id: string) => !settled.has(id);
    // Another tab may have revised an entry that this one still has as it was.
    const arriving = inSendingOrder(
      records.filter((each) => !log.get(each.id) || (isEntry(each) && each.isRevised)),
    );
    const late = yieldTurn(log, arriving, isUnsent);
    const unlanded = mergeAndList(log, arriving, isUnsent);
    if (unlanded.length) this.#options.unlanded?.(unlanded);
    return late;
  }

  /**
   * How many changes this device has undone or redone, and a checkpoint now holds without that. It makes no difference
   * that the server has the undo: after a restore, another device can bring a checkpoint that was made without it.
   */
  #overtakenBy(arrived: readonly LogRecord[]): number {
    const { log } = this.#options;
    const held = log.records;
    const overtaken = new Set<string>();
    for (const entry of held.filter(isEntry)) {
      const { of, parts } = entry;
      const change = of && log.owns(entry) ? log.get(of) : undefined;
      if (!of || !change || !isEntry(change)) continue;
      const isFolded = (folded: Entry, among: readonly LogRecord[]) =>
        among.some((each) => !isEntry(each) && each.key in parts && covers(each, folded));
      if (isFolded(entry, arrived) || !isFolded(change, arrived) || isFolded(change, held)) continue;
      // An undo and a redo of one change cancel out.
      if (!overtaken.delete(of)) overtaken.add(of);
    }
    return overtaken.size;
  }

  #send(): void {
    const session = this.#session;
    if (!session || session.isSending) return;
    clearTimeout(this.#pause);
    const wait = session.sendAt - performance.now();
    if (wait > 0) return void (this.#pause = setTimeout(() => this.#send(), wait));

    const { log } = this.#options;
    const lacking = log.records.filter((record) => !session.settled.has(record.id) && !log.canSpare(record));
    const ready = inSendingOrder(lacking.filter(({ id }) => !session.early.has(id)));
    if (this.mayWrite && !this.isOutdated && (ready.length || !session.isTold)) {
      const batch = this.#batch(ready, session);
      const isLast = batch.length === ready.length;
      this.isCaughtUp = false;
      session.isSending = true;
      session.sendAt = performance.now() + (batch.length ? PAUSE_MS : 0);
      const kind = { isLast, needsTurn: batch.some((record) => needsTurn(log, record)) };
      this.#connection.send(batch, kind, (verdicts) => {
        session.isSending = false;
        // The move that came first has arrived by now, so the batch has been revised, and is sent again.
        if (verdicts !== 'turn-moved') {
          session.isTold = isLast;
          this.#settle(batch, verdicts, session);
        }
        this.#send();
      });
    } else {
      this.isCaughtUp = !lacking.length;
      this.state = 'live';
      this.refusal = undefined;
    }
    this.#options.changed?.();
  }

  /** The first of some records, which fit in one message. */
  #batch(records: readonly LogRecord[], session: Session): LogRecord[] {
    const batch: LogRecord[] = [];
    let [bytes, parts] = [0, 0];
    for (const given of records.slice(0, TABLE_LIMITS.recordsInMessage)) {
      const record = sizeOf(given) > TABLE_LIMITS.recordBytes ? this.#giveUp(given, session) : given;
      if (!record || sizeOf(record) > TABLE_LIMITS.recordBytes) continue;
      bytes += sizeOf(record);
      parts += partsIn(record);
      if (batch.length && (bytes > BATCH_BYTES || parts > TABLE_LIMITS.partsInMessage)) break;
      batch.push(record);
    }
    return batch;
  }

  #settle(batch: readonly LogRecord[], verdicts: Verdict[] | Refusal, session: Session): void {
    if (typeof verdicts === 'string') {
      session.sendAt = performance.now() + AFTER_REFUSAL_MS;
      this.state = 'offline';
      this.refusal = verdicts;
      this.#options.changed?.();
      return;
    }
    for (const [at, record] of batch.entries()) {
      if (verdicts[at] === 'stored') session.settled.add(record.id);
      else if (verdicts[at] === 'early') session.early.add(record.id);
      else this.#giveUp(record, session);
    }
    // What was early may have been waiting for one of these.
    if (verdicts.some((verdict) => verdict !== 'early')) session.early.clear();
  }

  /**
   * An entry that no table takes would hold up its writer's later ones, so it keeps its place and does nothing.
   * Anything else, and an entry that is empty already, is not sent again.
   */
  #giveUp(record: LogRecord, { settled }: Session): Entry | undefined {
    if (
      !isEntry(record) ||
      (record.role === 'upkeep' && !Object.values(record.parts).some((part) => part?.ops.length))
    ) {
      settled.add(record.id);
      return undefined;
    }
    const empty = emptied(record);
    this.#options.log.append([empty]);
    this.emptied++;
    return empty;
  }
}

const sizeOf = (record: LogRecord) => bytesOf(JSON.stringify(record));

/** Checkpoints come first, so that no entry leaves a gap. */
const inSendingOrder = (records: LogRecord[]) => [
  ...records.filter((record) => !isEntry(record)),
  ...records.filter(isEntry).sort(inOrder),
];
