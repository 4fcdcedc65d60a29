import { attempt, RulesError } from '../../rules/errors.js';
import { readBackup, readBackupTables, restore } from '../../storage/backup.js';
import { savedIn } from '../../storage/listing.js';
import { site } from '../../storage/site.js';
import { describeError } from '../../text/sentences.js';
import { t } from '../../text/words.js';
import type { ImportChoice } from '../share/import-form.js';

const read = (json: unknown) => ({ log: readBackup(json), tables: readBackupTables(json) });

function restoreAll({ log, tables }: ReturnType<typeof read>): void {
  for (const { table, alone, log: copy } of tables) {
    if (!site().table(table).records.length) site().setAlone(table, alone);
    site().table(table).merge(copy.records);
  }
  restore(site().log, log);
}

/** What Import offers for a backup of everything. */
export function restoreChoice(json: unknown): ImportChoice {
  const backup = attempt(() => read(json));
  const run = () => restoreAll(read(json));
  if (backup instanceof RulesError) return { label: t('restore-backup'), note: describeError(backup), run };
  const names = [backup, ...backup.tables]
    .flatMap(({ log }) => savedIn(log))
    .map(({ name }) => name || t('unnamed'));
  const listed = names.slice(0, 12).join(', ') + (names.length > 12 ? '…' : '');
  return {
    label: t('restore-backup'),
    note: t('backup-holds', { amount: names.length, names: listed }),
    run,
  };
}
