// What this browser writes down of a page, so that the next visit finds each element's sheet and knows an edit.
import type { Attributes } from '../../notation/notation.js';
import { isSame } from '../../rules/json.js';
import { LIMITS } from '../../rules/limits.js';
import { Gesture } from '../gesture.js';
import { isKey, kindOf, nameOf, type Key } from '../../log/records.js';
import type { Identity, Resolved } from './declaration.js';
import type { Offer } from './edits.js';
import { isUsed, keyInCount, linkFrom, placesAt } from '../../log/links.js';
import { EMPTY_PAGE, type Place } from '../../log/page-model.js';
import { digestOf, isReference, MAX_EARLIER, seenOf, withShown } from './sightings.js';
import type { OpOf } from '../../log/models.js';
import { isAt, type Address } from '../../log/address.js';

function addTo(upkeep: Gesture, page: Address<'page'>, op: OpOf<'page'>): void {
  if (!page.log.state(page.key) && !upkeep.has(page)) upkeep.add(page, { type: 'start', state: EMPTY_PAGE });
  upkeep.add(page, op);
}

/** A `storage-key` takes over what its element had before, for all of its count. */
function addLinks(upkeep: Gesture, { log, key, formerKey }: Identity): void {
  for (let index = 0; formerKey && index < LIMITS.elements; index++) {
    const [from, to] = [
      { log, key: keyInCount(key, index) },
      { log, key: keyInCount(formerKey, index) },
    ];
    if (isUsed(to) && !isUsed(from))
      upkeep.add(linkFrom(from), { type: 'restore', state: { to: nameOf(to.key) } });
  }
}

/** The places of all who share a home, if they are not as they were. They are in the page's order. */
function addPlaces(upkeep: Gesture, home: Address<'page'>, present: readonly Identity[]): void {
  const { log } = home;
  const stored = placesAt(log, home.key);
  // Embed code names a sheet by the key that it was given. The element that it was copied from still has to find it.
  const placeOf = ({ key, label }: Identity): Place =>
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
  addTo(upkeep, home, { type: 'place', places: [...written, ...gone] });
  for (const [former, movers] of Map.groupBy(present, ({ formerHome }) => formerHome)) {
    const moved = (former ? placesAt(log, former) : []).flatMap(({ of }) =>
      movers.some(({ key }) => key === of) ? of : [],
    );
    if (former && moved.length) addTo(upkeep, { log, key: former }, { type: 'place', places: [], moved });
  }
}

export class PageRecord {
  /** Reading writes nothing until something is played, so what has been said of unplayed sheets waits here. */
  readonly #unplayed = new Map<string, Attributes[]>();

  /** Writes what is new of `some` among `all` elements. `playing` is a sheet or scene that is about to be changed. */
  write(some: readonly Resolved[], all: readonly Resolved[], playing?: Address): void {
    const upkeep = new Gesture();
    const isKept = ({ declaration, identity }: Resolved) =>
      !!identity.page && identity.log !== declaration.memory;
    const homes = new Map<Key, Address<'page'>>();
    for (const resolved of some.filter(isKept)) {
      const { identity, declaration, group } = resolved;
      const { log, label, home } = identity;
      addLinks(upkeep, identity);
      let needsPlace = !!log.state(home);
      for (const shown of resolved.shown) {
        const isPlaying = !!playing && isAt(playing, shown);
        needsPlace ||=
          isPlaying ||
          (shown.isPlayed && (!label.storageKey || (declaration.kind === 'scene' && !declaration.table)));
        if (!declaration.table && !declaration.library.isMissing)
          this.#addRevision(upkeep, identity, shown.key, shown.markup, isPlaying || shown.isPlayed);
      }
      // A monitor's place is in its scene's home, which is found by the scene's own place.
      for (const each of needsPlace ? [resolved, group[0]!].filter(isKept) : [])
        homes.set(each.identity.home, { log, key: each.identity.home });
    }
    const present = Map.groupBy(
      all.filter(isKept).map(({ identity }) => identity),
      ({ home }) => home,
    );
    for (const home of homes.values()) addPlaces(upkeep, home, present.get(home.key) ?? []);
    upkeep.commit('upkeep');
  }

  #addRevision(upkeep: Gesture, identity: Identity, of: Key, markup: Attributes, isPlayed: boolean): void {
    const page = { log: identity.log, key: identity.page!.key };
    const seen = seenOf(identity, of) ?? { shown: [] };
    if (isReference(markup, seen)) return;
    const slot = page.key + of;
    const sets = [...(this.#unplayed.get(slot) ?? []).filter((each) => !isSame(each, markup)), markup];
    if (!isPlayed) return void this.#unplayed.set(slot, sets.slice(-MAX_EARLIER));
    this.#unplayed.delete(slot);
    const longer = withShown(seen, sets);
    if (longer !== seen) addTo(upkeep, page, { type: 'see', of, seen: longer });
  }
}

/** The reader does not want these values, until the page has others. */
export function decline(offers: readonly Offer[]): void {
  const upkeep = new Gesture();
  for (const {
    identity,
    shown: { key: of, said, markup },
  } of offers) {
    const seen = { shown: [markup], ...seenOf(identity, of), declined: digestOf(said) };
    addTo(upkeep, { log: identity.log, key: identity.page?.key ?? identity.home }, { type: 'see', of, seen });
  }
  upkeep.commit('upkeep');
}
