// Everything that a browser holds for a site, in one file.
import * as v from 'valibot';
import { Gesture } from '../campaign/gesture.js';
import { digest } from '../campaign/ids.js';
import { contains, covers } from '../campaign/log/checkpoints.js';
import { Log } from '../campaign/log/log.js';
import { readRecord } from '../campaign/log/records.js';
import type { Track } from '../campaign/log/track.js';
import { Writer } from '../campaign/log/writer.js';
import { HEADER } from '../notation/format.js';
import { RulesError } from '../rules/errors.js';

/** A browser's copy of a table. Its keys are no part of it. */
export interface TableCopy {
  table: string;
  alone: boolean;
  log: Log;
}

const tableSchema = v.object({ table: v.string(), alone: v.boolean(), log: v.unknown() });

const needed = (log: Log) => log.records.filter((record) => !log.canSpare(record));

/** Each table follows the browser's own records, as one item. */
export const backUp = (log: Log, tables: readonly TableCopy[] = []) =>
  JSON.stringify({
    ...HEADER,
    log: [...needed(log), ...tables.map((copy) => ({ ...copy, log: needed(copy.log) }))],
  });

export const readBackupTables = (json: unknown): TableCopy[] =>
  [json].flat().flatMap((item) => (v.is(tableSchema, item) ? { ...item, log: readBackup(item.log) } : []));

/** Reads the `log` of a backup into a log of its own, to be looked at before it is restored. */
export function readBackup(json: unknown): Log {
  const records = Array.isArray(json)
    ? json.filter((item) => !v.is(tableSchema, item)).map(readRecord)
    : ['damaged' as const];
  if (records.includes('newer')) throw new RulesError('newer-version', '');
  const log = new Log(new Writer());
  for (const record of records) {
    if (typeof record === 'string') throw new RulesError('broken-json', '');
    log.merge([record]);
  }
  return log;
}

/** Whether a track holds changes that the leading checkpoint lacks, and that are no longer there as entries. */
function isSplit({ leader, checkpoints, entries, key }: Track): boolean {
  const reach = { ...leader!, runs: { ...leader?.runs }, edits: [...(leader?.edits ?? [])] };
  const after = leader ? entries.filter((entry) => !covers(leader, entry)) : [];
  for (const { id, parts } of after) {
    const [writer] = id.split('.') as [string];
    if (writer === id) reach.edits.push(id);
    else if (parts[key]?.n === (reach.runs[writer] ?? 0) + 1) reach.runs[writer] = parts[key].n;
  }
  return checkpoints.some((rival) => !contains(reach, rival));
}

/**
 * Merges a backup into a log. Doing it again changes nothing. Where a sheet has since been deleted here, or both sides
 * have played it for so long that their logs cannot be joined, the backup's state is put on top, where Undo takes it off.
 */
export function restore(log: Log, backup: Log): void {
  const theirs = backup.tracks
    .filter(({ state }) => state !== undefined)
    .map(({ key, state }) => ({ key, state, own: log.state(key) }));
  log.merge(backup.records);
  for (const { key, state, own } of theirs) {
    const track = log.track(key);
    const id = digest(['restore', key, state]);
    const isDeleted = track.state === undefined;
    const isDone = [...track.entries.map((entry) => entry.id), ...(track.leader?.edits ?? [])].includes(id);
    if (!isDeleted && (isDone || !isSplit(track))) continue;
    const put = (role: 'upkeep' | 'write', value: unknown, derived?: string) => {
      const gesture = new Gesture();
      gesture.add({ log, key }, { type: 'restore', state: value as typeof own & object });
      gesture.commit(role, derived);
    };
    if (own && !isDeleted) put('upkeep', own);
    put('write', state, isDeleted ? undefined : id);
  }
}
