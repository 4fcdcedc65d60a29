// The passages of a finished fight as one short text. They are two thirds of what such a fight would take up.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { CHRONICLE_LIMITS, passagesSchema, type Passage } from './chronicle.js';

export function pack(passages: readonly Passage[]): string {
  // The ids of changes are random, and so would not shrink. All that still matters is which passages share one.
  const numbers = new Map(passages.map(({ change }, at) => [change, String(at)]));
  const numbered = passages.map((passage) => ({ ...passage, change: numbers.get(passage.change) }));
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(numbered)), { level: 9 }), true));
}

/** The text may be from a file or another device. One that is damaged, or longer than any story, has no passages. */
export function unpack(packed: string): Passage[] {
  try {
    const out = new Uint8Array(2 * CHRONICLE_LIMITS.bytes);
    const json = strFromU8(inflateSync(strToU8(atob(packed), true), { out }));
    return v.parse(passagesSchema, JSON.parse(json));
  } catch {
    return [];
  }
}
