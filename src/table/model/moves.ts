// Taking a table's sheets and scenes into this browser.
import { Gesture } from '../../sheet/gesture.js';
import type { Log } from '../../log/log.js';
import { type Key, isKey, type Entry, type Kind } from '../../log/records.js';
import { linkFrom, type Shown, isShown } from '../../log/links.js';
import { secretReservesOf, withReserves } from '../../scene/model/reserves.js';
import { isChange, isFreshStart } from '../../log/undo-limits.js';
import { emptied } from '../../log/sweep.js';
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

export const letGo = (log: Log, keys: readonly Key[]) =>
  log.append(keys.map((key) => emptied(log.track(key))));

/** Whether a browser has play of its own under a key, which the table did not get from it. */
function isOwn({ log, key }: Address<Shown>, table: string): boolean {
  const entries = log.track(key).moments.map(({ entry }) => entry);
  const left = entries.findLastIndex(isFreshStart);
  if (left >= 0) return entries.slice(left).some(isChange);
  const state = log.state(key);
  const wasAdded = state && 'origin' in state && state.origin === 'added';
  return !!state && !wasAdded && log.state(linkFrom({ log, key }).key)?.table !== table;
}

/** Who is in the party is the table's business, but an added foe stays one. */
function sheetOn(table: Log, key: Key<'sheet'>): StateOf<'sheet'> {
  const state = knownSheet(table, key)!;
  return { ...state, party: state.origin === 'added' && !state.party ? false : undefined };
}

function sceneOn(table: Log, key: Key<'scene'>): StateOf<'scene'> {
  const state = withReserves(logWith(table, key)!.state(key)!, secretReservesOf({ log: table, key }));
  // The page that named them may be on another device.
  const members = state.members.map((member) => ({ ...member, written: false }));
  const { takenOut = [] } = secretsOf({ log: table, key }) ?? {};
  const removed = [...state.removed, ...takenOut.filter((each) => !members.some(({ id }) => id === each))];
  return { ...state, members, removed };
}

/** Every sheet, scene and campaign of a table, with its secrets, as a browser's own log would have it. */
function statesOn({ id, log: table }: TableLog): Map<Key, unknown> {
  const states = new Map<Key, unknown>();
  for (const { key, state } of [table, table.secrets].flatMap((log) => log?.tracks ?? [])) {
    if (!state) continue;
    if (isKey(key, 'sheet')) states.set(key, sheetOn(table, key));
    if (isKey(key, 'scene')) states.set(key, sceneOn(table, key));
    if (isKey(key, 'campaign')) states.set(key, { ...state, table: id });
  }
  return states;
}

/** Copies all that a table has into a browser's own log. Any play of its own under the same key is one Undo away. */
export function takeOff(table: TableLog, log: Log): void {
  const states = statesOn(table);
  const sourceOf = <K extends Kind>(key: Key<K>) => ({ log: logWith(table.log, key)!, key });
  // Each is an entry of its own, so that its history can give way by itself.
  const copy = (key: Key, role: Entry['role'], state = states.get(key)) =>
    log.write(
      { role, parts: new Map([[key, [{ type: 'restore', state }]]]) },
      { ...log.writer.stamp(), at: sourceOf(key).log.track(key).changedAt },
    );
  const shown = [...states.keys()].filter(isShown);
  const replaced = new Set<Key>(shown.filter((key) => isOwn({ log, key }, table.id)));
  // The history that is left from an earlier time alone is no part of the table's.
  for (const key of shown) {
    const { state, moments } = log.track(key);
    if (!moments.some(({ entry }) => isFreshStart(entry))) continue;
    letGo(log, [key]);
    if (replaced.has(key) && state) copy(key, 'upkeep', state);
  }
  for (const key of states.keys()) if (!replaced.has(key)) copy(key, 'upkeep');
  for (const { key, state } of table.log.secrets?.tracksOf('campaign') ?? [])
    if (!state && log.state(key)) keep((upkeep) => upkeep.add({ log, key }, { type: 'delete' }));
  retell(shown.map(sourceOf), log);
  // They come last, or a long history would push them into a checkpoint.
  for (const key of replaced) copy(key, 'write');
}
