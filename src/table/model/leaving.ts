// What this browser keeps of a table that it leaves.
import { takeCampaignsOff } from '../../campaign/model/to-table.js';
import { ownersLogOf } from '../../log/table-ids.js';
import { oldestHistory } from '../../storage/budget.js';
import type { Site } from '../../storage/site.js';
import { takeOff } from './moves.js';

/** Goes on alone with a table's sheets and scenes as they stand. The table's copy stays as it is, to come back to. */
export function leaveTable(site: Site, table: string): void {
  site.copies.readWhole(table, (log) => {
    takeOff({ id: table, log }, site.log);
    takeCampaignsOff({ id: table, log }, site.log);
  });
  site.setAlone(table, true);
}

/** No server will make a deleted table's checkpoints, so its copy gives up its history here. */
export function retireTable(site: Site, table: string): void {
  const log = site.table(table);
  for (const each of [log, site.table(ownersLogOf(table))]) each.append(oldestHistory(each, Infinity));
}
