// Everything that a browser holds for a site, in one file.
import * as v from 'valibot';
import { checked } from '../../log/fold.js';
import { Log } from '../../log/log.js';
import { readRecord } from '../../log/records.js';
import { HEADER } from '../../notation/format.js';
import { withPicturesOnce } from '../../notation/pictures.js';
import { RulesError } from '../../rules/errors.js';
import { whereSchema } from '../../sheet/schemas.js';
import { partingSchema } from '../../table/model/leaving.js';
import { ownersLogOf } from '../../log/table-ids.js';

const tableSchema = v.object({
  table: v.string(),
  alone: v.boolean(),
  parting: v.optional(partingSchema),
  /** The ids that it had before it was moved, which the browser's links may still name. */
  formerIds: v.optional(v.array(v.string())),
  log: v.array(v.unknown()),
});

/** The browser's copy of one of a table's two logs. A table's keys are no part of it. */
export interface BackedUpTable extends Omit<v.InferOutput<typeof tableSchema>, 'log'> {
  log: Log;
}

export interface Backup {
  log: Log;
  tables: BackedUpTable[];
}

const needed = (log: Log) => log.records.filter((record) => !log.canSpare(record));

/** A page's address goes into the file as it is read, which is without any key that was stored with it. */
const asRead = (name: string, value: unknown) => (name === 'where' && checked(whereSchema, value)) || value;

/** Each table follows the browser's own records, as one item. */
export function writeBackup({ log, tables }: Backup): string {
  const items = [...needed(log), ...tables.map((copy) => ({ ...copy, log: needed(copy.log) }))];
  return JSON.stringify({ ...HEADER, ...withPicturesOnce({ log: items }) }, asRead);
}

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

/** A table's shared log among some copies, with the owner's log as its secrets if that is there too. */
export function wholeCopy(table: string, copies: readonly Pick<BackedUpTable, 'table' | 'log'>[]): Log {
  const [shared = new Log(), secrets] = [table, ownersLogOf(table)].map(
    (id) => copies.find((copy) => copy.table === id)?.log,
  );
  shared.secrets = secrets;
  if (secrets) secrets.shared = shared;
  return shared;
}
