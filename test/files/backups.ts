// Backing one log up and restoring it to another, with no storage or page.
import type { Log } from '../../src/log/log.js';
import { readBackup, writeBackup } from '../../src/files/backup/backup.js';
import { planRestore, restore, type Picks } from '../../src/files/backup/restore.js';

export const backUp = (log: Log) => writeBackup({ log, tables: [] });

export const opened = (file: string) => readBackup((JSON.parse(file) as { log: unknown }).log);

export const planOf = (log: Log, file: string) => planRestore(log, opened(file), () => false);

export function restored(log: Log, file: string, picks?: Picks) {
  const backup = opened(file);
  return restore(
    log,
    backup.log,
    planRestore(log, backup, () => false),
    picks,
  );
}
