// What this browser and a backup know of the site's pages, put together.
import type { Log } from '../../log/log.js';
import type { Key } from '../../log/records.js';
import type { KnownElement } from '../../log/page-model.js';
import { isSame } from '../../rules/json.js';
import { knownElementsIn } from '../../log/links.js';

const lackingIn = (others: readonly KnownElement[], places: readonly KnownElement[]) =>
  places.filter(({ of }) => !others.some((other) => other.of === of));

const labelOf = ({ of, storageKey, id, name }: KnownElement) => [
  of.split(':')[0],
  storageKey,
  id,
  id ? '' : name,
];

/** Two browsers can give one element different keys. This gives this browser's for each such key of the backup's. */
function twinsOn(page: Key<'page'>, log: Log, backup: Log): Map<string, string> {
  const [own, theirs] = [knownElementsIn(log, page), knownElementsIn(backup, page)];
  const free = new Set(lackingIn(theirs, own).filter(({ gone }) => !gone));
  const twins = new Map<string, string>();
  for (const mustLookAlike of [true, false]) {
    for (const place of lackingIn(own, theirs).filter(({ of, gone }) => !gone && !twins.has(of))) {
      const twin = [...free].find(
        (each) =>
          isSame(labelOf(each), labelOf(place)) && (!mustLookAlike || isSame(each.looks, place.looks)),
      );
      if (twin && free.delete(twin)) twins.set(place.of, twin.of);
    }
  }
  return twins;
}

export const twinPlaces = (log: Log, backup: Log) =>
  new Map(backup.tracksOf('page').flatMap(({ key }) => [...twinsOn(key, log, backup)]));

/**
 * Adds the places that only the backup has. What this browser has seen a page say stays as it is, or the page would
 * seem to have been edited.
 */
export function joinPages(log: Log, backup: Log): void {
  for (const { key, state: theirs } of backup.tracksOf('page')) {
    if (!theirs) continue;
    const own = log.state(key);
    const twins = twinsOn(key, log, backup);
    const added = lackingIn(own?.places ?? [], theirs.places).filter(({ of }) => !twins.has(of));
    const state = { places: [...(own?.places ?? []), ...added], seen: { ...theirs.seen, ...own?.seen } };
    if (!isSame(state, own))
      log.write({ role: 'upkeep', parts: new Map([[key, [{ type: 'restore', state }]]]) });
  }
}
