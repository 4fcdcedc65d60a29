// One history over several stores.
import type { Step } from './steps.js';
import type { Direction, Store } from './store.js';

const topOf = ({ history }: Store<unknown>, direction: Direction) => history[direction].at(-1)?.at;

/**
 * When the change to undo or redo was made: the newest that stands, or the oldest that was undone. A change
 * to anyone since then leaves nothing to redo.
 */
export function nextChange(stores: Store<unknown>[], direction: Direction): number | undefined {
  const newest = Math.max(0, ...stores.map((store) => topOf(store, 'undo') ?? 0));
  const undone = stores.flatMap((store) => topOf(store, 'redo') ?? []).filter((at) => at >= newest);
  return direction === 'undo' ? newest || undefined : undone.sort((a, b) => a - b)[0];
}

/** Undoes or redoes one change, along with all that was done with it. */
export function travelTogether<S extends Store<unknown>>(stores: S[], direction: Direction): [S, Step[]][] {
  for (const store of stores) store.sync();
  const at = nextChange(stores, direction);
  return stores.flatMap((store): [S, Step[]][] =>
    at && topOf(store, direction) === at ? [[store, store.travel(direction)!]] : [],
  );
}

/** Every change in any store, the oldest first. */
export const entriesOf = <S extends Store<unknown>>(stores: S[]) =>
  stores
    .flatMap((store) => store.history.undo.map(({ at, steps }) => ({ store, at, steps })))
    .sort((a, b) => a.at - b.at);
