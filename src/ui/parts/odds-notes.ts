import type { Character } from '../../rules/rulesets.js';
import { t } from '../text/words.js';
import { note } from './layout.js';

/** Where a house rule wears armor down, says that odds do not follow it. */
export const wearNote = ({ houseRules }: Character) =>
  note('armorWear' in houseRules && houseRules.armorWear && t('wear-note'));
