// Hocuspocus trusts its clients: it queues whatever comes before a login, and passes on anybody's presence and
// broadcasts. The gate stands between it and one socket, and lets through only what a table needs.
import { IncomingMessage, MessageType, type Connection } from '@hocuspocus/server';
import { decodeStateVector } from 'yjs';
import { TABLE_LIMITS } from '../campaign/table/terms.js';
import { Refused } from './refused.js';

type Socket = Connection['webSocket'];

/** The steps of Yjs's sync protocol. The last two carry an update. */
const STEP = { request: 0, reply: 1, update: 2 };

const LOGIN_MS = 10_000;

/** A login, a sync request, and what a client that does not wait for the answer may add. */
const BEFORE_LOGIN = { messages: 10, bytes: 10_000 };

/** The answer to a sync request is the whole table, so it counts as this many messages. */
const SYNC_REQUEST_COST = 50;

export class Gate {
  #name?: string;
  #isAdmitted = false;
  #accept?: (update: Uint8Array) => void;
  #early = 0;
  #allowance = TABLE_LIMITS.burst;
  #lastAt = performance.now();
  readonly #deadline = setTimeout(() => this.close(''), LOGIN_MS);

  constructor(private readonly socket: Socket) {
    // The socket closes itself after an error, such as a message that is too large.
    socket.on('error', () => undefined).once('close', () => clearTimeout(this.#deadline));
  }

  /** Call it once Hocuspocus listens to the socket, to come between the two. */
  stand(): void {
    const listeners = this.socket.listeners('message');
    this.socket.removeAllListeners('message').on('message', (data: Buffer) => {
      try {
        // It is copied out of Node's shared pool, as a false length would read on into others' messages.
        const message = new Uint8Array(data);
        if (this.#lets(message)) for (const listener of listeners) listener.call(this.socket, message);
      } catch (error) {
        this.close(error instanceof Refused ? error.reason : 'unreadable');
      }
    });
  }

  /** The device has a table. If it may write, `accept` is given each update first, and refuses one by throwing. */
  admit(accept?: (update: Uint8Array) => void): void {
    clearTimeout(this.#deadline);
    this.#isAdmitted = true;
    this.#accept = accept;
  }

  close(reason: string): void {
    this.socket.removeAllListeners('message').close(4000, reason);
  }

  #lets(data: Uint8Array): boolean {
    this.#spend(1);
    const message = new IncomingMessage(data);
    const name = message.readVarString();
    const type = MessageType[message.readVarUint()];
    const isOtherTable = name !== (this.#name ??= name);
    const isTooMuch =
      !this.#isAdmitted && (++this.#early > BEFORE_LOGIN.messages || data.length > BEFORE_LOGIN.bytes);
    if (isOtherTable || isTooMuch) throw new Refused('unreadable');
    if (type === 'Auth') {
      message.readVarUint();
      message.readVarString();
      return !this.#isAdmitted;
    }
    if (type !== 'Sync') return false;
    const step = message.readVarUint();
    const payload = message.readVarUint8Array();
    if (step > STEP.update) throw new Refused('unreadable');
    if (step === STEP.request) {
      decodeStateVector(payload);
      this.#spend(SYNC_REQUEST_COST);
      return this.socket.bufferedAmount < TABLE_LIMITS.messageBytes;
    }
    this.#accept?.(payload);
    return !!this.#accept;
  }

  #spend(messages: number): void {
    const now = performance.now();
    const earned = ((now - this.#lastAt) / 1000) * TABLE_LIMITS.messagesPerSecond;
    this.#allowance = Math.min(TABLE_LIMITS.burst, this.#allowance + earned) - messages;
    this.#lastAt = now;
    if (this.#allowance < 0) throw new Refused('too-many-messages');
  }
}
