// The tables that devices are connected to. The events are described in table/model/terms.ts.
import type { Server as HttpServer } from 'node:http';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Server, type DefaultEventsMap, type Socket } from 'socket.io';
import * as v from 'valibot';
import { FORMAT, RULES_VERSION } from '../log/records.js';
import {
  TABLE_LIMITS,
  type CaughtUp,
  type DeviceEvents,
  type Grant,
  type Holdings,
  type Role,
  type ServerEvents,
  type Answer,
} from '../table/model/terms.js';
import { numberedPlayKey, playKeyOf, playNumberOf, roleOf } from './access.js';
import { Allowance } from './allowance.js';
import { OpenTable } from './open-table.js';
import { logFailure, refusalFor, Refused } from './refused.js';
import type { Store, StoredTable } from './store.js';
import { limitTraffic, pagesOf, type Transport, sendInPages } from './traffic.js';
import { ownersLogOf, tableOf } from '../log/table-ids.js';
import { questionEvents, Questions } from './questions.js';

/** What a login has settled. */
interface Admitted {
  /** It has the id of the log that was asked for. */
  table: StoredTable;
  key: string;
  role: Role;
  grant: Grant;
}

/** The arguments of `send` or `send-turn`. */
interface Message {
  records: unknown[];
  isLast: boolean;
  heard?: number;
}

type Device = Socket<DeviceEvents, ServerEvents, DefaultEventsMap, Admitted>;

const HEARTBEAT_MS = 10_000;
const LOGIN_MS = 10_000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** What one table's readers may fetch each second between them, once they have had a full table's worth. */
const READERS_BYTES_PER_SECOND = 5_000_000;

const loginSchema = v.object({
  table: v.string(),
  key: v.optional(v.string(), ''),
  playNumber: v.optional(v.pipe(v.number(), v.safeInteger()), 0),
});

const texts = v.custom<string[]>(
  (list) => Array.isArray(list) && list.every((each) => typeof each === 'string'),
);

const batch = v.custom((list) => Array.isArray(list) && list.length <= TABLE_LIMITS.recordsInMessage);

/** The arguments of each event. A device that sends anything else is dropped. */
const eventSchema = v.union([
  v.strictTuple([v.literal('catch-up'), v.nullable(v.object({ ids: texts, keys: texts })), v.function()]),
  v.strictTuple([v.literal('send'), batch, v.boolean(), v.function()]),
  v.strictTuple([v.literal('send-turn'), batch, v.boolean(), v.number(), v.function()]),
  v.strictTuple([v.literal('check'), v.function()]),
  ...questionEvents,
]);

/** The room of those who have one role at a table. Those who are sent its changes are in a room named by its id. */
const roomOf = (table: string, role: Role) => `${table} ${role}`;

/** The room of those who keep a table in memory. They may still be waiting for it to be read. */
const usersOf = (table: string) => `${table} open`;

/** A function, since it can change during any wait. */
const isConnected = (device: Device) => device.connected;

function turnAway(device: Device, error: unknown): void {
  device.emit('refused', refusalFor(error));
  device.conn.close();
}

