// Backing up and restoring all that a browser holds for a site, its copies of tables too.
import { tableOf } from '../../log/table-ids.js';
import type { Site } from '../../storage/site.js';
import type { Backup } from './backup.js';
import { planRestore, restore, type Picks, type Restored, type RestorePlan } from './restore.js';

export function backUpSite(site: Site): Backup {
  const tables = [...site.tables].map(([table, log]) => ({ table, log, alone: site.isAlone(table) }));
  return { log: site.log, tables };
}

/** The tables that a backup's browser had left, and of which this one has no copy. */
const tablesLeftIn = (site: Site, { tables }: Backup) =>
  tables.flatMap(({ table, alone }) => (alone && site.copies.isEmpty(table) ? table : []));

/** What restoring a backup would do, and what the user has to pick. It changes nothing. */
export function planSiteRestore(site: Site, backup: Backup): RestorePlan {
  site.open();
  const left = tablesLeftIn(site, backup);
  return planRestore(site.log, backup, (table) => left.includes(table) || site.isAlone(table));
}

/** Also says how many copies of `tables` it added. */
export function restoreSite(site: Site, backup: Backup, picks?: Picks): Restored & { tables: number } {
  const plan = planSiteRestore(site, backup);
  for (const table of tablesLeftIn(site, backup)) site.setAlone(table, true);
  const added = backup.tables.filter(({ table, log }) => site.copies.restore(table, log));
  const restored = restore(site.log, backup.log, plan, picks);
  site.makeRoom();
  return { ...restored, tables: new Set(added.map(({ table }) => tableOf(table))).size };
}
