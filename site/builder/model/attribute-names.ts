import { attackAttributes } from '../../../src/notation/attack.js';
import { characterAttributes, houseRuleAttributes, RULESET_IDS } from '../../../src/notation/character.js';
import { FLAGS } from '../../../src/notation/outline.js';

/** What a character has whichever rule set is played. These are free text. */
export const LABELS = ['name', 'side', 'notes'];

export const HOUSE_RULES = RULESET_IDS.flatMap(houseRuleAttributes);

/** What says how an element looks and saves, and nothing about a character. */
export const SETTINGS = [...FLAGS, 'theme', 'id', 'table', 'storage', 'frame-url', 'field'];

/** Every attribute that the builder keeps. No other reaches the preview or a snippet, whatever a file holds. */
export const KNOWN_ATTRIBUTES = [
  ...characterAttributes(),
  ...RULESET_IDS.flatMap(attackAttributes),
  ...SETTINGS,
  'storage-key',
  'count',
];
