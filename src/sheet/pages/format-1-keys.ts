// Finding a sheet or scene that was saved under a key of format 1.
import type { Log } from '../../log/log.js';
import { isKey, type Key } from '../../log/records.js';
import type { Shown } from '../../log/links.js';
import { digestAttributes, type Label } from './recognize.js';
import { isSame } from '../../rules/json.js';
import { LIMITS } from '../../rules/limits.js';

/** An element's names, exactly as typed. */
interface Names {
  storageKey?: string;
  id?: string;
  name?: string;
}

const identityOf = ({ storageKey, id, name }: Names) =>
  storageKey ? `=${storageKey}` : id ? `#${id}` : name ? `@${name}` : '';

/** What format 1's keys started with for this element and its namesakes. */
export function format1Prefix(url: string, own: Names, scene: Names = {}): string {
  const [, pathname = '', search] = /^([^?#]*)([^#]*)/.exec(url) ?? [];
  const searchParams = new URLSearchParams(search);
  const query = ['title', 'id', 'p', 'page_id']
    .filter((name) => searchParams.has(name))
    .map((name) => `?${name}=${searchParams.get(name)!}`);
  const page = pathname.replace(/\/index\.(html|php)$/, '/') + query.join('');
  return `${scene.storageKey ? identityOf(scene) : page + (own.id ? '' : identityOf(scene))}|${identityOf(own)}`;
}

/** The saved key of each of some namesakes, who are in the page's order. Format 1 numbered them in that order. */
export function format1Keys(
  log: Log,
  prefix: Key<Shown>,
  labels: readonly Label[],
  isFree: (key: Key) => boolean,
): Map<Label, Key<Shown>> {
  const keys = Array.from({ length: LIMITS.elements }, (_, index) => `${prefix}|${index + 1}` as const);
  const saved = keys.filter((key) => log.state(key));
  const free = new Set(saved.filter(isFree));
  const matches = new Map<Label, Key<Shown>>();
  const pass = (fits: (digests: string[], label: Label, isInOrder: boolean) => boolean) => {
    for (const [index, label] of labels.entries()) {
      const key = [...free].find((each) => {
        const digests = isKey(each, 'sheet') ? digestAttributes(log.state(each)!.published) : label.looks;
        return !matches.has(label) && fits(digests, label, each === keys[index]);
      });
      if (key && free.delete(key)) matches.set(label, key);
    }
  };
  pass((digests, label, isInOrder) => isInOrder && isSame(digests, label.looks));
  pass((digests, label) => isSame(digests, label.looks));
  // The author may have added attributes, or have changed any of those of someone who has no namesake.
  pass((digests, label, isInOrder) => isInOrder && digests.every((each) => label.looks.includes(each)));
  pass((_looks, _label, isInOrder) => isInOrder && labels.length === 1 && saved.length === 1);
  return matches;
}
