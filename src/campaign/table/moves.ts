// Putting sheets and scenes on a table. Where they were played stays in this browser.
import { Gesture, type Address } from '../gesture.js';
import type { Log } from '../log/log.js';
import { nameOf, type Key } from '../log/records.js';
import type { StateOf } from '../models.js';
import type { Shown } from '../pages/links.js';
import type { Scene } from '../scene/scene.js';
import type { SheetState } from '../sheet/sheet-model.js';
import type { Sheet } from '../sheet/sheet.js';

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

/** Puts a sheet, or a scene and its fighters, on a table as they now stand. */
export function putOn(table: TableLog, shown: Sheet | Scene): void {
  // Its element writes down which sheet or scene it shows.
  if (!shown.log.player) keep((upkeep) => shown.prepare(upkeep));
  if ('cast' in shown) putSceneOn(table, shown);
  else putSheetOn(table, shown);
}

function putSceneOn(table: TableLog, scene: Scene): void {
  const there = { log: table.log, key: scene.key };
  const state = { ...scene.state, name: scene.name, where: undefined };
  for (const { sheet } of scene.cast) putSheetOn(table, sheet);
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

/** Copies all that a table has into a browser's own log. What that had under the same key is one Undo away. */
export function takeOff(table: Log, log: Log): void {
  const copy = <K extends Shown>(key: Key<K>, state: StateOf<K>) => {
    const gesture = new Gesture();
    gesture.add({ log, key }, { type: 'restore', state });
    gesture.commit(log.state(key) ? 'write' : 'upkeep');
  };
  for (const { key, state } of table.tracksOf('sheet')) if (state) copy(`sheet:${nameOf(key)}`, state);
  for (const { key, state } of table.tracksOf('scene')) {
    // The page that named them may be on another device.
    const members = state?.members.map((member) => ({ ...member, written: false })) ?? [];
    if (state) copy(`scene:${nameOf(key)}`, { ...state, members });
  }
}
