import { randomId } from './ids.js';
import { FORMAT, MAX_COUNT, RULES_VERSION, type Entry } from './records.js';

export type Stamp = Pick<Entry, 'version' | 'rules' | 'id' | 'count' | 'at'>;

/** One page load. It numbers its entries, and keeps the Lamport count of every log that it has open. */
export class Writer {
  readonly id: string;
  #written = 0;
  #count = 0;

  constructor(id = randomId()) {
    this.id = id;
  }

  /** Whatever it writes next comes after a record with this count. */
  saw(count: number): void {
    this.#count = Math.max(this.#count, count);
  }

  /** The start of a new entry. Give it an `id` that follows from what it says, if others may make it too. */
  stamp(id = `${this.id}.${++this.#written}`): Stamp {
    this.#count = Math.min(this.#count + 1, MAX_COUNT);
    return { version: FORMAT, rules: RULES_VERSION, id, count: this.#count, at: Date.now() };
  }
}
