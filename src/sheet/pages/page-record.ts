// What this browser writes down of a page, so that the next visit finds each element's sheet and knows an edit.
import type { Attributes } from '../../notation/notation.js';
import { isSame } from '../../rules/json.js';
import { LIMITS } from '../../rules/limits.js';
import { Gesture } from '../gesture.js';
import { isKey, kindOf, nameOf, type Key } from '../../log/records.js';
import type { Identity, Resolved } from './declaration.js';
import { isUsed, keyInCount, linkFrom, knownElementsIn } from '../../log/links.js';
import { EMPTY_PAGE, type KnownElement } from '../../log/page-model.js';
import {
  DECLINED,
  declinedValues,
  digestOfValue,
  isReference,
  MAX_EARLIER,
  revisionsOf,
  withRevisions,
} from './revisions.js';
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

/** Writes down all who share a record, if they are not as they were. They are in the page's order. */
function addKnownElements(upkeep: Gesture, record: Address<'page'>, present: readonly Identity[]): void {
  const { log } = record;
  const stored = knownElementsIn(log, record.key);
  // What this page writes down itself needs no confirming.
  for (const identity of present) identity.provisional = undefined;
  // Embed code names a sheet by the key that it was given. The element that it was copied from still has to find it.
  const asKnown = ({ key, label }: Identity): KnownElement =>
    stored.find((old) => label.storageKey && old.of === key && !old.storageKey) ?? { of: key, ...label };
  const byKey = new Map<string, KnownElement>(present.map((each) => [each.key, asKnown(each)]));
  const hasNamesake = ({ name, of }: KnownElement) =>
    present.some(({ key, label }) => label.name === name && isKey(of, kindOf(key)));
  const gone = stored
    .filter((known) => !known.gone && !byKey.has(known.of) && hasNamesake(known))
    .map((known) => ({ ...known, gone: true }));
  const changed = [...byKey.values()].filter((known) => !stored.some((old) => isSame(old, known)));
  if (!changed.length && !gone.length) return;

  // Equals are told apart by their order, so namesakes are written together.
  const written = [...byKey.values()].filter(({ name }) => changed.some((known) => known.name === name));
  addTo(upkeep, record, { type: 'place', places: [...written, ...gone] });
  for (const [former, movers] of Map.groupBy(present, ({ formerRecord }) => formerRecord)) {
    const moved = (former ? knownElementsIn(log, former) : []).flatMap(({ of }) =>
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
    const records = new Map<Key<'page'>, Address<'page'>>();
    for (const resolved of some.filter(isKept)) {
      const { identity, declaration, group } = resolved;
      const { log, label, record } = identity;
      addLinks(upkeep, identity);
      let mustBeKnown = !!log.state(record);
      for (const shown of resolved.shown) {
        const isPlaying = !!playing && isAt(playing, shown);
        mustBeKnown ||=
          isPlaying ||
          (shown.isPlayed && (!label.storageKey || (declaration.kind === 'scene' && !declaration.table)));
        if (!declaration.table && !declaration.library.isMissing)
          this.#addRevision(upkeep, identity, shown.key, shown.markup, isPlaying || shown.isPlayed);
      }
      // A page that has a record knows all its elements, or one that is then continued would be given a new key.
      const page = { log, key: identity.page!.key };
      if (upkeep.has(page)) records.set(page.key, page);
      // A monitor is known in its scene's record, which is found through the page's.
      for (const each of mustBeKnown ? [resolved, group[0]!].filter(isKept) : [])
        records.set(each.identity.record, { log, key: each.identity.record });
    }
    const present = Map.groupBy(
      all.filter(isKept).map(({ identity }) => identity),
      ({ record }) => record,
    );
    // A scene's record is an entry of its own, which can go when the scene does.
    const ofScenes = new Gesture();
    for (const [key, record] of records)
      addKnownElements(isKey(nameOf(key), 'scene') ? ofScenes : upkeep, record, present.get(key) ?? []);
    upkeep.commit('upkeep');
    ofScenes.commit('upkeep');
  }

  #addRevision(upkeep: Gesture, identity: Identity, of: Key, markup: Attributes, isPlayed: boolean): void {
    const page = { log: identity.log, key: identity.page!.key };
    const revisions = revisionsOf(identity, of) ?? { shown: [] };
    if (isReference(markup, revisions)) return;
    const slot = page.key + of;
    const sets = [...(this.#unplayed.get(slot) ?? []).filter((each) => !isSame(each, markup)), markup];
    if (!isPlayed) return void this.#unplayed.set(slot, sets.slice(-MAX_EARLIER));
    this.#unplayed.delete(slot);
    const longer = withRevisions(revisions, sets);
    if (longer !== revisions) addTo(upkeep, page, { type: 'see', of, seen: longer });
  }
}

interface Declined {
  identity: Identity;
  shown: { key: Key; said: Attributes };
  names: readonly string[];
}

/** The reader does not want these values, from any page. */
export function decline(offers: readonly Declined[]): void {
  const upkeep = new Gesture();
  for (const { identity, shown, names } of offers) {
    const of = shown.key;
    const values = [...declinedValues(identity, of), ...names.map((name) => digestOfValue(shown.said, name))];
    const seen = { shown: [], values: values.slice(-MAX_EARLIER) };
    addTo(upkeep, { log: identity.log, key: DECLINED }, { type: 'see', of, seen });
  }
  upkeep.commit('upkeep');
}
