import {
  HocuspocusProvider,
  HocuspocusProviderWebsocket,
  type onCloseParameters,
} from '@hocuspocus/provider';
import { HEARTBEAT_MS, RECORDS, VERSIONS } from '../campaign/table/terms.js';

export interface ConnectionEvents {
  /** The document has arrived. */
  opened(mayWrite: boolean, versions: unknown, records: string[]): void;
  received(records: string[]): void;
  /** The server has stored all that was sent. */
  confirmed(): void;
  /** `reason` is the server's, or empty. */
  closed(reason: string): void;
}

const MESSAGE_TOO_BIG = 1009;

/** A browser does not notice that a network has gone, so silence for this long ends a connection. */
const SILENCE_MS = { connecting: 8000, sending: 1.2 * HEARTBEAT_MS, quiet: 2.5 * HEARTBEAT_MS };

/**
 * One connection to a table, with a Yjs document that lasts no longer than it does. The server starts a fresh document
 * at each checkpoint, and one that was kept from before would bring back all that the checkpoint replaced.
 */
export class Connection {
  readonly #socket: HocuspocusProviderWebsocket;
  readonly #provider: HocuspocusProvider;
  #silence?: ReturnType<typeof setTimeout>;
  #isClosed = false;

  constructor(
    server: URL,
    table: { id: string; key?: string },
    private readonly events: ConnectionEvents,
  ) {
    const onClose = ({ event }: onCloseParameters) =>
      this.#end(event.code === MESSAGE_TOO_BIG ? 'message-too-large' : event.reason);
    this.#socket = new HocuspocusProviderWebsocket({
      // It hears before the provider does, and would by then have set itself to connect again, destroyed or not.
      onClose,
      url: new URL('tables', server).href.replace(/^http/, 'ws'),
    });
    this.#provider = new HocuspocusProvider({
      websocketProvider: this.#socket,
      name: table.id,
      token: table.key,
      awareness: null,
      onSynced: () => this.#open(),
      onMessage: () => this.#expect(SILENCE_MS.quiet),
      onUnsyncedChanges: ({ number }) => number || events.confirmed(),
      onAuthenticationFailed: ({ reason }) => this.#end(reason),
      onClose,
    });
    this.#provider.attach();
    this.#expect(SILENCE_MS.connecting);
  }

  /** Sends records' JSON by their ids, in one message. */
  send(records: ReadonlyMap<string, string>): void {
    this.#provider.document.transact(() => {
      for (const [id, json] of records) this.#records.set(id, json);
    });
    this.#expect(SILENCE_MS.sending);
  }

  has(id: string): boolean {
    return this.#records.has(id);
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#silence);
    this.#provider.destroy();
    this.#socket.destroy();
  }

  get #records() {
    return this.#provider.document.getMap<string>(RECORDS);
  }

  #open(): void {
    const { document, authorizedScope } = this.#provider;
    this.#provider.off('synced');
    this.#records.observe(({ keys }, { local }) => {
      if (!local) this.events.received([...keys.keys()].flatMap((id) => this.#records.get(id) ?? []));
    });
    const versions = document.getMap(VERSIONS).toJSON();
    this.events.opened(authorizedScope === 'read-write', versions, [...this.#records.values()]);
  }

  #expect(withinMs: number): void {
    clearTimeout(this.#silence);
    if (!this.#isClosed) this.#silence = setTimeout(() => this.#end(''), withinMs);
  }

  #end(reason: string): void {
    if (this.#isClosed) return;
    this.close();
    this.events.closed(reason);
  }
}
