import type { Log } from './log.js';
import { isKey, keyLike, nameOf, type Key } from './records.js';
import type { Address } from './address.js';

export type Shown = 'sheet' | 'scene';

export const isShown = (key: string): key is Key<Shown> => isKey(key, 'sheet') || isKey(key, 'scene');

/** The first of a count has the monitor's own key, so that a lone guard who becomes six keeps his wounds. */
export const keyInCount = <K extends Shown>(key: Key<K>, index: number): Key<K> =>
  index ? keyLike(key, `${nameOf(key)}/${index + 1}`) : key;

export const firstOfCount = (key: string) => key.replace(/\/\d+$/, '');

export const linkFrom = ({ log, key }: Address<Shown>): Address<'link'> => ({ log, key: `link:${key}` });

/** A scene has a record of the monitors in it, as a page has of its elements. */
export const recordOfScene = (scene: Key<'scene'>): Key<'page'> => `page:${scene}`;

export const knownElementsIn = (log: Log, record: Key<'page'>) => log.state(record)?.places ?? [];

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
    address = { log: table ? tableLog(table) : start.log, key: keyLike(start.key, to) };
    if (table) return { address, links };
  }
}

/** A scene that has not been played may still know the sheets of those in it. */
export const isUsed = ({ log, key }: Address<Shown>) =>
  !!(
    log.state(key) ??
    log.state(linkFrom({ log, key }).key)?.to ??
    (isKey(key, 'scene') && log.state(recordOfScene(key)))
  );
