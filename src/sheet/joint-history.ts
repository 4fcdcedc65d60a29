// One history over several stores.
import type { Step } from '../rules/ruleset.js';
import type { Direction, Store } from './store.js';

/** Undoes the newest change in any store, or redoes the oldest undone one, along with all that was done with it. */
export function travelTogether<S extends Store<unknown>>(stores: S[], direction: Direction): [S, Step[]][] {
  for (const store of stores) store.sync();
  const nextOf = ({ history }: S) => history[direction].at(-1)?.at;
  const at = (direction === 'undo' ? Math.max : Math.min)(...stores.flatMap((store) => nextOf(store) ?? []));
  return stores.flatMap((store): [S, Step[]][] =>
    nextOf(store) === at ? [[store, store.travel(direction)!]] : [],
  );
}

/** Every change in any store, the oldest first. */
export const entriesOf = <S extends Store<unknown>>(stores: S[]) =>
  stores
    .flatMap((store) => store.history.undo.map(({ at, steps }) => ({ store, at, steps })))
    .sort((a, b) => a.at - b.at);
