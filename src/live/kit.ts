// The rest of this folder reaches the elements' script only through here, and imports no more than types from it.
import type { Kit } from '../elements/tables/kit.js';
import type { LIVE } from '../text/english/live.js';

export let kit: Kit;

export function useKit(given: Kit): void {
  kit = given;
}

/** The wording for a key, as it starts a label or a line. */
export const say = (key: keyof typeof LIVE, values?: Record<string, unknown>) => kit.words.label(key, values);
