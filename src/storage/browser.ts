// The browser's storage, which may be missing, blocked or full at any moment, and which the host site shares.
import { randomId } from '../log/ids.js';

/**
 * Every item starts with this. A record is under `log:`, or under `table:` and an id for a table's copy. `state:` has
 * each sheet's or scene's present state, and `picture:` each picture. The rest are small, such as a table's keys.
 */
export const PREFIX = 'blunt-trauma:';

/** Safari's quota is in bytes, and a text with any character beyond Latin-1 takes two for each. */
const bytesOf = (text: string) => text.length * (/[\u0100-\uffff]/.test(text) ? 2 : 1);

/** The size of each of our items, as far as this page knows. */
const sizes = new Map<string, number>();
let used = 0;
/** The keys that storage last had, until those that were new to this page have been measured. */
let unmeasured: string[] | undefined;

/** Takes note of an item's size. Call it for what another tab has written. */
export function measure(key: string, text: string | null): void {
  const size = text === null ? 0 : bytesOf(key) + bytesOf(text);
  used += size - (sizes.get(key) ?? 0);
  if (size) sizes.set(key, size);
  else sizes.delete(key);
}

/** How many bytes all our items take up. */
export function usedSpace(): number {
  for (const key of unmeasured ?? []) if (!sizes.has(key)) measure(key, readStored(key));
  unmeasured = undefined;
  return used;
}

function reach<T>(use: (storage: Storage) => T, otherwise: T): T {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

/** Whether the page may not use storage at all, as in a sandboxed frame. */
export const isBlocked = () => reach((storage) => !storage, true);

/** The writes that are held back, until all of them can be made. `null` removes an item. */
let held: Map<string, string | null> | undefined;

/** The keys of all our items. */
export function storedKeys(): string[] {
  const stored = reach((storage) => Object.keys(storage), []).filter((key) => key.startsWith(PREFIX));
  const keys = held
    ? [...new Set([...stored, ...held.keys()])].filter((key) => held?.get(key) !== null)
    : stored;
  if (sizes.size) {
    const present = new Set(keys);
    for (const key of sizes.keys()) if (!present.has(key)) measure(key, null);
  }
  unmeasured = keys;
  return keys;
}

const get = (key: string) => reach((storage) => storage.getItem(key), null);

const put = (key: string, text: string | null) =>
  reach((storage) => {
    if (text === null) storage.removeItem(key);
    else storage.setItem(key, text);
    return true;
  }, false);

export const readStored = (key: string) => (held?.has(key) ? held.get(key)! : get(key));

/** Whether the text was kept. */
export function writeStored(key: string, text: string): boolean {
  if (held) held.set(key, text);
  else if (!put(key, text)) return false;
  measure(key, text);
  return true;
}

export function removeStored(key: string): void {
  if (held) held.set(key, null);
  else put(key, null);
  measure(key, null);
}

/**
 * Tells other tabs of writes that belong together. It says `UNDER_WAY` until the last, and then has a new id. They read
 * storage afresh, and do not put back what has gone.
 */
export const REWRITTEN = `${PREFIX}rewritten`;
export const UNDER_WAY = 'under way';

/** Makes all of some writes, those that free the most room first, or leaves storage as it was. */
function putAll(writes: ReadonlyMap<string, string | null>): boolean {
  const changes = [...writes]
    .map(([key, text]) => ({ key, text, before: get(key) }))
    .filter(({ text, before }) => text !== before);
  if (!changes.length) return true;
  const growthOf = ({ text, before }: (typeof changes)[number]) =>
    (text?.length ?? 0) - (before?.length ?? 0);
  const mark = get(REWRITTEN);
  const made: typeof changes = [];
  let isAnnounced = false;
  for (const change of changes.sort((a, b) => growthOf(a) - growthOf(b))) {
    isAnnounced ||= put(REWRITTEN, UNDER_WAY);
    if (!put(change.key, change.text)) break;
    made.push(change);
  }
  if (made.length === changes.length && put(REWRITTEN, randomId())) return true;
  for (const { key, before } of made.reverse()) put(key, before);
  put(REWRITTEN, mark);
  return false;
}

/**
 * Holds back the writes of some work, and then makes all of them or none. If they do not fit, `makeRoom` is called and
 * they are tried once more.
 */
export function writeAllOrNone(work: () => void, makeRoom?: () => void): boolean {
  if (held) {
    work();
    return true;
  }
  const writes = (held = new Map<string, string | null>());
  try {
    work();
    if (putAll(writes)) return true;
    makeRoom?.();
    return putAll(writes);
  } finally {
    held = undefined;
    for (const key of [...writes.keys(), REWRITTEN]) measure(key, get(key));
  }
}

export function parseStored(text: string | null, parse: (text: string) => unknown = JSON.parse): unknown {
  try {
    return parse(text ?? '');
  } catch {
    return undefined;
  }
}
