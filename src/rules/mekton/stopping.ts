// What armor comes to against a kind of attack, where no weapon is named.
import { LIMITS } from '../limits.js';
import { protectionAt, throughArmor } from './armor.js';
import type { Location, Source } from './catalog.js';
import type { Character } from './schema.js';

/** Every blade in the catalog pierces armor. */
export const usuallyPierces = (source: Source) => source === 'edged';

/** The most that armor stops at a location, and how much of that still bruises. */
export function stoppedAt(character: Character, location: Location, source: Source) {
  const protection = protectionAt(character, location);
  const blow = { source, armorPiercing: usuallyPierces(source) };
  const { stopped } = throughArmor(character, protection, LIMITS.damage, blow);
  return { stopped, bruises: throughArmor(character, protection, stopped, blow).bruises };
}

export const isWorn = ({ armor }: Character) => armor.some(({ wear }) => Object.keys(wear).length > 0);
