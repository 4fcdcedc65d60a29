// What one page has said of one sheet or scene, by which an author's edit is told from an old revision.
import type { Attributes } from '../../notation/notation.js';
import { isSame } from '../../rules/json.js';
import type { Key } from '../../log/records.js';
import type { Identity } from './declaration.js';
import type { Seen } from '../../log/page-model.js';
import { digest } from '../../rules/digest.js';

/** How many sets of attributes are kept whole, and how many more as digests. */
const MAX_SHOWN = 12;
export const MAX_EARLIER = 300;

export const digestOf = (attributes: Attributes = {}) => digest(Object.entries(attributes).sort());

export const seenOf = ({ log, page }: Identity, of: Key) => page && log.state(page.key)?.seen[of];

export const hasShown = ({ shown, earlier = [] }: Seen, attributes: Attributes) =>
  shown.some((each) => isSame(each, attributes)) || earlier.includes(digestOf(attributes));

/** A monitor without the name that its page has given before only refers to the sheet, as one in a sidebar may. */
export const isReference = (said: Attributes, seen?: Seen) => !said.name && !!seen?.shown.at(-1)?.name;

/** With more sets of attributes. It is the same object if the page has had them all. */
export function withShown(seen: Seen, sets: readonly Attributes[]): Seen {
  const fresh = sets.filter((each) => !hasShown(seen, each));
  if (!fresh.length) return seen;
  const shown = [...seen.shown, ...fresh];
  const earlier = [...(seen.earlier ?? []), ...shown.slice(0, -MAX_SHOWN).map(digestOf)];
  return { ...seen, shown: shown.slice(-MAX_SHOWN), earlier: earlier.slice(-MAX_EARLIER) };
}
