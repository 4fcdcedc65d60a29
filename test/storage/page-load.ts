import type { Log } from '../../src/log/log.js';
import { Site } from '../../src/storage/site.js';

const releases: (() => void)[] = [];

afterEach(() => {
  for (const release of releases.splice(0)) release();
  localStorage.clear();
});

/** The host takes all the room that is left, but for some characters. */
export function fillStorage(left = 0): void {
  let kept = '';
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem('host', kept + 'x'.repeat(size));
      kept += 'x'.repeat(size);
    } catch {
      // Half as much may still fit.
    }
  }
  if (left) localStorage.setItem('host', kept.slice(left));
}

/** What a new page load finds in storage. */
export function loadSite({ isPainted = true } = {}): Site {
  const site = new Site();
  releases.push(site.use());
  if (isPainted) site.tidy();
  return site;
}

export const load = (): Log => loadSite().log;

export const storedSize = () =>
  Object.entries(localStorage)
    .filter(([key]) => key.startsWith('blunt-trauma:'))
    .reduce((size, [key, text]) => size + key.length + (text as string).length, 0);

/** Puts a fixture's items into storage, each under the key that it had. */
export function putBack(items: object): void {
  for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
}

export function putTextsBack(items: Record<string, string>): void {
  for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
}

/** Does some work, and then tells every open page of each write that it made, as a browser tells its other tabs. */
export function inAnotherTab(work: () => unknown): void {
  const writes: StorageEventInit[] = [];
  const { prototype } = Storage;
  const originals = Object.getOwnPropertyDescriptors(prototype);
  prototype.setItem = (key, newValue) => {
    originals.setItem.value!.call(localStorage, key, newValue);
    writes.push({ key, newValue });
  };
  prototype.removeItem = (key) => {
    originals.removeItem.value!.call(localStorage, key);
    writes.push({ key, newValue: null });
  };
  try {
    work();
  } finally {
    Object.defineProperties(prototype, { setItem: originals.setItem, removeItem: originals.removeItem });
  }
  for (const write of writes) dispatchEvent(new StorageEvent('storage', write));
}
