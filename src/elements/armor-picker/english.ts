import { withWordings } from '../../ui/text/words.js';

/** The armor picker. */
export const PICKER = {
  'stops-hint': 'points that armor stops',
  'adds-hint': 'points that armor adds to each threshold',
  'bare-parts': 'bare: {parts}',
  'some-bruise': '{amount} still bruise',
  'with-piece': 'add {piece}',
  'as-worn': 'as worn',
  catalog: 'catalog',
  'chance-of-going-down': 'chance of going down',
  'custom-piece': 'custom piece',
  'no-armor': 'no armor',
  'real-protection': 'real protection',
} as const;

export const t = withWordings(PICKER);
