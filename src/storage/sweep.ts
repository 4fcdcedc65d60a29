// What nothing refers to any more.
import type { Log } from '../campaign/log/log.js';
import { isKey, keysOf, type Checkpoint, type Key } from '../campaign/log/records.js';
import type { Track } from '../campaign/log/track.js';

/** The sheets that a scene has, or that its log could bring back, and those that a page or a link leads to. */
function referredTo(log: Log): Set<string> {
  return new Set([
    ...log
      .tracksOf('scene')
      .flatMap(({ state, moments }) =>
        state
          ? [
              ...[state, ...moments.map((moment) => moment.state)].flatMap(
                (each) => each?.members.map(({ id }) => `sheet:${id}`) ?? [],
              ),
              ...moments.flatMap(({ entry }) => keysOf(entry)),
            ]
          : [],
      ),
    ...log.tracksOf('page').flatMap(({ state }) => Object.keys(state?.seen ?? {})),
    ...log.tracksOf('link').flatMap(({ state }) => (state?.to && !state.table ? `sheet:${state.to}` : [])),
  ]);
}

/** Checkpoints that leave nothing of what was deleted, of fighters who were in no more than a past fight, and of the pages and links for them. */
export function sweep(log: Log): Checkpoint[] {
  const referred = referredTo(log);
  const deadSheets = log.tracksOf('sheet').filter(({ key, state, moments }) => {
    const isDeleted = !state && moments.some((moment) => moment.state);
    return isDeleted || ((!state || state.origin === 'added') && !referred.has(key));
  });
  const dead = new Set<Key>(
    [...deadSheets, ...log.tracksOf('scene').filter(({ state }) => !state)].map(({ key }) => key),
  );
  const isAlive = (key: string) =>
    (isKey(key, 'sheet') || isKey(key, 'scene')) && !!log.state(key) && !dead.has(key);
  const deadLinks = log
    .tracksOf('link')
    .filter(({ key, state }) => state?.to && !state.table && !isAlive(`${key.split(':')[1]!}:${state.to}`));
  const leadsOn = (key: string) =>
    isAlive(key) ||
    !!log.state(`page:${key}`) ||
    (!!log.state(`link:${key}`) && !deadLinks.some((link) => link.key === `link:${key}`));
  const deadPages = log.tracksOf('page').filter(({ state }) => {
    const mentioned = [...(state?.places.map(({ of }) => of) ?? []), ...Object.keys(state?.seen ?? {})];
    return !mentioned.some(leadsOn);
  });
  const all: Pick<Track, 'state' | 'moments' | 'checkpoint'>[] = [
    ...[...dead].map((key) => log.track(key)),
    ...deadLinks,
    ...deadPages,
  ];
  return all
    .filter(({ state, moments }) => state ?? moments.length)
    .map((track) => ({ ...track.checkpoint(), state: undefined }));
}
