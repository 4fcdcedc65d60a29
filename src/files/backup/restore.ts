// Bringing a backup into a log that may have been played since. Two histories are never mixed: the union of logs that
// were played apart would deal the same hits twice.
import { hasAllOf } from '../../log/lineage.js';
import { Log } from '../../log/log.js';
import { isKey, keysOf, type Entry, type Key } from '../../log/records.js';
import { isShown, linkFrom } from '../../log/links.js';
import { retell } from '../../table/model/retell.js';
import { isSame } from '../../rules/json.js';
import type { Backup } from './backup.js';
import { compare, shownKeysOf, type Difference, type Version } from './differences.js';
import { joinPages } from './join-pages.js';
import { sheetsOfScene, sheetsLedTo } from '../../log/sweep.js';

export interface RestorePlan {
  /** This browser has no change of its own on anything in the backup, so the records are merged. */
  merges: boolean;
  differences: Difference[];
  /** Those of them that the user picks for. */
  choices: Difference[];
  onTables: Version[];
}

/** Whether to take the backup's side, by key. */
export type Picks = ReadonlyMap<Key, boolean>;

export interface Restored {
  taken: Difference[];
  kept: Difference[];
  /** The id of the entry that Undo takes back. */
  entry?: string;
}

/** The backup's records for its sheets, scenes and links, and for the pages of which this browser knows no more. */
function recordsToMerge(log: Log, backup: Log) {
  const pages = backup.tracksOf('page').filter((page) => !hasAllOf(page, log.track(page.key)));
  const apart = new Set<Key>(pages.map(({ key }) => key));
  return backup.records.filter(
    (record) => !log.canSpare(record) && !keysOf(record).some((key) => apart.has(key)),
  );
}

const campaignsIn = (log: Log) => log.tracksOf('campaign').map(({ key }) => key);

/** Whether the union would give each sheet, scene, campaign and link exactly as the backup has it, and delete nothing. */
function canMerge(log: Log, backup: Log): boolean {
  const keys = [
    ...campaignsIn(backup),
    ...shownKeysOf(backup).flatMap((key) => [key, linkFrom({ log, key }).key]),
  ];
  if (!keys.every((key) => hasAllOf(backup.track(key), log.track(key)))) return false;
  const union = new Log();
  union.merge(keys.flatMap((key) => [...log.track(key).checkpoints, ...log.track(key).entries]));
  union.merge(recordsToMerge(log, backup));
  return keys.every((key) => isSame(union.state(key), backup.state(key) ?? log.state(key)));
}

export function planRestore(log: Log, backup: Backup, isAlone: (table: string) => boolean): RestorePlan {
  const { differences, onTables } = compare(log, backup, isAlone);
  const known = new Set([...shownKeysOf(backup.log), ...campaignsIn(backup.log)]);
  const merges = differences.every(({ key }) => known.has(key)) && canMerge(log, backup.log);
  return {
    merges,
    differences,
    choices: merges ? [] : differences.filter(({ mine, isEqual }) => mine && !isEqual),
    onTables,
  };
}

/** A fighter who was added to a scene comes only with that scene, or with a page or link that leads to them. */
function withoutStrays(taken: Difference[], log: Log, backup: Log): Difference[] {
  const wanted = new Set([
    ...log.tracksOf('scene').flatMap(({ state }) => state?.members.map(({ id }) => `sheet:${id}`) ?? []),
    ...taken.flatMap(({ theirs }) =>
      theirs && isKey(theirs.key, 'scene') ? sheetsOfScene(theirs.log.track(theirs.key)) : [],
    ),
    ...sheetsLedTo(backup),
  ]);
  const wasAdded = ({ state }: Version) => 'character' in state && state.origin === 'added';
  return taken.filter(
    ({ key, mine, theirs, link }) => mine ?? link ?? (!theirs || !wasAdded(theirs) || wanted.has(key)),
  );
}

/** Writes the one entry that sets the backup's states, after their history, and gives its id. */
function take(log: Log, taken: readonly Difference[]): string {
  const write = (role: Entry['role'], parts: [Key, unknown][], id?: string) =>
    log.write({ role, parts: new Map(parts.map(([key, op]) => [key, [op]])) }, log.writer.stamp(id));
  const { id } = log.writer.stamp();
  const versions = taken.flatMap(({ theirs, setsState }) => (setsState && theirs) || []);

  // History can only be told of something that is there. It goes again, so that Undo leaves nothing of what is new.
  const lacking = versions.filter(({ key }) => !log.state(key));
  for (const { key, state } of lacking) write('upkeep', [[key, { type: 'start', state }]]);
  retell(
    versions.flatMap(({ log: from, key }) => (isShown(key) ? { log: from, key } : [])),
    log,
    { goesWith: id },
  );
  for (const { key } of lacking) write('upkeep', [[key, { type: 'delete' }]]);

  // It comes last, or a long history would push it into a checkpoint.
  const states = versions.map(({ key, state }): [Key, unknown] => [key, { type: 'restore', state }]);
  const links = taken.flatMap(({ key, link }): [Key, unknown][] =>
    link && isShown(key) ? [[linkFrom({ log, key }).key, { type: 'restore', state: link }]] : [],
  );
  write('write', [...states, ...links], id);
  return id;
}

/** Doing it again changes nothing, and it deletes nothing. What is not among the `picks` gets its default. */
export function restore(log: Log, backup: Log, plan: RestorePlan, picks: Picks = new Map()): Restored {
  const kept = plan.choices.filter(({ key, isAhead }) => !(picks.get(key) ?? !isAhead));
  const others = plan.differences.filter((difference) => !kept.includes(difference));
  const restored: Restored = { taken: withoutStrays(others, log, backup), kept };
  if (plan.merges) log.merge(recordsToMerge(log, backup));
  log.writeTogether(() => {
    joinPages(log, backup);
    if (!plan.merges && restored.taken.length) restored.entry = take(log, restored.taken);
  });
  return restored;
}
