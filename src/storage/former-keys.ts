// Finding a sheet or scene that was saved under a key of format 1.
import type { Log } from '../campaign/log/log.js';
import type { Key } from '../campaign/log/records.js';
import type { Shown } from '../campaign/pages/links.js';
import { looksOf, type Label } from '../campaign/pages/places.js';
import { isSame } from '../rules/json.js';
import { LIMITS } from '../rules/limits.js';

/** An element's names, exactly as typed. */
export interface Names {
  storageKey?: string;
  id?: string;
  name?: string;
}

const identityOf = ({ storageKey, id, name }: Names) =>
  storageKey ? `=${storageKey}` : id ? `#${id}` : name ? `@${name}` : '';

/** What format 1's keys started with for this element and its namesakes. */
export function formerStem(href: string, own: Names, scene: Names = {}): string {
  const { pathname, searchParams } = new URL(href);
  const query = ['title', 'id', 'p', 'page_id']
    .filter((name) => searchParams.has(name))
    .map((name) => `?${name}=${searchParams.get(name)!}`);
  const page = pathname.replace(/\/index\.(html|php)$/, '/') + query.join('');
  return `${scene.storageKey ? identityOf(scene) : page + (own.id ? '' : identityOf(scene))}|${identityOf(own)}`;
}

/** The key of each of some namesakes, in the page's order, if one is saved that no page has taken up. */
export function formerKeys(
  log: Log,
  kind: Shown,
  stem: string,
  labels: readonly Label[],
  taken: ReadonlySet<string>,
): (Key | undefined)[] {
  const keyAt = (index: number): Key => `${kind}:${stem}|${index + 1}`;
  const saved = Array.from({ length: LIMITS.elements }, (_, index) => keyAt(index)).filter((key) =>
    log.state(key),
  );
  const placed = saved.length
    ? log.tracksOf('page').flatMap(({ state }) => state?.places.map(({ of }) => of) ?? [])
    : [];
  const free = new Set(saved.filter((key) => !taken.has(key) && !placed.includes(key)));
  const fits = (key: Key, { looks }: Label) =>
    kind === 'scene' || isSame(looksOf(log.state(key as Key<'sheet'>)!.published), looks);
  const take = (key?: Key) => (key && free.delete(key) ? key : undefined);
  return labels
    .map((label, index) => take([...free].find((key) => key === keyAt(index) && fits(key, label))))
    .map((key, index) => key ?? take([...free].find((other) => fits(other, labels[index]!))))
    .map((key) => key ?? (labels.length === 1 && saved.length === 1 ? take(keyAt(0)) : undefined));
}
