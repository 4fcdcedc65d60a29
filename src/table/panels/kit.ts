// The rest of this folder reaches the elements' script only through here, and imports no more than types from it.
import type { Kit } from '../kit.js';
import type { LIVE } from '../english.js';

export let kit: Kit;

export function useKit(given: Kit): void {
  kit = given;
}

/** A panel extends a class of the kit's, so it cannot be declared until the kit is there. */
export function onceKitted<T>(declare: () => T): () => T {
  let declared: T | undefined;
  return () => (declared ??= declare());
}

/** The wording for a key, as it starts a label or a line. */
export const say = (key: keyof typeof LIVE, values?: Record<string, unknown>) => kit.words.label(key, values);
