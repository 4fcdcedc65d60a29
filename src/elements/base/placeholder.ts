import type { RulesError } from '../../rules/errors.js';
import { describeError } from '../../text/sentences.js';
import { t } from '../../text/words.js';

/** The markup that an element stands in for, and what could not be read of it. */
export interface Placeholder {
  way: 'div' | 'lines';
  unread: string[];
  /** The keys that it could have had. */
  allowed: string[];
  /** Why the rest of it was not built. */
  refusal?: { error: RulesError; subject?: string };
}

/** More than these would bury the element, and say nothing new. */
const MOST_SHOWN = 5;

export function placeholderErrors(placeholder?: Placeholder): string[] {
  if (!placeholder) return [];
  const { unread, allowed, refusal } = placeholder;
  return [
    ...(refusal ? [describeError(refusal.error, refusal.subject)] : []),
    ...unread.slice(0, MOST_SHOWN).map((line) => t('unread-line', { line, allowed: allowed.join(', ') })),
  ];
}
