// What a backup has otherwise than this browser.
import { followsFrom } from '../../log/lineage.js';
import { Log } from '../../log/log.js';
import { isKey, kindOf, nameOf, type Key } from '../../log/records.js';
import { firstOfCount, isShown, linkFrom, locate, type Shown } from '../../log/links.js';
import { describedIn } from '../../scene/model/descriptions.js';
import { hasNewsFor } from '../../table/model/retell.js';
import { isSame } from '../../rules/json.js';
import { withoutUids } from '../../rules/uids.js';
import type { Backup } from './backup.js';
import { twinPlaces } from './join-pages.js';
import type { StateOf } from '../../log/models.js';
import { isAt, type Address } from '../../log/address.js';

/** What a user picks between two versions of. */
type Kept = Shown | 'campaign';

/** A sheet, a scene or a campaign as one side has it. */
export interface Version extends Address<Kept> {
  state: StateOf<Kept>;
  /** When it last changed. */
  at: number;
}

export interface Difference {
  /** The key that this browser's pages have for it. */
  key: Key<Kept>;
  /** Nothing, where this browser lacks it. */
  mine?: Version;
  /** Nothing, where the backup has only a link. */
  theirs?: Version;
  /** The two states are the same, and the backup only adds how it came about. */
  isEqual: boolean;
  /** This browser has all of the backup's changes to it, and more. */
  isAhead: boolean;
  /** Taking the backup's sets the key's own state. Otherwise the key leads to another, or to a table. */
  setsState: boolean;
  /** What the key's link has to become. */
  link?: StateOf<'link'>;
}

/** Stands for any table whose records are of no interest. */
const SOME_TABLE = new Log();

function versionAt({ log, key }: Address<Kept>): Version | undefined {
  const state = log.state(key);
  return state && { log, key, state, at: log.track(key).changedAt };
}

/** Those to whom nothing had happened in the backup's scenes, and to whom something has here. */
function playedSince(log: Log, backup: Log): Difference[] {
  const described = backup.tracksOf('scene').flatMap(({ state, changedAt: at }) =>
    (state?.members ?? []).flatMap((member) => {
      const key: Key<'sheet'> = `sheet:${member.id}`;
      const isUnplayed =
        ![backup, log].some((each) => each.state(linkFrom({ log, key }).key)?.to) && !backup.state(key);
      const character = isUnplayed && state && describedIn(state, member);
      const own = character && log.state(key);
      return own ? { log: backup, key, state: { ...own, character }, at } : [];
    }),
  );
  return [...new Map(described.map((theirs) => [theirs.key, theirs])).values()].flatMap((theirs) => {
    const { key } = theirs;
    const mine = versionAt({ log, key })!;
    return isSame(substanceOf(mine), substanceOf(theirs))
      ? []
      : { key, mine, theirs, isEqual: false, isAhead: true, setsState: true };
  });
}

/** The campaigns that differ. */
function campaignsApart(log: Log, backup: Log): Difference[] {
  return backup.tracksOf('campaign').flatMap((track) => {
    const { key } = track;
    const [mine, theirs] = [log, backup].map((each) => versionAt({ log: each, key }));
    if (!theirs || isSame(mine?.state, theirs.state)) return [];
    const isAhead = !!mine && followsFrom(log.track(key), track);
    return { key, mine, theirs, isEqual: false, isAhead, setsState: true };
  });
}

/** What was played, without the page that it was played on, or the ids that each browser gives to injuries. */
const substanceOf = ({ state }: Version) =>
  'character' in state ? withoutUids(state.character) : { ...state, where: undefined, published: undefined };

/** The keys of a backup's sheets and scenes, and those that its links lead from. */
export const shownKeysOf = (log: Log): Key<Shown>[] => [
  ...new Set(log.tracks.map(({ key }) => (isKey(key, 'link') ? nameOf(key) : key)).filter(isShown)),
];

/** Each key of the backup beside itself, and beside any other key that this browser gave to the same element. */
function pairsOf(log: Log, backup: Log): { here: Key<Shown>; there: Key<Shown> }[] {
  const twins = twinPlaces(log, backup);
  return shownKeysOf(backup).flatMap((there) => {
    const first = twins.has(there) ? there : firstOfCount(there);
    const twin = twins.get(first);
    const keys = twin ? [there, twin + there.slice(first.length)] : [there];
    return keys.filter(isShown).map((here) => ({ here, there }));
  });
}

/**
 * The sheets and scenes that differ, and those of the backup's own that this browser has put `onTables` since, which
 * it leaves alone. `isAlone` says which tables' sheets are in this browser's own log.
 */
export function compare(log: Log, backup: Backup, isAlone: (table: string) => boolean) {
  const copies = new Map(
    backup.tables.map(({ table, alone, log: copy }) => [table, alone ? backup.log : copy]),
  );
  const findHere = (key: Key<Shown>) =>
    locate({ log, key }, (id) => (isAlone(id) ? log : SOME_TABLE)).address;
  const differences = [...campaignsApart(log, backup.log), ...playedSince(log, backup.log)];
  const onTables: Version[] = [];

  for (const { here: key, there } of pairsOf(log, backup.log)) {
    const { address: end, links } = locate(
      { log: backup.log, key: there },
      (id) => copies.get(id) ?? SOME_TABLE,
    );
    const own = findHere(key);
    const [mine, theirs] = [versionAt(own), versionAt(end)];
    const table = backup.log.state(links.at(-1)!.key)?.table;
    const isOnTable = !!table && !isAlone(table);
    if (own.log !== log) {
      if (theirs && !isOnTable && key === end.key) onTables.push(theirs);
      continue;
    }
    const setsState = !!theirs && !isOnTable && key === end.key;
    // Another key that leads to the same sheet stands or falls with it.
    if (!setsState && !isOnTable && isAt(own, findHere(end.key))) continue;
    if (mine && !theirs) continue;
    const isAhead = !!mine && own.key === end.key && followsFrom(log.track(own.key), end.log.track(end.key));
    const isEqual = !!mine && !!theirs && isSame(substanceOf(mine), substanceOf(theirs));
    if (isEqual && (isAhead || !setsState || own.key !== key || !hasNewsFor(log, end))) continue;

    const ownLink = log.state(linkFrom({ log, key }).key);
    const link = key === there ? (backup.log.state(links[0]!.key) ?? {}) : { to: nameOf(there) };
    const mustRelink = setsState && own.key === key ? !ownLink && !!link.to : !isSame(ownLink ?? {}, link);
    if (!theirs && (ownLink?.to ?? !mustRelink)) continue;
    differences.push({ key, mine, theirs, isEqual, isAhead, setsState, ...(mustRelink && { link }) });
  }
  // A scene comes before its fighters.
  const isSheet = ({ key }: Difference) => Number(kindOf(key) === 'sheet');
  return { differences: differences.sort((a, b) => isSheet(a) - isSheet(b)), onTables };
}
