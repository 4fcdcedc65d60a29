// Putting sheets and scenes on a table. Where they were played stays in this browser.
import { Gesture, type Address } from '../gesture.js';
import type { Log } from '../log/log.js';
import { nameOf } from '../log/records.js';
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
  if (!('cast' in shown)) return putSheetOn(table, shown);
  const there = { log: table.log, key: shown.key };
  const state = { ...shown.state, name: shown.name, where: undefined };
  for (const { sheet } of shown.cast) putSheetOn(table, sheet);
  keep((upkeep) => upkeep.add(there, { type: 'start', state }));
  putInPlay(there);
  relink(shown, table.id);
}

/** Gives a table what a page says of a sheet or scene that it lacks. */
export function seed(shown: Sheet | Scene): void {
  const all = 'cast' in shown ? [shown, ...shown.cast.map(({ sheet }) => sheet)] : [shown];
  if (all.some(({ log, isPlayed }) => log === shown.log && !isPlayed))
    keep((upkeep) => shown.prepare(upkeep));
}

/** It ends as every gesture in a scene does, which is how the scene in play is known. */
export function putInPlay(scene: Address<'scene'>): void {
  keep((upkeep) => upkeep.add(scene, { type: 'during', round: scene.log.state(scene.key)?.round ?? 0 }));
}