export class TableServer {
  readonly #io = new Server<DeviceEvents, ServerEvents, DefaultEventsMap, Admitted>({
    serveClient: false,
    // The key is in the login, and no cookie counts, so pages of any origin may connect.
    cors: { origin: '*' },
    maxHttpBufferSize: TABLE_LIMITS.messageBytes,
    pingInterval: HEARTBEAT_MS,
    pingTimeout: HEARTBEAT_MS,
    connectTimeout: LOGIN_MS,
  });
  readonly #open = new Map<string, OpenTable>();
  readonly #devices = new WeakMap<Transport, Device>();
  /** By table. They outlast its time in memory, since loading it is much of the cost. */
  readonly #readersAllowances = new Map<string, Allowance>();
  readonly #questions = new Map<string, Questions>();
  #turn = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly networks: string[] = [],
  ) {
    this.#io.use((device, next) => {
      try {
        this.#admit(device);
        next();
      } catch (error) {
        next(new Refused(refusalFor(error)));
      }
    });
    this.#io.on('connection', (device) => this.#serve(device));
    this.#forgetOldEntries();
    setInterval(() => this.#forgetOldEntries(), DAY_MS).unref();
  }

  /** How many are in memory. */
  get count(): number {
    return this.#open.size;
  }

  attach(server: HttpServer): void {
    this.#io.attach(server).engine.on('connection', (connection: Transport) => {
      // The key is in the login. Socket.IO would keep this request, with its headers, for as long as the connection.
      Object.assign(connection, { request: undefined });
      limitTraffic(connection, () => this.#devices.get(connection)?.emit('refused', 'too-many-messages'));
    });
  }

  /** What the holder of a key is told. */
  grant(table: StoredTable, key: string): Grant {
    const role = roleOf(key, table);
    const networks = role === 'reader' ? undefined : this.networks;
    const grant = { id: table.id, role, networks, formerIds: this.store.formerIds(table.id) };
    if (role !== 'owner') return role === 'player' ? { ...grant, play: key } : grant;
    const lostAt = this.store.lostAt(table.id);
    return { ...grant, play: playKeyOf(table, key), playNumber: playNumberOf(table), lostAt };
  }

  /** Makes the link with a number the table's play link, at once for those who are connected too. */
  setPlayLink(table: StoredTable, ownerKey: string, number: number): StoredTable {
    const changed = { ...table, ...numberedPlayKey(ownerKey, number) };
    this.store.putTable(changed);
    this.#regrant(changed);
    return changed;
  }

  /** @throws Refused */
  find(id: string): StoredTable {
    const table = this.store.table(id);
    if (!table) throw new Refused(this.store.hasMoved(id) ? 'moved' : 'no-table');
    return table;
  }

  delete(id: string): void {
    this.store.deleteTable(id);
    this.#close(id);
  }

  move(from: string, to: StoredTable): void {
    this.store.moveTable(from, to);
    this.#close(from);
  }

  async stop(): Promise<void> {
    this.#io.engine.close();
    const open = [...this.#open.values()];
    this.#open.clear();
    await Promise.all(open.map((table) => table.saveStates()));
  }

  /** The store no longer has anything under this id. Its devices log in again, and are told why. */
  #close(table: string): void {
    for (const id of [table, ownersLogOf(table)]) {
      this.#open.get(id)?.abandon();
      this.#open.delete(id);
      this.#readersAllowances.delete(id);
      for (const device of this.#devicesAt(id)) device.disconnect();
    }
  }

  #inRoom(room: string): ReadonlySet<string> {
    return this.#io.sockets.adapter.rooms.get(room) ?? new Set();
  }

  #devicesAt(id: string): Device[] {
    return (['owner', 'player', 'reader'] as const)
      .flatMap((role) => [...this.#inRoom(roomOf(id, role))])
      .flatMap((socket) => this.#io.sockets.sockets.get(socket) ?? []);
  }

  /** Tells the owner how things stand. A device whose key is now worth more or less is sent to log in again. */
  #regrant(table: StoredTable): void {
    for (const device of this.#devicesAt(table.id)) {
      const { key, role } = device.data;
      if (roleOf(key, table) !== role) device.disconnect();
      else if (role === 'owner') device.emit('grant', this.grant(table, key));
    }
  }

  #admit(device: Device): void {
    const login = v.safeParse(loginSchema, device.handshake.auth);
    // One login to a connection, or many at once could all pass the count below.
    if (!login.success || this.#devices.has(device.conn)) throw new Refused('unreadable');
    this.#devices.set(device.conn, device);
    const { key, playNumber } = login.output;
    const { table: id } = login.output;
    let table = this.find(tableOf(id));
    const role = roleOf(key, table);
    if (id !== table.id && role !== 'owner') throw new Refused('wrong-key');
    if (role === 'owner' && playNumber > playNumberOf(table))
      table = this.setPlayLink(table, key, playNumber);
    if (this.#inRoom(roomOf(id, role)).size >= TABLE_LIMITS[`${role}s`])
      throw new Refused(role === 'reader' ? 'too-many-readers' : 'too-many-players');
    device.data = { table: { ...table, id }, key, role, grant: this.grant(table, key) };
  }

  #serve(device: Device): void {
    const { table, role, grant } = device.data;
    void device.join(roomOf(table.id, role));
    device.emit('grant', grant);
    device.use((event, next) => {
      if (v.is(eventSchema, event)) next();
      else turnAway(device, new Refused('unreadable'));
    });
    device.once('catch-up', (holdings, answer) => {
      this.#catchUp(device, holdings, answer).catch((error: unknown) => turnAway(device, error));
    });
    device.on('check', (answer) => answer());
    if (role !== 'reader' && table.id === tableOf(table.id)) this.#joinQuestions(device, table.id);
  }

  #joinQuestions(device: Device, id: string): void {
    const questions = this.#questions.get(id) ?? new Questions();
    this.#questions.set(id, questions);
    questions.join(device);
    device.on('disconnect', () => questions.isEmpty && this.#questions.delete(id));
  }

  async #catchUp(
    device: Device,
    holdings: Holdings | null,
    answer: (caughtUp: CaughtUp) => void,
  ): Promise<void> {
    const { table, role } = device.data;
    const allowance = role === 'reader' ? this.#readersAllowance(table.id) : undefined;
    while (device.connected && allowance?.waitMs) await sleep(allowance.waitMs);
    if (!device.connected) return;

    const wasOpen = this.#open.has(table.id);
    const open = this.#opened(table);
    void device.join(usersOf(table.id));
    device.on('disconnect', () => void this.#leave(device, open));
    await open.loaded;
    if (!wasOpen) allowance?.spend(open.bytes);
    // Half way through a fold it would be sent entries that are about to go.
    await open.storing;
    // Others may have used up the allowance meanwhile.
    while (isConnected(device) && wasOpen && allowance?.waitMs) await sleep(allowance.waitMs);
    if (!isConnected(device)) return;

    const { missed, lacking } = open.compare(holdings);
    allowance?.spend(missed.reduce((sum, json) => sum + json.length, 0));
    void device.join(table.id);
    let isSending = false;
    const take = (message: Message, answerSend: (answer: Answer) => void) => {
      if (role === 'reader' || isSending) {
        answerSend(role === 'reader' ? 'wrong-key' : 'too-many-messages');
        return;
      }
      isSending = true;
      void this.#take(device, open, message).then((answer) => {
        isSending = false;
        answerSend(answer);
      });
    };
    device.on('send', (records, isLast, answerSend) => take({ records, isLast }, answerSend));
    device.on('send-turn', (records, isLast, heard, answerSend) =>
      take({ records, isLast, heard }, answerSend),
    );
    const turns = open.turns.count;
    await sendInPages(missed, (page, taken) => device.emit('missed', page, taken));
    answer({ versions: { version: FORMAT, rules: RULES_VERSION }, lacking, turns });
  }

  /** Each message has a turn of the event loop to itself, so that a burst of them holds up no other table. */
  async #take(device: Device, open: OpenTable, { records, isLast, heard }: Message): Promise<Answer> {
    const { id } = device.data.table;
    do {
      await open.storing;
      await (this.#turn = this.#turn.then(() => nextTurn()));
    } while (open.storing);
    // It has been closed meanwhile, so the device has gone and sends these again at its next login.
    if (this.#open.get(id) !== open) return 'no-table';
    try {
      const { count, sender } = open.turns;
      if (heard !== undefined && heard < count && sender !== device.id) return 'turn-moved';
      const { verdicts, fresh } = open.accept(records, device.id, isLast);
      if (fresh.length && heard !== undefined) open.turns = { count: count + 1, sender: device.id };
      if (fresh.length) device.to(id).emit('records', fresh, open.turns.count);
      return verdicts;
    } catch (error) {
      return refusalFor(error);
    } finally {
      // It may have left while its message waited.
      if (!device.connected) open.forget(device.id);
      open.tidy();
    }
  }

  #readersAllowance(id: string): Allowance {
    const allowance =
      this.#readersAllowances.get(id) ?? new Allowance(TABLE_LIMITS.tableBytes, READERS_BYTES_PER_SECOND);
    this.#readersAllowances.set(id, allowance);
    return allowance;
  }

  #opened(table: StoredTable): OpenTable {
    const open =
      this.#open.get(table.id) ??
      new OpenTable(table, this.store, {
        folded: (checkpoints) => {
          for (const page of pagesOf(checkpoints)) this.#io.to(table.id).emit('records', page);
        },
        // Its play link may have changed since it was opened.
        lost: () => this.#regrant(this.find(tableOf(table.id))),
        shared: () => (table.id === tableOf(table.id) ? undefined : this.#open.get(tableOf(table.id))),
      });
    this.#open.set(table.id, open);
    return open;
  }

  /** A table leaves memory with its last device. */
  async #leave(device: Device, open: OpenTable): Promise<void> {
    const { id } = device.data.table;
    open.forget(device.id);
    if (this.#inRoom(usersOf(id)).size) return;
    // Its last message may be waiting for its turn.
    await this.#turn;
    await open.saveStates();
    if (!this.#inRoom(usersOf(id)).size && open.isIdle && this.#open.get(id) === open) this.#open.delete(id);
  }

  #forgetOldEntries(): void {
    try {
      this.store.forgetOldEntries();
    } catch (error) {
      logFailure('Old entries could not be deleted', error);
    }
  }
}
