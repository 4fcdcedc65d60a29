// Which key each element goes by. It is the first of these that it has: its `storage-key`, the key that it is using,
// the key that it had at the last visit, or a new one.
import { unquote } from '../../notation/typed.js';
import type { Log } from '../../log/log.js';
import { isKey, type Key } from '../../log/records.js';
import type { Declaration, Identity, Resolved } from './declaration.js';
import { format1Keys, format1Prefix } from './format-1-keys.js';
import { isUsed, type Shown, recordOfScene, knownElementsIn } from '../../log/links.js';
import { couldBe, recognize, plainly } from './recognize.js';
import type { Address } from '../../log/address.js';
import { digest } from '../../rules/digest.js';
import { isPositionalId } from '../../notation/aliases.js';
import type { KnownElement } from '../../log/page-model.js';
import { isSame } from '../../rules/json.js';

/** What each element showed when the store last wrote. */
export type Last = Pick<WeakMap<object, Resolved>, 'get'>;

interface Unidentified {
  declaration: Declaration;
  /** What tells it from its namesakes. */
  digests: string[];
  /** The scene around it, and the key that this is played under. */
  scene?: { declaration: Declaration; key: Key<'scene'> };
}

export interface Identified<K extends Shown = Shown> {
  declaration: Declaration;
  identity: Identity<K>;
  /** What it showed so far, if it is still the same character or scene. */
  before?: Resolved;
}

type Keyless = Omit<Identity, 'key' | 'formerKey'>;

const NO_PAGE: Key<'page'> = 'page:';

const namesOf = ({ storageKey, id, attributes }: Declaration) => ({
  storageKey,
  id,
  name: unquote(attributes.name ?? ''),
});

/** All of an element's identity but its key, and whether it is the same character or scene that it `was`. */
function keyless({ declaration, digests, scene }: Unidentified, was: Resolved | undefined, site: Log) {
  const { storageKey, id, name } = namesOf(declaration);
  const label = { ...(storageKey && { storageKey }), ...(id && { id }), name: plainly(name), looks: digests };
  // A monitor with no id belongs to the scene around it. In a scene with a `storage-key`, so does one with an id.
  const isScenes = !!scene && (!!scene.declaration.storageKey || !id);
  const old = was?.identity.label;
  // It is another once it has changed its name, id or key, or once the scene that it belongs to has become another.
  const isAnother =
    (!!(old?.name || old?.id || old?.storageKey) && !couldBe(label, old)) ||
    (isScenes &&
      !storageKey &&
      !!was?.identity.page &&
      was.declaration.scene === declaration.scene &&
      was.scene?.key !== scene.key);
  const before = isAnother ? undefined : was;
  const page = before?.identity.page ?? declaration.page;
  const records = [page?.key ?? NO_PAGE, ...(scene ? [recordOfScene(scene.key)] : [])];
  const [record = NO_PAGE, formerRecord] = isScenes ? records.reverse() : records;
  const prefix = page
    ? format1Prefix(page.where.url, namesOf(declaration), scene && namesOf(scene.declaration))
    : '';
  const said = id ? [id, ''] : ['', label.name, ...(declaration.kind === 'sheet' ? digests : [])];
  const seed = before?.identity.record === record ? before.identity.seed : said;
  const log = page && declaration.saves ? site : declaration.memory;
  return {
    declaration,
    before,
    fresh: { log, label, page, record, formerRecord, seed, format1Prefix: prefix } satisfies Keyless,
  };
}

/** A sheet may have been played while its div's number on the page still counted as an id. */
const withLastingId = ({ id, ...known }: KnownElement): KnownElement =>
  isPositionalId(id) ? known : { ...known, id };

