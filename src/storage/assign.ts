// Giving each element on a page its key, and remembering that for the next visit.
import { digest } from '../campaign/ids.js';
import type { Log } from '../campaign/log/log.js';
import { isKey, type Key } from '../campaign/log/records.js';
import type { Shown } from '../campaign/pages/links.js';
import type { Place } from '../campaign/pages/page-model.js';
import { matchPlaces, type Label } from '../campaign/pages/places.js';
import { writeToPage } from '../campaign/pages/sightings.js';
import { isSame } from '../rules/json.js';
import { formerKeys } from './former-keys.js';

export interface Applicant {
  label: Label;
  log: Log;
  /** The page, or the scene, among whose places its own is. */
  home: Key<'page'>;
  /** What its key started with in format 1. */
  stem: string;
}

export interface Assigned {
  key: Key<Shown>;
  /** The key that it had before it gained a `storage-key`. */
  earlier?: Key<Shown>;
}

const placesAt = (log: Log, home: Key<'page'>) => log.state(home)?.places ?? [];

/** Gives a key to each applicant. They share a log, and are in the page's order. The keys in `taken` are others'. */
export function assignKeys<A extends Applicant>(
  kind: Shown,
  page: Key<'page'>,
  applicants: readonly A[],
  taken: Set<string>,
): Map<A, Assigned> {
  const found = new Map<A, Key<Shown>>();
  const give = (applicant: A, key?: string) => {
    if (!key || !isKey(key, kind)) return;
    found.set(applicant, key);
    taken.add(key);
  };
  const groups = (by: (applicant: A) => string) =>
    Map.groupBy(
      applicants.filter((each) => !found.has(each)),
      by,
    ).values();
  const match = (group: A[], home: Key<'page'>) => {
    const free = placesAt(group[0]!.log, home).filter(({ of }) => isKey(of, kind) && !taken.has(of));
    const matches = matchPlaces(
      group.map(({ label }) => label),
      free,
    );
    for (const applicant of group) give(applicant, matches.get(applicant.label)?.of);
  };

  for (const group of groups(({ home }) => home)) match(group, group[0]!.home);
  // Those who have been wrapped in a scene had their places on the page.
  for (const group of groups(({ home }) => String(home !== page)))
    if (group[0]!.home !== page) match(group, page);
  for (const group of groups(({ stem }) => stem)) {
    const { log, stem } = group[0]!;
    const keys = formerKeys(
      log,
      kind,
      stem,
      group.map(({ label }) => label),
      taken,
    );
    group.forEach((applicant, index) => give(applicant, keys[index]));
  }

  const newKey = ({ log, home, label }: A) => {
    const placed = placesAt(log, home).map(({ of }) => of);
    for (let number = 1; ; number++) {
      const key = `${kind}:${digest([home, label.id ?? '', label.id ? '' : label.name, number])}` as const;
      if (!taken.has(key) && !placed.includes(key)) return key;
    }
  };
  return new Map(
    applicants.map((applicant): [A, Assigned] => {
      const { storageKey } = applicant.label;
      if (storageKey) return [applicant, { key: `${kind}:${storageKey}`, earlier: found.get(applicant) }];
      const key = found.get(applicant) ?? newKey(applicant);
      taken.add(key);
      return [applicant, { key }];
    }),
  );
}

/** Writes down the places of all who share a home, if they are not as they were. */
export function recordPlaces(
  log: Log,
  home: Key<'page'>,
  page: Key<'page'>,
  present: readonly { key: Key; label: Label }[],
): void {
  const stored = placesAt(log, home);
  // Embed code names a sheet by the key that it was given. The element that it was copied from still has to find it.
  const placeOf = (key: Key, label: Label): Place =>
    stored.find((old) => label.storageKey && old.of === key && !old.storageKey) ?? { of: key, ...label };
  const places = [...new Map(present.map(({ key, label }) => [key, placeOf(key, label)])).values()];
  const isPresent = (place: Place) => places.some(({ of }) => of === place.of);
  const hasNamesake = ({ name, of }: Place) =>
    places.some((place) => place.name === name && isKey(place.of, 'sheet') === isKey(of, 'sheet'));
  const gone = stored
    .filter((place) => !place.gone && !isPresent(place) && hasNamesake(place))
    .map((place) => ({ ...place, gone: true }));
  const changed = places.filter((place) => !stored.some((old) => isSame(old, place)));
  if (!changed.length && !gone.length) return;
  // Equals are told apart by their order, so namesakes are written together.
  const written = places.filter(({ name }) => changed.some((place) => place.name === name));
  writeToPage({ log, key: home }, { type: 'place', places: [...written, ...gone] });
  const moved =
    home === page
      ? []
      : placesAt(log, page)
          .filter(isPresent)
          .map(({ of }) => of);
  if (moved.length) writeToPage({ log, key: page }, { type: 'place', places: [], moved });
}
