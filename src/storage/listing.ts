// What a browser holds for a site, as its user would list it.
import { Gesture, type Address } from '../campaign/gesture.js';
import type { Log } from '../campaign/log/log.js';
import { nameOf } from '../campaign/log/records.js';
import { linkFrom, type Shown } from '../campaign/pages/links.js';
import type { Where } from '../campaign/schemas.js';
import type { Shared } from '../notation/share.js';
import { withoutUids } from '../rules/uids.js';
import type { Site } from './site.js';

export interface Saved {
  /** No other in the list has it. */
  id: string;
  address: Address<Shown>;
  name: string;
  shared: Shared;
  where?: Where;
  /** When it was last played. */
  at: number;
  table?: string;
}

/** The sheets and scenes in one log. Fighters who were added to a scene are part of it. */
export function savedIn(
  log: Log,
  table?: string,
  hasLeft: (table: string) => boolean = () => false,
): Saved[] {
  const characterOf = (id: string) => log.state(`sheet:${id}`)?.character;
  const sheets = log.tracksOf('sheet').flatMap(({ key, state, changedAt: at }) => {
    if (!state || state.origin === 'added') return [];
    const address = { log, key: `sheet:${nameOf(key)}` } as const;
    return {
      address,
      at,
      name: state.character.name,
      where: state.where,
      shared: withoutUids(state.character),
    };
  });
  const scenes = log.tracksOf('scene').flatMap(({ key, state, changedAt: at }) => {
    if (!state) return [];
    const address = { log, key: `scene:${nameOf(key)}` } as const;
    return {
      address,
      at,
      name: state.name,
      where: state.where,
      shared: state.members.flatMap(({ id }) => characterOf(id) ?? []).map(withoutUids),
    };
  });
  return [...scenes, ...sheets]
    .filter(({ address }) => {
      const link = log.state(linkFrom(address).key);
      return !link?.to || (link.table && hasLeft(link.table));
    })
    .map((saved) => ({ ...saved, table, id: `${table ?? ''} ${saved.address.key}` }));
}

/** Everything, the latest first. */
export function listSaved(site: Site): Saved[] {
  const shared = [...site.tables].flatMap(([id, log]) => (site.isAlone(id) ? [] : savedIn(log, id)));
  const own = savedIn(site.log, undefined, (table) => site.isAlone(table));
  return [...own, ...shared].sort((a, b) => b.at - a.at);
}

/** It can be undone until a page of the site is next loaded. */
export function deleteSaved({ address }: Saved): void {
  const gesture = new Gesture();
  gesture.add(address, { type: 'delete' });
  gesture.commit('write');
}
