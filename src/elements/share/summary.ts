import type { Attributes } from '../../notation/notation.js';
import { writeLines } from '../../notation/outline.js';
import { toOutline, type Shared } from '../../notation/share.js';
import { statusOf } from '../../rules/rulesets.js';
import { label } from '../../text/words.js';

/** `key: value` lines for a chat, with each character's status. */
export const summary = (shared: Shared, own?: Attributes) =>
  writeLines(toOutline(shared, own, (character) => ({ status: label(statusOf(character)) })));
