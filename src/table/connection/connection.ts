// One device's connection to a table, which is all that the live script holds.
// Socket.IO keeps it alive, and makes it again when it drops.
import { io, type Socket } from 'socket.io-client';
import {
  AFTER_REFUSAL_MS,
  REFUSALS,
  type CaughtUp,
  type DeviceEvents,
  type Grant,
  type Holdings,
  type Login,
  type Refusal,
  type ServerEvents,
  type Answer,
} from '../model/terms.js';
import { Defenses } from './defenses.js';

export interface ConnectionEvents {
  /** These two are asked for at each login. */
  login(): Login;
  holdings(): Holdings | null;
  granted(grant: Grant): void;
  /** The device has been sent all that it lacked. `holdings` are those that the answer is about. */
  caughtUp(answer: CaughtUp, holdings: Holdings | null): void;
  received(records: unknown[]): void;
  /** It is being made again, and nothing says that this will fail. */
  interrupted(): void;
  lost(refusal?: Refusal): void;
  /** Its player has been asked for their defense, or is no longer. */
  asked(): void;
}

/** How long a page that has woken waits to hear that its connection still works. */
const CHECK_MS = 3000;

export class Connection {
  readonly defenses: Defenses;
  readonly #socket: Socket<ServerEvents, DeviceEvents>;
  /** The highest `turns` that this connection has been told. */
  #turns = 0;
  /** How often it has ended. Socket.IO may carry a message over to the next connection, whose answer is then stale. */
  #ends = 0;
  #refusal?: Refusal;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(
    server: URL,
    private readonly events: ConnectionEvents,
  ) {
    this.#socket = io(server.origin, {
      path: new URL('socket.io', server).pathname,
      forceNew: true,
      auth: (send) => send(events.login()),
      reconnectionDelay: 250,
      reconnectionDelayMax: 4000,
      timeout: 8000,
    });
    this.defenses = new Defenses(this.#socket, () => events.asked());
    this.#socket
      .on('connect', () => this.#catchUp())
      .on('grant', (grant) => events.granted(grant))
      .on('missed', (records, taken) => {
        taken();
        events.received(records);
      })
      .on('records', (records, turns = 0) => {
        this.#turns = Math.max(this.#turns, turns);
        events.received(records);
      })
      .on('refused', (refusal) => (this.#refusal = refusal))
      .on('connect_error', ({ message }) => this.#lose(REFUSALS.find((refusal) => refusal === message)))
      .on('disconnect', (reason) => {
        this.#ends++;
        // The table has gone, or this device's key is worth something else now. A new login finds out.
        if (reason === 'io server disconnect') this.#reconnect();
        else if (reason !== 'io client disconnect') this.#lose(this.#refusal);
      });
  }

  /** `answer` is not called if the connection ends first. */
  send(
    records: unknown[],
    { isLast, needsTurn }: { isLast: boolean; needsTurn: boolean },
    answer: (verdicts: Answer) => void,
  ): void {
    const ends = this.#ends;
    const hear = (verdicts: Answer) => ends === this.#ends && answer(verdicts);
    if (needsTurn) this.#socket.emit('send-turn', records, isLast, this.#turns, hear);
    else this.#socket.emit('send', records, isLast, hear);
  }

  /** Finds out now whether it works. One that died while a phone slept would look alive until its next heartbeat. */
  check(): void {
    if (!this.#socket.connected) {
      this.#reconnect();
      return;
    }
    const ends = this.#ends;
    this.#socket.timeout(CHECK_MS).emit('check', (error: Error | null) => {
      if (!error || ends !== this.#ends) return;
      this.#reconnect();
      this.events.lost();
    });
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#socket.disconnect();
  }

  #reconnect(): void {
    this.close();
    this.#socket.connect();
    this.events.interrupted();
  }

  #catchUp(): void {
    this.#turns = 0;
    const holdings = this.events.holdings();
    this.#socket.emit('catch-up', holdings, (answer) => {
      this.#turns = Math.max(this.#turns, answer.turns);
      this.events.caughtUp(answer, holdings);
    });
  }

  #lose(refusal?: Refusal): void {
    this.#refusal = undefined;
    // Socket.IO backs off only from a server that it cannot reach, and gives up on a login that is refused.
    if (refusal) {
      this.close();
      this.#retry = setTimeout(() => this.#socket.connect(), AFTER_REFUSAL_MS);
    }
    this.events.lost(refusal);
  }
}
