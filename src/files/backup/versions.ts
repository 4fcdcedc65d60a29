// This browser's version of some things that share a history, and the backup's.
import { followsFrom, hasAllOf } from '../../log/lineage.js';
import { isShown, locate } from '../../log/links.js';
import type { Log } from '../../log/log.js';
import type { StateOf } from '../../log/models.js';
import { kindOf } from '../../log/records.js';
import { isSame } from '../../rules/json.js';
import { withoutUids } from '../../rules/uids.js';
import { linkOf, type Thing } from './histories.js';

export interface Kept {
  key: Thing;
  state: StateOf<'campaign' | 'scene' | 'sheet'>;
}

/** Those of the things that one side has. What was deleted is absent. */
export interface Version {
  log: Log;
  /** The campaigns come first, and then the scenes. */
  kept: Kept[];
  /** When any of them last changed. */
  at: number;
}

export interface Versions {
  things: Thing[];
  mine: Version;
  theirs: Version;
}

const KIND_ORDER = ['campaign', 'scene', 'sheet'];

function versionIn(log: Log, things: readonly Thing[]): Version {
  const kept = [...new Set(things)]
    .flatMap((key) => {
      const state = log.state(key);
      return state ? { key, state } : [];
    })
    .sort((a, b) => KIND_ORDER.indexOf(kindOf(a.key)) - KIND_ORDER.indexOf(kindOf(b.key)));
  return { log, kept, at: kept.reduce((last, { key }) => Math.max(last, log.track(key).changedAt), 0) };
}

export function versionsOf(things: Thing[], log: Log, backup: Log): Versions {
  // A page that was continued from another sheet shows that one, so that is this browser's version of it.
  const shown = things.filter(isShown).map((key) => locate({ log, key }, () => log).address.key);
  return { things, mine: versionIn(log, [...things, ...shown]), theirs: versionIn(backup, things) };
}

/** What a user knows a version by: its campaigns, or else its scenes, or else its sheets. */
export const headsOf = ({ kept }: Version) => kept.filter(({ key }) => kindOf(key) === kindOf(kept[0]!.key));

export const isFoe = ({ state }: Kept) => 'character' in state && state.origin === 'added';

/** What was played, without the page that it was played on, or the ids that each browser gives to injuries. */
const substanceOf = (state?: Kept['state']) =>
  state &&
  ('character' in state
    ? withoutUids(state.character)
    : { ...state, where: undefined, published: undefined });

const standsAlikeIn = (log: Log, { key, state }: Kept) =>
  isSame(substanceOf(state), substanceOf(log.state(key)));

/** Whether the two stand alike, and this browser has every change that the backup has. */
export const addsNothing = ({ things, mine, theirs }: Versions) =>
  mine.kept.length === theirs.kept.length &&
  theirs.kept.every(
    (each) => standsAlikeIn(mine.log, each) && hasAllOf(mine.log.track(each.key), theirs.log.track(each.key)),
  ) &&
  things.every((key) => {
    const link = linkOf(theirs.log, key);
    const isKnown = link && (theirs.log.state(key) ?? theirs.log.state(link));
    return !isKnown || isSame(mine.log.state(link) ?? {}, theirs.log.state(link) ?? {});
  });

/** Whether all that this browser has stands the same in the backup, or has only been played on from there. */
export const losesNothing = ({ mine, theirs }: Versions) =>
  mine.kept.every(
    (each) =>
      standsAlikeIn(theirs.log, each) ||
      (!!theirs.log.state(each.key) && followsFrom(theirs.log.track(each.key), mine.log.track(each.key))),
  );

/** Whether this browser has only played on from the backup. A campaign's scenes, and foes, come and go in play. */
export function isNewer({ mine, theirs }: Versions): boolean {
  const people = theirs.kept.filter((each) => 'character' in each.state && !isFoe(each));
  return [...headsOf(theirs), ...people].every(({ key }) =>
    followsFrom(mine.log.track(key), theirs.log.track(key)),
  );
}
