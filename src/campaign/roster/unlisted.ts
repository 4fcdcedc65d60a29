// A spreadsheet names weapons and armor in its author's own words, which a catalog may not have.
import { excerpt } from '../../notation/limits.js';
import type { RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import { HEAVY_GEAR_ARMOR, HEAVY_GEAR_WEAPONS, MEKTON_ARMOR, MEKTON_WEAPONS } from '../../rules/index.js';
import { nearestNames } from '../../ui/text/nearest-names.js';
import { word } from '../../ui/text/words.js';
import { say } from '../page/words.js';

/** Each catalog, with how something that it lacks is written. */
const CATALOGS = [
  { listed: MEKTON_ARMOR, custom: 'Coat (sp 8, soft, torso, arms)' },
  { listed: MEKTON_WEAPONS, custom: 'custom 12 (damage 2d6, source blunt)' },
  { listed: HEAVY_GEAR_ARMOR, custom: 'Coat (value 10, ballistic, torso, arms)' },
  { listed: HEAVY_GEAR_WEAPONS, custom: 'custom 3 (multiplier 15, source ballistic)' },
];

/** For a name that is in no catalog: the entries that are nearest to it, or else all of them. */
export function describeUnlisted({ detail }: RulesError, subject: string): string | undefined {
  const { value, allowed = [] } = detail;
  const catalog = CATALOGS.find(({ listed }) => isSame(Object.keys(listed), allowed));
  if (!catalog || typeof value !== 'string') return undefined;
  const near = nearestNames(value, allowed);
  const names = (near.length ? near : allowed.map((id) => word(id))).join(', ');
  return say('not-in-catalog', { subject, value: excerpt(value), names, example: catalog.custom });
}
