// Putting sheets and scenes on a table. Where they were played stays in this browser.
import { Gesture, type Address } from '../gesture.js';
import type { Log } from '../log/log.js';
import { nameOf, type Key } from '../log/records.js';
import type { StateOf } from '../models.js';
import { linkFrom, type Shown } from '../pages/links.js';
import type { Scene } from '../scene/scene.js';
import type { SheetState } from '../sheet/sheet-model.js';
import type { Sheet } from '../sheet/sheet.js';
import { isChange, isFreshStart } from '../undo-limits.js';
import { retell } from './retell.js';

export interface TableLog {
  id: string;
  log: Log;
}

function keep(write: (upkeep: Gesture) => void): void {
  const upkeep = new Gesture();
  write(upkeep);
  upkeep.commit('upkeep');
}

/** Points the last link that led to something at the table, so that its element finds it there after a reload. */
function relink({ key, links }: Address<Shown> & Pick<Sheet, 'links'>, table: string): void {
  const link = links.at(-1);
  const state = { to: nameOf(key), table };
  const { to, table: before } = (link && link.log.state(link.key)) ?? {};
  if (link && (to !== state.to || before !== table))
    keep((upkeep) => upkeep.add(link, { type: 'restore', state }));
}

/** A table that has the sheet already keeps its own. */
export function putSheetOn({ id, log }: TableLog, sheet: Sheet, state: SheetState = sheet.state): void {
  if (!log.state(sheet.key))
    keep((upkeep) =>
      upkeep.add({ log, key: sheet.key }, { type: 'start', state: { ...state, where: undefined } }),
    );
  relink(sheet, id);
}

/** Puts a sheet, or a scene and its fighters, on a table as they now stand, with what has happened to them. */
export function putOn(table: TableLog, shown: Sheet | Scene): void {
  // Its element writes down which sheet or scene it shows.
  if (!shown.log.player) keep((upkeep) => shown.prepare(upkeep));
  const sheets = 'cast' in shown ? sheetsOf(shown) : [shown];
  const lacking = [...new Set([shown, ...sheets])].filter(({ key }) => !table.log.state(key));
  for (const sheet of sheets) putSheetOn(table, sheet);
  if ('cast' in shown) putSceneOn(table, shown);
  retell(lacking, table.log);
}

/** Everyone in a scene, and those who have left it and whom its log still tells of. */
function sheetsOf(scene: Scene): Sheet[] {
  const told = scene.lines.standing.flatMap(({ accounts }) =>
    accounts.flatMap(({ id, character }) => (character && id) ?? []),
  );
  return [...new Set([...scene.cast.map(({ id }) => id), ...told])].map((id) => scene.sheetOf(id));
}

function putSceneOn(table: TableLog, scene: Scene): void {
  const there = { log: table.log, key: scene.key };
  const state = { ...scene.state, name: scene.name, where: undefined };
  keep((upkeep) => upkeep.add(there, { type: 'start', state }));
  putInPlay(there);
  relink(scene, table.id);
}

/** Gives a table what a page says of a sheet or scene that it lacks. */
export function seed(shown: Sheet | Scene): void {
  const lacksSomeone = ({ log, key, cast }: Scene) =>
    log.state(key)?.members.length !== cast.length ||
    cast.some(({ sheet }) => sheet.log === log && !sheet.isPlayed);
  if ('cast' in shown ? lacksSomeone(shown) : !shown.isPlayed) keep((upkeep) => shown.prepare(upkeep));
}

/** It ends as every gesture in a scene does, which is how the scene in play is known. */
export function putInPlay(scene: Address<'scene'>): void {
  keep((upkeep) => upkeep.add(scene, { type: 'during', round: scene.log.state(scene.key)?.round ?? 0 }));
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
    copied.push({ log: table, key });
  };
  for (const { key, state } of table.tracksOf('sheet')) if (state) copy(key, state);
  for (const { key, state } of table.tracksOf('scene')) {
    // The page that named them may be on another device.
    const members = state?.members.map((member) => ({ ...member, written: false })) ?? [];
    if (state) copy(key, { ...state, members });
  }
  moved.commit('upkeep');
  retell(copied, log);
  // They come last, or a long history would push them into a checkpoint.
  for (const gesture of replaced) gesture.commit('write');
}
