import { undoneAmong } from './fold.js';
import type { Log } from './log.js';
import { inOrder, isEntry, keysOf, type Entry } from './records.js';
import { isChange, isFreshStart, isInEndedFight, partsToUndo } from './undo-limits.js';
import type { Address } from './address.js';

export type Direction = 'undo' | 'redo';

/** Some moments, but for the rewinds and what those have taken back. */
export function withoutRewound<M extends { entry: Entry }>(moments: readonly M[]): M[] {
  const rewound = new Set(moments.flatMap(({ entry }) => (entry.isRewind ? [entry.id, entry.of] : [])));
  return moments.filter(({ entry }) => !rewound.has(entry.id));
}

/** The entries that touch some sheets and scenes, and taking them back. */
export class History {
  readonly #scope: () => readonly Address[];

  constructor(scope: () => readonly Address[]) {
    this.#scope = scope;
  }

  /** Those that are in no checkpoint, in order. */
  get entries(): Entry[] {
    const moments = this.#scope().flatMap(({ log, key }) => withoutRewound(log.track(key).moments));
    return [...new Map(moments.map(({ entry }) => [entry.id, entry])).values()].sort(inOrder);
  }

  /** The change that Undo would take back, or that Redo would restore. Only this browser's own count. */
  next(direction: Direction): Entry | undefined {
    const { entries } = this;
    const undone = undoneAmong(entries);
    const own = this.#ownAmong(entries);
    // A new change leaves nothing to redo.
    const sinceLastChange = own.slice(own.findLastIndex(isChange) + 1);
    const last =
      direction === 'undo'
        ? own.findLast((entry) => isChange(entry) && !undone.has(entry.id))
        : sinceLastChange.findLast(({ role, of }) => role === 'undo' && undone.has(of!));
    // A player has nothing left to undo in a fight that somebody else has ended.
    if (!last || this.#piecesOf(last.id).some(({ log, entry }) => isInEndedFight(log, entry)))
      return undefined;
    const id = direction === 'undo' ? last.id : last.of;
    return entries.find((entry) => entry.id === id && this.canTakeBack(id));
  }

  /** Undoes or redoes one change, and tells whether there was one. */
  travel(direction: Direction): boolean {
    const entry = this.next(direction);
    if (entry) this.#mark(direction, entry.id);
    return !!entry;
  }

  /** A change and this browser's later ones that `goes` picks. It is empty unless all of each can be taken back. */
  wayTo(id: string, goes: (entry: Entry) => boolean): Entry[] {
    const changes = this.#changesFrom(id, goes);
    const undoneFirst = new Set(changes.map((entry) => entry.id));
    const isWhole = ({ log, entry }: { log: Log; entry: Entry }) =>
      !log.readonly &&
      !log.hasFolded(entry) &&
      !isInEndedFight(log, entry) &&
      partsToUndo(log, entry, undoneFirst).length === keysOf(entry).length;
    return changes.every((change) => this.#piecesOf(change.id).every(isWhole)) ? changes : [];
  }

  /** Undoes those, the latest first, and tells whether it could. */
  travelTo(id: string, goes: (entry: Entry) => boolean): boolean {
    const changes = this.wayTo(id, goes);
    for (const change of changes.toReversed()) this.#mark('undo', change.id);
    return changes.length > 0;
  }

  /** Some part of the change has to be one that can be taken back, and none of it may be in a checkpoint. */
  canTakeBack(id: string): boolean {
    const pieces = this.#piecesOf(id);
    return (
      pieces.some(({ log, entry }) => partsToUndo(log, entry).length) &&
      pieces.every(
        (piece) => isChange(piece.entry) && !piece.log.readonly && !piece.log.hasFolded(piece.entry),
      )
    );
  }

  /** Undoes any change, whoever made it and whatever came after. */
  takeBack(id: string, how?: Pick<Entry, 'isRewind'>): void {
    if (this.canTakeBack(id)) this.#mark('undo', id, how);
  }

  get #logs(): Log[] {
    return [...new Set(this.#scope().map(({ log }) => log))];
  }

  #ownAmong(entries: readonly Entry[]): Entry[] {
    const logs = this.#logs;
    const isOwn = (entry: Entry) => logs.some((log) => log.get(entry.id) === entry && log.owns(entry));
    return entries.slice(entries.findLastIndex(isFreshStart) + 1).filter(isOwn);
  }

  /** This browser's changes that stand, from one of them on, without the later ones that `goes` leaves. */
  #changesFrom(id: string, goes: (entry: Entry) => boolean): Entry[] {
    const { entries } = this;
    const undone = undoneAmong(entries);
    const changes = this.#ownAmong(entries).filter((entry) => isChange(entry) && !undone.has(entry.id));
    const at = changes.findIndex((entry) => entry.id === id);
    if (at < 0) return [];
    return changes
      .slice(at)
      .filter((each) => each.id === id || this.#piecesOf(each.id).some(({ entry }) => goes(entry)));
  }

  #piecesOf(id: string) {
    return this.#logs.flatMap((log) => {
      const entry = log.get(id);
      return entry && isEntry(entry) ? { log, entry } : [];
    });
  }

  #mark(role: Direction, of: string, how?: Pick<Entry, 'isRewind'>): void {
    const pieces = this.#piecesOf(of);
    const stamp = pieces[0]?.log.writer.stamp();
    for (const { log, entry } of pieces) {
      const keys = role === 'undo' ? partsToUndo(log, entry) : keysOf(entry);
      if (keys.length) log.write({ role, of, ...how, parts: new Map(keys.map((key) => [key, []])) }, stamp);
    }
  }
}
