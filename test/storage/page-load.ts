import type { Log } from '../../src/log/log.js';
import { Site } from '../../src/storage/site.js';

afterEach(() => localStorage.clear());

/** The host takes all the room that is left. */
export function fillStorage(): void {
  let kept = '';
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem('host', kept + 'x'.repeat(size));
      kept += 'x'.repeat(size);
    } catch {
      // Half as much may still fit.
    }
  }
}

/** What a new page load finds in storage. */
export function load(): Log {
  const site = new Site();
  site.use();
  site.tidy();
  return site.log;
}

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
