// Which things share a history, and so are restored together or not at all.
import { firstOfCount, isShown, linkFrom } from '../../log/links.js';
import type { Log } from '../../log/log.js';
import { isKey, keyLike, keysOf, nameOf, type Key } from '../../log/records.js';
import { sheetsOf } from '../../log/sweep.js';

/** What a user can have two versions of. */
export type Thing = Key<'campaign' | 'scene' | 'sheet'>;

export const isThing = (key: string): key is Thing => isShown(key) || isKey(key, 'campaign');

/** Lists of things that belong together: those of one change, a scene's fighters, and all that a campaign has. */
const tiesIn = (log: Log): string[][] => [
  ...log.tracks.flatMap(({ key }) => (isKey(key, 'link') ? [[nameOf(key)]] : [[key]])),
  ...log.records.map(keysOf),
  ...log.tracksOf('scene').map((scene) => [scene.key, ...sheetsOf(scene)]),
  ...log
    .tracksOf('campaign')
    .map((campaign) => [
      campaign.key,
      ...sheetsOf(campaign),
      ...(campaign.state?.scenes ?? []).map(({ id }) => `scene:${id}`),
    ]),
];

/** A key that the backup leads to another comes with that other. */
const linksIn = (backup: Log): string[][] =>
  backup.tracksOf('link').flatMap(({ key, state }) => {
    const from = nameOf(key);
    return isShown(from) && state?.to ? [[from, keyLike(from, state.to)]] : [];
  });

/** This browser's key for each of the backup's that is another for the same element. `twins` has the first of each count. */
export function withCounts(twins: ReadonlyMap<string, string>, backup: Log): Map<Thing, Thing> {
  const keys = new Set(backup.tracks.map(({ key }) => (isKey(key, 'link') ? nameOf(key) : key)));
  return new Map(
    [...keys].filter(isShown).flatMap((there) => {
      const first = twins.has(there) ? there : firstOfCount(there);
      const here = twins.has(first) ? twins.get(first)! + there.slice(first.length) : '';
      return isShown(here) ? [[there, here] as const] : [];
    }),
  );
}

/** Every thing that either log knows of, with all that share a history with it in either. */
export function sharedHistories(log: Log, backup: Log, twins: ReadonlyMap<Thing, Thing>): Thing[][] {
  const groups = new Map<Thing, Thing[]>();
  for (const tie of [...tiesIn(log), ...tiesIn(backup), ...linksIn(backup), ...twins]) {
    const tied = new Set(
      tie.filter(isThing).map((key) => groups.get(key) ?? groups.set(key, [key]).get(key)!),
    );
    const [largest = [], ...others] = [...tied].sort((a, b) => b.length - a.length);
    for (const key of others.flat()) {
      largest.push(key);
      groups.set(key, largest);
    }
  }
  return [...new Set(groups.values())];
}

export const linkOf = (log: Log, key: Thing) => (isShown(key) ? linkFrom({ log, key }).key : undefined);
