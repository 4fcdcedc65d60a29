// Taking a table's sheets and scenes into this browser.
import { Gesture } from '../../sheet/gesture.js';
import type { Log } from '../../log/log.js';
import type { Key } from '../../log/records.js';
import { linkFrom, type Shown } from '../../log/links.js';
import { secretReservesOf, withReserves } from '../../scene/model/reserves.js';
import { isChange, isFreshStart } from '../../log/undo-limits.js';
import { retell } from './retell.js';
import { knownSheet, logWith, secretsOf } from '../../sheet/secrets.js';
import type { StateOf } from '../../log/models.js';
import type { Address } from '../../log/address.js';

export interface TableLog {
  id: string;
  log: Log;
}

export function keep(write: (upkeep: Gesture) => void): void {
  const upkeep = new Gesture();
  write(upkeep);
  upkeep.commit('upkeep');
}

/** Whether a browser has play of its own under a key, which the table did not get from it. */
function isOwn({ log, key }: Address<Shown>, table: string): boolean {
  const entries = log.track(key).moments.map(({ entry }) => entry);
  const left = entries.findLastIndex(isFreshStart);
  if (left >= 0) return entries.slice(left).some(isChange);
  const state = log.state(key);
  const wasAdded = state && 'origin' in state && state.origin === 'added';
  return !!state && !wasAdded && log.state(linkFrom({ log, key }).key)?.table !== table;
}

/** Copies all that a table has into a browser's own log. Any play of its own under the same key is one Undo away. */
export function takeOff({ id, log: table }: TableLog, log: Log): void {
  const moved = new Gesture();
  const replaced: Gesture[] = [];
  const copied: Address<Shown>[] = [];
  const copy = <K extends Shown>(key: Key<K>, state: StateOf<K>) => {
    const gesture = isOwn({ log, key }, id) ? new Gesture() : moved;
    gesture.add({ log, key }, { type: 'restore', state });
    if (gesture !== moved) replaced.push(gesture);
    copied.push({ log: logWith(table, key)!, key });
  };
  const keysOf = <K extends Shown>(kind: K) =>
    new Set(
      [table, table.secrets].flatMap(
        (each) => each?.tracksOf(kind).flatMap(({ key, state }) => (state ? key : [])) ?? [],
      ),
    );
  for (const key of keysOf('sheet')) copy(key, { ...knownSheet(table, key)!, party: undefined });
  for (const key of keysOf('scene')) {
    const state = withReserves(logWith(table, key)!.state(key)!, secretReservesOf({ log: table, key }));
    // The page that named them may be on another device.
    const members = state.members.map((member) => ({ ...member, written: false }));
    const takenOut =
      secretsOf({ log: table, key })?.takenOut?.filter((each) => !members.some(({ id }) => id === each)) ??
      [];
    copy(key, { ...state, members, removed: [...state.removed, ...takenOut] });
  }
  moved.commit('upkeep');
  retell(copied, log);
  // They come last, or a long history would push them into a checkpoint.
  for (const gesture of replaced) gesture.commit('write');
}
