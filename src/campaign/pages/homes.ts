// A home is the record in which elements have their places: their page's, or that of the scene around them.
import { isSame } from '../../rules/json.js';
import type { Address } from '../gesture.js';
import type { Log } from '../log/log.js';
import { isKey, kindOf, type Key } from '../log/records.js';
import type { Place } from './page-model.js';
import type { Label } from './places.js';
import { writeToPage } from './sightings.js';

export const homeIn = (scene: Key<'scene'>): Key<'page'> => `page:${scene}`;

export const placesAt = (log: Log, home: Key<'page'>) => log.state(home)?.places ?? [];

/** The keys that have a place in any home. */
export const placedKeys = (log: Log) =>
  new Set(log.tracksOf('page').flatMap(({ state }) => state?.places.map(({ of }) => of) ?? []));

interface Present {
  key: Key;
  label: Label;
  /** A home that it may have come from. */
  formerHome?: Key<'page'>;
}

/** Writes down the places of all who share a home, if they are not as they were. They are in the page's order. */
export function recordPlaces(home: Address<'page'>, present: readonly Present[]): void {
  const { log } = home;
  const stored = placesAt(log, home.key);
  // Embed code names a sheet by the key that it was given. The element that it was copied from still has to find it.
  const placeOf = ({ key, label }: Present): Place =>
    stored.find((old) => label.storageKey && old.of === key && !old.storageKey) ?? { of: key, ...label };
  const places = new Map<string, Place>(present.map((each) => [each.key, placeOf(each)]));
  const hasNamesake = ({ name, of }: Place) =>
    present.some(({ key, label }) => label.name === name && isKey(of, kindOf(key)));
  const gone = stored
    .filter((place) => !place.gone && !places.has(place.of) && hasNamesake(place))
    .map((place) => ({ ...place, gone: true }));
  const changed = [...places.values()].filter((place) => !stored.some((old) => isSame(old, place)));
  if (!changed.length && !gone.length) return;

  // Equals are told apart by their order, so namesakes are written together.
  const written = [...places.values()].filter(({ name }) => changed.some((place) => place.name === name));
  writeToPage(home, { type: 'place', places: [...written, ...gone] });
  for (const [former, movers] of Map.groupBy(present, ({ formerHome }) => formerHome)) {
    if (!former) continue;
    const moved = placesAt(log, former).flatMap(({ of }) => (movers.some(({ key }) => key === of) ? of : []));
    if (moved.length) writeToPage({ log, key: former }, { type: 'place', places: [], moved });
  }
}
