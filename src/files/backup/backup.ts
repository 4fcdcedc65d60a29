// Everything that a browser holds for a site, in one file.
import * as v from 'valibot';
import { Log } from '../../log/log.js';
import { readRecord } from '../../log/records.js';
import { HEADER } from '../../notation/format.js';
import { RulesError } from '../../rules/errors.js';
import { withPicturesOnce } from '../../notation/pictures.js';

export interface Backup {
  log: Log;
  /** The browser's copy of each table. A table's keys are no part of it. */
  tables: { table: string; alone: boolean; log: Log }[];
}

const tableSchema = v.object({ table: v.string(), alone: v.boolean(), log: v.array(v.unknown()) });

const needed = (log: Log) => log.records.filter((record) => !log.canSpare(record));

/** Each table follows the browser's own records, as one item. */
export const writeBackup = ({ log, tables }: Backup) =>
  JSON.stringify({
    ...HEADER,
    ...withPicturesOnce({
      log: [...needed(log), ...tables.map((copy) => ({ ...copy, log: needed(copy.log) }))],
    }),
  });

function readLog(items: readonly unknown[]): Log {
  const records = items.map(readRecord);
  if (records.includes('newer')) throw new RulesError('newer-version', '');
  if (!records.every((record) => typeof record !== 'string')) throw new RulesError('broken-json', '');
  const log = new Log();
  if (!records.every((record) => log.accepts(record))) throw new RulesError('broken-json', '');
  log.merge(records);
  return log;
}

/** Reads a file's `log` into logs of their own, to be looked at before they are restored. */
export function readBackup(items: unknown): Backup {
  if (!v.is(v.array(v.unknown()), items)) throw new RulesError('broken-json', '');
  return {
    log: readLog(items.filter((item) => !v.is(tableSchema, item))),
    tables: items.flatMap((item) => (v.is(tableSchema, item) ? { ...item, log: readLog(item.log) } : [])),
  };
}
