import { attributeMissed } from '../../notation/aliases.js';
import type { Problem } from '../../notation/character.js';
import { excerpt } from '../../notation/limits.js';
import type { Fault } from '../../notation/read-outline.js';
import type { RulesError } from '../../rules/errors.js';
import { nearestNames } from '../../ui/text/nearest-names.js';
import { describeError, didYouMean } from '../../ui/text/sentences.js';
import { capitalize, t } from '../../ui/text/words.js';

/** The markup that an element stands in for, and what could not be read of it. */
export interface Placeholder {
  way: 'div' | 'lines';
  /** Whoever sent a link wrote it, and not the page's author. */
  isFromLink?: boolean;
  faults: Fault[];
  /** The keys that it could have had. */
  allowed: string[];
  /** Why the rest of it was not built. */
  refusal?: { error: RulesError; subject?: string };
}

/** More than these would bury the element, and say nothing new. */
const MOST_SHOWN = 5;

const COMMON_KEYS = ['name', 'ruleset', 'armor', 'attacks', 'weapon', 'skill'];

function describeFault({ cause, key, line }: Fault, allowed: string[]): string {
  if (cause === 'repeated') return t('repeated-line', { line, key });
  if (cause === 'no-rule') return t('line-of-another', { line });
  const missed = attributeMissed(key, allowed);
  const near = missed ? [missed] : nearestNames(key, allowed);
  if (cause === 'unknown' && near.length)
    return t('mistyped-line', { line, guess: capitalize(didYouMean(near)) });
  return t('unread-line', { line, allowed: COMMON_KEYS.filter((each) => allowed.includes(each)).join(', ') });
}

function placeholderErrors(placeholder?: Placeholder): string[] {
  if (!placeholder) return [];
  const { faults, allowed, refusal } = placeholder;
  return [
    ...(refusal ? [describeError(refusal.error, refusal.subject)] : []),
    ...faults.slice(0, MOST_SHOWN).map((fault) => describeFault(fault, allowed)),
  ];
}

/** All that is wrong with an element's markup. */
export const markupErrors = (placeholder: Placeholder | undefined, problems: readonly Problem[]) => [
  ...placeholderErrors(placeholder),
  ...problems.map(({ attribute, value, error }) => describeError(error, `${attribute}="${excerpt(value)}"`)),
];
