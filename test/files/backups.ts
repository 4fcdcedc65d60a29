// Backing a browser up, and restoring it to another.
import { readBackup, writeBackup } from '../../src/files/backup/backup.js';
import { planRestore, restore, type Picks } from '../../src/files/backup/restore.js';
import { backUpSite, planSiteRestore, SiteRestore } from '../../src/files/backup/whole-site.js';
import type { Log } from '../../src/log/log.js';
import type { HEADER } from '../../src/notation/format.js';
import { migrate } from '../../src/files/import/versions.js';
import type { Site } from '../../src/storage/site.js';

export const backUp = (log: Log) => writeBackup({ log, tables: [] });

export const backUpAll = (site: Site) => writeBackup(backUpSite(site));

export const opened = (file: string) => readBackup(migrate(JSON.parse(file) as typeof HEADER).log);

export const planOf = (log: Log, file: string) => planRestore(log, opened(file).log, () => false);

/** Restores to a log that is saved nowhere. */
export const restored = (log: Log, file: string, picks: Picks = new Map()) =>
  restore(log, planOf(log, file), picks, (gone, added) => {
    log.drop(gone);
    log.merge(added);
  });

export function restoredTo(site: Site, file: string | object, picks?: Picks): SiteRestore {
  const backup = opened(typeof file === 'string' ? file : JSON.stringify(file));
  return new SiteRestore(site, planSiteRestore(site, backup), picks);
}
