// Where a monitor's sheets are played: in this browser's log, where its links lead, or on a table.
import type { Address } from '../../campaign/gesture.js';
import type { Log } from '../../campaign/log/log.js';
import { keyInCount } from '../../campaign/pages/links.js';
import type { Sheet } from '../../campaign/sheet/sheet.js';
import { putSheetOn } from '../../campaign/table/moves.js';
import { site } from '../../storage/site.js';
import { tables } from '../tables/live.js';
import { follow } from './claim.js';

/** The table that a monitor's `table` attribute names, and the one that its scene is on. */
export interface TablesAround {
  named?: Log;
  ofScene?: Log;
}

/** The address of the sheet at an index in a monitor's count, and the links on the way there. */
export function sheetAddress(own: Address<'sheet'>, index: number, { named, ofScene }: TablesAround = {}) {
  const key = keyInCount(own.key, index);
  const { address, links } = follow({ log: own.log, key });
  // The `table` attribute means the same sheet on every device, wherever this browser's links lead.
  if (named) return { address: { log: named, key }, links };
  return { address: { log: ofScene ?? address.log, key: address.key }, links };
}

/**
 * Someone who was played in this browser keeps their wounds when they are brought to a table. By a `table` attribute
 * only the game master's page does that.
 */
export function bringToTable(sheet: Sheet, from: Address<'sheet'>, byAttribute: boolean): void {
  const { log } = sheet;
  const id = site().idOfTable(log);
  if (!id || log.readonly || (byAttribute && !tables.live?.owns(log))) return;
  const played = from.log.state(from.key);
  if (from.log !== log && played) putSheetOn({ id, log }, sheet, played);
}
