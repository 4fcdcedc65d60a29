// What one page has said of one sheet or scene, by which an author's edit is told from an old revision.
import type { Attributes } from '../../notation/notation.js';
import { isSame } from '../../rules/json.js';
import type { Key } from '../../log/records.js';
import type { Identity } from './declaration.js';
import type { Revisions } from '../../log/page-model.js';
import { digest } from '../../rules/digest.js';

/** How many sets of attributes are kept whole, and how many more as digests. */
const MAX_WHOLE = 12;
export const MAX_EARLIER = 300;

export const digestOf = (attributes: Attributes = {}) => digest(Object.entries(attributes).sort());

export const revisionsOf = ({ log, page }: Identity, of: Key) => page && log.state(page.key)?.seen[of];

export const hasRevision = ({ shown, earlier = [] }: Revisions, attributes: Attributes) =>
  shown.some((each) => isSame(each, attributes)) || earlier.includes(digestOf(attributes));

/** The record of what the reader has turned down, which all pages share. */
export const DECLINED: Key<'page'> = 'page:declined';

export const declinedValues = ({ log }: Identity, of: Key) => log.state(DECLINED)?.seen[of]?.values ?? [];

export const digestOfValue = (said: Attributes, name: string) => digest([name, said[name] ?? '']);

export const isDeclined = (identity: Identity, { key, said }: { key: Key; said: Attributes }, name: string) =>
  declinedValues(identity, key).includes(digestOfValue(said, name));

/** A monitor without the name that its page has given before only refers to the sheet, as one in a sidebar may. */
export const isReference = (markup: Attributes, revisions?: Revisions) =>
  !markup.name && !!revisions?.shown.at(-1)?.name;

/**
 * With more revisions. It is the same object if nothing is new. An old one that is met again is forgotten last, so what
 * a page starts with outlasts all that its script sets.
 */
export function withRevisions(revisions: Revisions, markups: readonly Attributes[]): Revisions {
  const { shown: whole, earlier: digests = [] } = revisions;
  const shown = [...whole, ...markups.filter((each) => !hasRevision(revisions, each))];
  const again = markups.map(digestOf).filter((each) => digests.includes(each));
  const earlier = [
    ...digests.filter((each) => !again.includes(each)),
    ...again,
    ...shown.slice(0, -MAX_WHOLE).map(digestOf),
  ];
  if (shown.length === whole.length && isSame(earlier, digests)) return revisions;
  return { ...revisions, shown: shown.slice(-MAX_WHOLE), earlier: earlier.slice(-MAX_EARLIER) };
}