/** The keys that some elements of one page had at an earlier visit. `taken` are other elements', and gains these. */
function findKeys(kind: Shown, page: Address<'page'>, all: readonly Keyless[], taken: Set<string>) {
  const { log } = page;
  const found = new Map<Keyless, string>();
  const waiting = () => all.filter((each) => !found.has(each));
  const give = (each: Keyless, key?: string) => {
    if (!key) return;
    taken.add(key);
    found.set(each, key);
  };
  const matchAt = (record: Key<'page'>, some: readonly Keyless[]) => {
    const free = knownElementsIn(log, record).filter(({ of }) => isKey(of, kind) && !taken.has(of));
    const matches = recognize(
      some.map(({ label }) => label),
      free.map(withLastingId),
    );
    for (const each of some) give(each, matches.get(each.label)?.of);
  };
  const sceneOf = ({ record, formerRecord }: Keyless) => (record === page.key ? formerRecord : record);
  const ids = knownElementsIn(log, page.key).flatMap(({ id }) => id ?? []);
  const isOfPage = (each: Keyless) =>
    !sceneOf(each) || (each.record === page.key && ids.some((id) => id === each.label.id));

  matchAt(page.key, all.filter(isOfPage));
  for (const [scene, cast] of Map.groupBy(waiting(), sceneOf)) if (scene) matchAt(scene, cast);
  matchAt(page.key, waiting().filter(sceneOf));
  for (const [prefix, namesakes] of Map.groupBy(waiting(), (each) => each.format1Prefix)) {
    const labels = namesakes.map(({ label }) => label);
    const known = new Set(
      namesakes.flatMap(({ record }) => knownElementsIn(log, record).map(({ of }) => of)),
    );
    const matches = format1Keys(
      log,
      `${kind}:${prefix}`,
      labels,
      (key) => !taken.has(key) && !known.has(key),
    );
    for (const each of namesakes) give(each, matches.get(each.label));
  }
  return found;
}

/** A new key follows from the element, so that two tabs make the same one, and no browser makes a namesake's. */
function makeKey<K extends Shown>(kind: K, { log, page, record, seed }: Keyless, taken: Set<string>) {
  // Only on a page that has a record can a key be someone's who has gone, or has moved into a scene.
  const isKnown = log.state(record) ?? log.state(page?.key ?? NO_PAGE);
  const hasOwner = (key: Key<K>) =>
    isUsed({ log, key }) || knownElementsIn(log, record).some(({ of }) => of === key);
  for (let number = 1; ; number++) {
    const key: Key<K> = `${kind}:${digest([record, ...seed, number])}`;
    if (taken.has(key) || (isKnown && hasOwner(key))) continue;
    taken.add(key);
    return { key, provisional: number };
  }
}

/** A `storage-key` comes first. While nothing is saved under it, it takes over what the element had. */
function withKey<K extends Shown>(
  kind: K,
  identity: Keyless,
  found: string | undefined,
  taken: Set<string>,
): Identity<K> {
  const { log, label } = identity;
  const had = found && isKey(found, kind) ? found : undefined;
  if (!label.storageKey)
    return had ? { ...identity, key: had } : { ...identity, ...makeKey(kind, identity, taken) };
  const key: Key<K> = `${kind}:${label.storageKey}`;
  return { ...identity, key, formerKey: had === key || isUsed({ log, key }) ? undefined : had };
}

/** An element keeps a new key until its page has a record. A backup or another tab may then have given it another. */
function settled(old: Identity | undefined): Identity | undefined {
  if (!old?.provisional || !old.log.state(old.record)) return old;
  const equals = knownElementsIn(old.log, old.record).filter(
    (known) => couldBe(old.label, known) && isSame(known.looks, old.label.looks),
  );
  return equals[old.provisional - 1]?.of === old.key ? { ...old, provisional: undefined } : undefined;
}

/** The identity of each of a page's scenes, or of each of its monitors. They are in the page's order. */
export function identify<K extends Shown>(
  kind: K,
  elements: readonly Unidentified[],
  last: Last,
  site: Log,
): Identified<K>[] {
  const all = elements.map((each) => keyless(each, last.get(each.declaration.element), site));
  const identities = new Map<Keyless, Identity<K>>();
  for (const [log, inLog] of Map.groupBy(all, ({ fresh }) => fresh.log)) {
    const taken = new Set<string>();
    for (const {
      before,
      fresh,
      declaration: { page, storageKey },
    } of inLog) {
      const old = settled(before?.identity);
      // An element that comes back may find that another has taken its key.
      if (old?.log !== log || (page && !storageKey && taken.has(old.key))) continue;
      identities.set(fresh, withKey(kind, { ...old, label: fresh.label, page: fresh.page }, old.key, taken));
      if (page) taken.add(identities.get(fresh)!.key);
    }
    const newcomers = inLog.flatMap(({ fresh }) => (identities.has(fresh) ? [] : fresh));
    for (const [key, onPage] of Map.groupBy(newcomers, ({ page }) => page?.key ?? NO_PAGE)) {
      const found = findKeys(kind, { log, key }, onPage, taken);
      for (const fresh of onPage) identities.set(fresh, withKey(kind, fresh, found.get(fresh), taken));
    }
  }
  return all.map(({ declaration, before, fresh }) => ({
    declaration,
    before,
    identity: identities.get(fresh)!,
  }));
}
