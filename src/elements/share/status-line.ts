import { statusOf, type Character } from '../../rules/rulesets.js';
import { label } from '../../text/words.js';

/** What a summary or a preview says of a character, besides its attributes. */
export const statusLine = (character: Character) => ({ status: label(statusOf(character)) });
