// One connection's part in a defense that a player rolls: as the attacker who asks, or as the player who answers.
import type { Socket } from 'socket.io-client';
import type { TypedRoll } from '../../notation/roll.js';
import type { DefenseWanted } from '../../rules/planning/defense-roll.js';
import {
  MAX_DEFENDER_LENGTH,
  type AskedDefense,
  type DeviceQuestions,
  type ServerQuestions,
} from '../model/questions.js';

interface Open {
  id: number;
  defender: string;
  settle(roll?: TypedRoll): void;
}

export class Defenses {
  /** What this device's player is being asked. */
  question?: AskedDefense;

  #defenders: string[] = [];
  #offered: string | null = null;
  #open?: Open;
  #asked = 0;

  constructor(
    private readonly socket: Socket<ServerQuestions, DeviceQuestions>,
    private readonly changed: () => void,
  ) {
    socket
      .on('defenders', (defenders) => this.#hear(defenders))
      .on('question', (asked) => this.#show(asked ?? undefined))
      .on('answered', (id, roll) => id === this.#open?.id && this.#settle(roll))
      .on('disconnect', () => {
        this.#offered = null;
        this.#hear([]);
        if (this.question) this.#show(undefined);
      });
  }

  /** Says whose defense this device rolls. It has to be said again on each connection. */
  offer(defender: string | null): void {
    const offered = defender && defender.length <= MAX_DEFENDER_LENGTH ? defender : null;
    if (offered === this.#offered || !this.socket.connected) return;
    this.#offered = offered;
    this.socket.emit('defend', offered);
  }

  answer(roll: TypedRoll): void {
    if (!this.question) return;
    this.socket.emit('answer', this.question.from, this.question.id, roll);
    this.#show(undefined);
  }

  /**
   * Asks, if anyone can answer, and gives the way to take the question back. Unless it is taken back, `settle` is
   * called once: with the roll, or with none when no answer can come any more.
   */
  ask(defender: string, wanted: DefenseWanted, settle: Open['settle']): (() => void) | undefined {
    if (!this.#defenders.includes(defender)) return undefined;
    this.#settle();
    const open = (this.#open = { id: ++this.#asked, defender, settle });
    this.socket.emit('ask', { ...wanted, id: open.id, defender });
    return () => {
      if (this.#open === open) this.#close();
    };
  }

  #hear(defenders: string[]): void {
    this.#defenders = defenders;
    if (this.#open && !defenders.includes(this.#open.defender)) this.#settle();
  }

  #show(question?: AskedDefense): void {
    this.question = question;
    this.changed();
  }

  #settle(roll?: TypedRoll): void {
    const open = this.#open;
    if (!open) return;
    this.#close();
    open.settle(roll);
  }

  #close(): void {
    this.#open = undefined;
    if (this.socket.connected) this.socket.emit('ask', null);
  }
}
