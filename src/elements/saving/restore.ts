import { attempt, RulesError } from '../../rules/errors.js';
import { readBackup } from '../../storage/backup.js';
import { savedIn } from '../../storage/listing.js';
import { site } from '../../storage/site.js';
import { describeError } from '../../text/sentences.js';
import { t } from '../../text/words.js';
import type { ImportChoice } from '../share/import-form.js';
import { savedName } from './saved-sheets.js';

/** What Import offers for a backup of everything. */
export function restoreChoice(json: unknown): ImportChoice {
  const backup = attempt(() => readBackup(json));
  const run = () => site().restore(readBackup(json));
  if (backup instanceof RulesError) return { label: t('restore-backup'), note: describeError(backup), run };
  const names = [backup, ...backup.tables].flatMap(({ log }) => savedIn(log)).map(savedName);
  const listed = names.slice(0, 12).join(', ') + (names.length > 12 ? '…' : '');
  return {
    label: t('restore-backup'),
    note: t('backup-holds', { amount: names.length, names: listed }),
    done: t('backup-restored'),
    run,
  };
}
