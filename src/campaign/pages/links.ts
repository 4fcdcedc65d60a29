import { Gesture, type Address } from '../gesture.js';
import type { Log } from '../log/log.js';
import { kindOf, nameOf, type Key } from '../log/records.js';
import type { LinkState } from './link-model.js';

export type Shown = 'sheet' | 'scene';

export const linkFrom = ({ log, key }: Address<Shown>): Address<'link'> => ({ log, key: `link:${key}` });

/** Where a key leads, and every link that was or could be on the way. `tableLog` opens a table's log. */
export function locate<K extends Shown>(start: Address<K>, tableLog: (id: string) => Log) {
  const links: Address<'link'>[] = [];
  let address = start;
  for (;;) {
    const link = linkFrom(address);
    if (links.some(({ key }) => key === link.key)) return { address, links };
    links.push(link);
    const { to, table } = start.log.state(link.key) ?? {};
    if (to === undefined) return { address, links };
    address = { log: table ? tableLog(table) : start.log, key: `${kindOf(start.key)}:${to}` as Key<K> };
    if (table) return { address, links };
  }
}

/** Points a key elsewhere, or nowhere, without a word in the log. */
export function setLink(from: Address<Shown>, state: LinkState): void {
  const upkeep = new Gesture();
  upkeep.add(linkFrom(from), { type: 'restore', state });
  upkeep.commit('upkeep');
}

/** Makes each of some unplayed sheets or scenes one with a played one, as one change that can be undone. */
export function continueFrom(pairs: readonly { from: Address<Shown>; to: Key<Shown> }[]): void {
  const gesture = new Gesture();
  for (const { from, to } of pairs) {
    gesture.add(linkFrom(from), { type: 'start', state: {} });
    gesture.add(linkFrom(from), { type: 'continue', to: nameOf(to) });
  }
  gesture.commit('gesture');
}
