// What is stored beside the logs, such as a table's keys. Each item lasts as long as the page, though storage be
// blocked, full or cleared.
import { readStored, removeStored, storedKeys, writeStored } from './browser.js';

export class SmallItems {
  /** Each that this page has read or written, and whether storage took it. */
  #known = new Map<string, { text: string; isStored: boolean }>();

  /** Whether a reload would find every one again. */
  get areStored(): boolean {
    return [...this.#known.values()].every(({ isStored }) => isStored);
  }

  /** The rest of the name of each whose name starts so. */
  namesAfter(prefix: string): string[] {
    const items = [...new Set([...storedKeys(), ...this.#known.keys()])];
    return items.flatMap((item) => (item.startsWith(prefix) ? item.slice(prefix.length) : []));
  }

  read(item: string): string | null {
    const known = this.#known.get(item);
    const text = known?.isStored === false ? null : readStored(item);
    if (text !== null) this.#known.set(item, { text, isStored: true });
    return text ?? known?.text ?? null;
  }

  write(item: string, text: string): void {
    this.#known.set(item, { text, isStored: writeStored(item, text) });
  }

  remove(item: string): void {
    this.#known.delete(item);
    removeStored(item);
  }

  /** Goes by storage alone for an item that another tab has changed or, with none, for all that were stored. */
  forget(item?: string): void {
    for (const [each, { isStored }] of this.#known)
      if (item === undefined ? isStored : each === item) this.#known.delete(each);
  }

  /** Stores those that storage has refused or lost. */
  save(): void {
    for (const [item, { text, isStored }] of this.#known)
      if (!isStored || readStored(item) === null) this.write(item, text);
  }

  /** Gives the way back to how they are now, for writes that storage may not keep. */
  remember(): () => void {
    const known = new Map(this.#known);
    return () => (this.#known = known);
  }
}
