import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server, type Connection, type Document } from '@hocuspocus/server';
import { COME_AGAIN, HEARTBEAT_MS, TABLE_LIMITS } from '../campaign/table/terms.js';
import { roleOf } from './access.js';
import { Gate } from './gate.js';
import { OpenTable } from './open-table.js';
import { Refused } from './refused.js';
import type { Store } from './store.js';

/** The tables that devices are connected to. One leaves memory with its last device. */
export class Tables {
  readonly #open = new WeakMap<Document, OpenTable>();
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);

  // Hocuspocus answers only to promises from its hooks.
  /* eslint-disable @typescript-eslint/require-await */
  readonly #server = new Server(
    {
      onAuthenticate: async ({ documentName, token, connectionConfig }) => {
        connectionConfig.readOnly = this.#admit(documentName, token) === 'reader';
      },
      onLoadDocument: async ({ documentName, document }) => {
        this.#open.set(document, new OpenTable(this.store.table(documentName)!, document, this.store));
      },
      connected: async ({ connection }) => this.#connect(connection),
      beforeUnloadDocument: async ({ document }) => this.#open.get(document)?.saveStates(),
    },
    { maxPayload: TABLE_LIMITS.messageBytes },
  );
  /* eslint-enable @typescript-eslint/require-await */

  constructor(private readonly store: Store) {}

  /** How many are in memory. */
  get count(): number {
    return this.#documents.size;
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.#server.webSocketServer.handleUpgrade(request, socket, head, (webSocket) => {
      const gate = new Gate(webSocket);
      this.#server.hocuspocus.handleConnection(webSocket, request, { gate });
      gate.stand();
    });
  }

  /** Sends a table's devices away, so that each shows its key again. */
  close(id: string, reason: Refused['reason']): void {
    this.#opened(id)?.close(reason);
  }

  stop(): void {
    clearInterval(this.#heartbeat);
    for (const id of this.#documents.keys()) {
      this.#opened(id)?.saveStates();
      this.close(id, COME_AGAIN);
    }
    for (const socket of this.#server.webSocketServer.clients) socket.terminate();
  }

  get #documents() {
    return this.#server.hocuspocus.documents;
  }

  #opened(id: string): OpenTable | undefined {
    const document = this.#documents.get(id);
    return document && this.#open.get(document);
  }

  #admit(id: string, key: string) {
    const table = this.store.table(id);
    if (!table) throw new Refused('no-table');
    if (this.#opened(id)?.isClosed) throw new Refused(COME_AGAIN);
    const role = roleOf(key, table);
    const isReader = role === 'reader';
    const alike = this.#documents
      .get(id)
      ?.getConnections()
      .filter(({ readOnly }) => readOnly === isReader);
    if ((alike?.length ?? 0) >= TABLE_LIMITS[isReader ? 'readers' : 'players'])
      throw new Refused(isReader ? 'too-many-readers' : 'too-many-players');
    return role;
  }

  #connect(connection: Connection): void {
    const { gate } = connection.context as { gate: Gate };
    const table = this.#open.get(connection.document)!;
    gate.admit(connection.readOnly ? undefined : (update) => table.accept(update));
    connection.onClose((_, event) => gate.close(event?.reason ?? ''));
  }

  #beat(): void {
    for (const document of this.#documents.values()) {
      document.broadcastStateless('');
      // A device that takes nothing in would keep a copy of every change in our memory.
      for (const { webSocket } of document.getConnections())
        if (webSocket.bufferedAmount > 2 * TABLE_LIMITS.tableBytes) webSocket.terminate();
    }
  }
}
