// What gives way, and in which order, when there is too little room.
import { keysOf, type Key } from '../log/records.js';
import { usedSpace } from './browser.js';
import { BUDGET, HEADROOM, historySize, oldestHistory, recentIn } from './budget.js';
import type { SavedLog } from './saved-log.js';
import { tidyPictures } from './stored-records.js';
import type { TableCopies } from './table-copies.js';

/** Less history than this is not worth giving up to a storage that somebody else has filled. */
const WORTH_GIVING_UP = 20_000;

export class Room {
  /** What was left when all that can give way last had. Nothing is tried again until more has piled up. */
  #least = 0;

  /** `sweep` lets go of what nothing in the browser's `own` log refers to. */
  constructor(
    private readonly own: SavedLog,
    private readonly tables: TableCopies,
    private readonly sweep: (spared: Iterable<Key>) => void,
  ) {}

  /** Makes room for the changes that the browser would not store. */
  makeForUnsaved(): void {
    if (!this.#isAnyUnsaved() || !this.own.log.isUnderstood) return;
    this.#giveUpWatched(() => this.#isAnyUnsaved());
    if (!this.#isAnyUnsaved()) return;
    const size = historySize(this.own.log);
    if (Math.min(size, usedSpace()) > WORTH_GIVING_UP) this.#giveUpHistory(size / 2);
  }

  keepToBudget(): void {
    this.#least = Math.min(this.#least, usedSpace());
    if (usedSpace() <= Math.max(BUDGET - HEADROOM, this.#least) + HEADROOM / 2) return;
    if (!this.own.log.isUnderstood) return;
    const isOver = () => usedSpace() > BUDGET - HEADROOM;
    for (const saved of this.#all) saved.prune();
    this.#giveUpWatched(isOver);
    for (let before = Infinity; isOver() && usedSpace() < before;) {
      before = usedSpace();
      // History is measured in characters, each of which may take two bytes.
      this.#giveUpHistory((before - BUDGET + 2 * HEADROOM) / 2);
    }
    this.#least = usedSpace();
  }

  /** After much has changed at once: deletes what has become needless, saves the rest, and keeps to the budget. */
  settle(): void {
    for (const saved of this.#all) saved.prune();
    this.#saveAll();
    this.#least = 0;
    this.keepToBudget();
  }

  /** Gives up all that may be. */
  makeMost(): void {
    if (!this.own.log.isUnderstood) return;
    this.#giveUpWatched(() => true);
    this.#giveUpHistory(Infinity);
  }

  get #all(): SavedLog[] {
    return [this.own, ...this.tables.saved];
  }

  #isAnyUnsaved(): boolean {
    return this.#all.some(({ isUnsaved }) => isUnsaved);
  }

  #saveAll(): void {
    tidyPictures();
    for (const saved of this.#all) saved.save();
  }

  #giveUpWatched(isShort: () => boolean): void {
    for (const id of this.tables.watched(this.own.log)) {
      if (!isShort()) return;
      this.tables.remove(id);
      this.#saveAll();
    }
  }

  /** The latest changes stay. */
  #giveUpHistory(size: number): void {
    const { log } = this.own;
    const recent = recentIn(log);
    log.append(oldestHistory(log, size, recent[0]));
    this.sweep(recent.flatMap(keysOf));
    this.own.prune();
    this.#saveAll();
  }
}
