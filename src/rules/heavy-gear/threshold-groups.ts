import { thresholds, type Strike, type Thresholds } from './armor.js';
import { isVital, LOCATIONS, type Location } from './catalog.js';
import type { Character } from './schema.js';

/** The body's locations or the vital ones, grouped by the thresholds that armor gives them against a blow. */
export function thresholdGroups(character: Character, blow: Omit<Strike, 'location'>, vital: boolean) {
  const groups = new Map<string, { needed: Thresholds; locations: Location[] }>();
  for (const location of LOCATIONS.filter((each) => isVital(each) === vital)) {
    const needed = thresholds(character, { ...blow, location });
    const { locations = [] } = groups.get(needed.join()) ?? {};
    groups.set(needed.join(), { needed, locations: [...locations, location] });
  }
  return [...groups.values()];
}
