// What nothing refers to any more.
import { Log, type TrackOf } from './log.js';
import { isKey, keysOf, nameOf, type Checkpoint, type Key, type Kind } from './records.js';
import { firstOfCount, isShown, locate, recordOfScene, knownElementsIn } from './links.js';
import { modelOf } from './models.js';
import type { Track } from './track.js';

/** The sheets that a scene or a campaign has, or could get back by an undo. */
export function sheetsOf<K extends Kind>({ key, base, moments }: TrackOf<K>): string[] {
  const states = new Set([base, ...moments.map(({ state }) => state)]);
  return [...states].flatMap((state) => (state && modelOf(key).sheetsOf?.(state)) ?? []);
}

/** Those of a scene, and those whom its log tells of. */
const sheetsOfScene = (scene: TrackOf<'scene'>): string[] => [
  ...sheetsOf(scene),
  ...scene.moments.flatMap(({ entry }) => keysOf(entry)),
];

/** The sheets that a page, a link or a campaign leads to. */
const sheetsLedTo = (log: Log): string[] => [
  ...log.tracksOf('campaign').flatMap(sheetsOf),
  ...log.tracksOf('page').flatMap(({ state }) => Object.keys(state?.seen ?? {})),
  ...log.tracksOf('link').flatMap(({ state }) => (state?.to && !state.table ? `sheet:${state.to}` : [])),
];

/** Every sheet that something in a log refers to. */
export const wantedSheets = (log: Log): Set<string> =>
  new Set([
    ...log.tracksOf('scene').flatMap((scene) => (scene.state ? sheetsOfScene(scene) : [])),
    ...log.tracksOf('secret').flatMap(sheetsOf),
    ...sheetsLedTo(log),
  ]);

/** Foes who were added to a scene or a campaign, and to whom nothing refers any more. */
export function leftBehind(log: Log): Key[] {
  const wanted = wantedSheets(log);
  return log
    .tracksOf('sheet')
    .filter(({ key, state }) => (!state || (state.origin === 'added' && !state.party)) && !wanted.has(key))
    .map(({ key }) => key);
}

const deleted = (log: Log): Key[] =>
  [...log.tracksOf('sheet'), ...log.tracksOf('scene')]
    .filter(({ state, base, moments }) => !state && (base ?? moments.some((moment) => moment.state)))
    .map(({ key }) => key);

/** The links and pages that led to something in `dead`, and lead to nothing else. */
function leadingOnlyTo(log: Log, dead: ReadonlySet<string>): Key[] {
  const anyTable = new Log();
  const endOf = (key: string) => (isShown(key) ? locate({ log, key }, () => anyTable).address : undefined);
  const living = new Set(
    log.tracks
      .filter(
        ({ key, state, unreadable }) => isShown(key) && (!!state || unreadable.length > 0) && !dead.has(key),
      )
      .flatMap(({ key }) => [key, firstOfCount(key)]),
  );
  const castOf = (key: Key) =>
    isKey(key, 'scene') ? knownElementsIn(log, recordOfScene(key)).map(({ of }) => of) : [];
  const leadsOn = (key: string): boolean => {
    const end = endOf(key);
    if (!end) return false;
    return (
      end.log !== log ||
      living.has(end.key) ||
      castOf(end.key).some((of) => isKey(of, 'sheet') && leadsOn(of))
    );
  };
  const areSpent = (keys: string[]) =>
    keys.some((key) => dead.has(endOf(key)?.key ?? '')) && !keys.some(leadsOn);

  const links = log.tracksOf('link').filter(({ key }) => areSpent([nameOf(key)]));
  // A scene's home is named after the scene.
  const pages = log
    .tracksOf('page')
    .filter(({ key, state }) =>
      areSpent([
        nameOf(key),
        ...knownElementsIn(log, key).map(({ of }) => of),
        ...Object.keys(state?.seen ?? {}),
      ]),
    );
  return [...links, ...pages].map(({ key }) => key);
}

/** A checkpoint that leaves nothing of a track. */
export const emptied = (track: Track): Checkpoint => ({ ...track.checkpoint(), state: undefined });

/**
 * Checkpoints that leave nothing of what was deleted, of fighters who were in no more than a past fight, and of the
 * pages and links for them. It spares the keys in `kept`, and whatever has a change that cannot be read. Unless every
 * record of the log `isRead`, any fighter may be in a scene that is not.
 */
export function sweep(log: Log, isRead = true, kept: Iterable<Key> = []): Checkpoint[] {
  const unreadable = log.tracks.flatMap(({ key, unreadable: { length } }) => (length ? key : []));
  const knowsEveryCast = isRead && unreadable.every((key) => isKey(key, 'sheet'));
  // What a campaign has deleted can come back until that entry is folded.
  const undoable = log
    .tracksOf('campaign')
    .flatMap(({ moments }) => moments.flatMap(({ entry }) => keysOf(entry)));
  const spared = new Set([...kept, ...unreadable, ...undoable]);
  const dead = new Set(
    [...deleted(log), ...(knowsEveryCast ? leftBehind(log) : [])].filter((key) => !spared.has(key)),
  );
  return [...dead, ...(dead.size ? leadingOnlyTo(log, dead) : [])]
    .filter((key) => !spared.has(key))
    .map((key) => log.track(key))
    .filter(({ state, moments }) => state ?? moments.length)
    .map(emptied);
}
