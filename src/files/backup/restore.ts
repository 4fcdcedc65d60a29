// A restore is one version, whole. Two histories are never mixed: their union would deal the same hits twice.
import type { Log } from '../../log/log.js';
import { isEntry, keysOf, nameOf, type Key, type LogRecord } from '../../log/records.js';
import { linkOf, sharedHistories, withCounts, type Thing } from './histories.js';
import { joinPages, twinPlaces } from './join-pages.js';
import { addsNothing, headsOf, isNewer, losesNothing, versionsOf, type Versions } from './versions.js';

export interface RestoreChoice extends Versions {
  /** The key of what the backup's version is known by. */
  key: Thing;
  /** This browser's is picked to start with. */
  isNewer: boolean;
}

export interface RestorePlan {
  backup: Log;
  /** What becomes the backup's with nothing to ask. */
  taken: Versions[];
  choices: RestoreChoice[];
  /** What this browser has put on a table since. */
  onTables: Versions[];
  isOnTable(key: Thing): boolean;
  /** This browser's key for each of the backup's, where the two gave one element different keys. */
  twins: Map<Thing, Thing>;
}

/** Whether to take the backup's version, by the key of each choice. */
export type Picks = ReadonlyMap<Key, boolean>;

export interface Restored {
  taken: Versions[];
  kept: Versions[];
}

/** Whether it is a link that leads somewhere. */
const leadsOn = (log: Log, link?: Key<'link'>) => !!link && !!log.state(link)?.to;

export function planRestore(log: Log, backup: Log, isOnTable: (key: Thing) => boolean): RestorePlan {
  const twins = withCounts(twinPlaces(log, backup), backup);
  const plan: RestorePlan = { backup, taken: [], choices: [], onTables: [], isOnTable, twins };
  for (const things of sharedHistories(log, backup, twins)) {
    const versions = versionsOf(things, log, backup);
    const { mine, theirs } = versions;
    const heads = headsOf(theirs);
    const hasLink = (each: Log) => things.some((key) => leadsOn(each, linkOf(each, key)));
    if (!heads.length) {
      if (hasLink(backup) && !hasLink(log) && !mine.kept.length) plan.taken.push(versions);
    } else if (heads.every(({ key }) => isOnTable(key))) plan.onTables.push(versions);
    else if (addsNothing(versions)) continue;
    else if (losesNothing(versions)) plan.taken.push(versions);
    else plan.choices.push({ ...versions, key: heads[0]!.key, isNewer: isNewer(versions) });
  }
  return plan;
}

/** Takes records out of a log, and puts others in. */
export type Replace = (gone: LogRecord[], added: LogRecord[]) => void;

const naming = (log: Log, keys: ReadonlySet<Key>) =>
  log.records.filter((record) => keysOf(record).some((key) => keys.has(key)));

/** Gives some keys exactly the backup's records. An entry that also has parts for other keys, such as a page's, keeps those. */
function swap(log: Log, backup: Log, keys: ReadonlySet<Key>, replace: Replace): void {
  const theirs = naming(backup, keys);
  const gone = [...new Set([...naming(log, keys), ...theirs.flatMap(({ id }) => log.get(id) ?? [])])];
  const added = new Map<string, LogRecord>();
  for (const [records, areTheirs] of [
    [gone, false],
    [theirs, true],
  ] as const)
    for (const record of records) {
      const stays = keysOf(record).filter((key) => keys.has(key) === areTheirs);
      if (!stays.length) continue;
      if (!isEntry(record)) {
        added.set(record.id, record);
        continue;
      }
      const earlier = added.get(record.id);
      const parts = Object.fromEntries(stays.map((key) => [key, record.parts[key]]));
      added.set(record.id, {
        ...record,
        parts: { ...(earlier && isEntry(earlier) && earlier.parts), ...parts },
      });
    }
  replace(gone, [...added.values()]);
}

/** Doing it again changes nothing. What is not among the `picks` gets its default. */
export function restore(log: Log, plan: RestorePlan, picks: Picks, replace: Replace): Restored {
  const { backup, choices } = plan;
  const kept = choices.filter(({ key, isNewer }) => !(picks.get(key) ?? !isNewer));
  const taken = [...plan.taken, ...choices.filter((choice) => !kept.includes(choice))];
  const things = new Set(taken.flatMap((versions) => versions.things));
  // Whoever is on a table stays there.
  const movable = [...things].filter((key) => !plan.isOnTable(key));
  if (things.size)
    swap(log, backup, new Set([...things, ...movable.flatMap((key) => linkOf(log, key) ?? [])]), replace);
  log.writeTogether(() => {
    joinPages(log, backup);
    for (const [there, here] of plan.twins) {
      const link = linkOf(log, here);
      if (!link || !things.has(there) || log.state(here) || leadsOn(log, link)) continue;
      log.write({
        role: 'upkeep',
        parts: new Map([[link, [{ type: 'restore', state: { to: nameOf(there) } }]]]),
      });
    }
  });
  return { taken, kept };
}
