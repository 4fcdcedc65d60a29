import { HAND_TO_HAND_REDUCTION, isVital, type Location, type Source } from './catalog.js';
import type { Character, Piece } from './schema.js';

/** How a hit arrives. */
export interface Strike {
  source: Source;
  location?: Location;
  chink?: boolean;
}

/** The armor that a blow meets, and the piece that gives it. */
export function armorAgainst(
  { armor, houseRules }: Character,
  { source, location = 'torso', chink }: Strike,
) {
  const reduced =
    source === 'unarmed' ||
    source === 'hand-weapon' ||
    (houseRules.meleeReducesArmor && (source === 'blunt' || source === 'edged'));
  let best: { value: number; piece?: Piece } = { value: 0 };
  for (const piece of armor) {
    const value = piece.value - (reduced && piece.kind === 'ballistic' ? HAND_TO_HAND_REDUCTION : 0);
    if (value > best.value && piece.covers.includes(location)) best = { value, piece };
  }
  return chink ? { ...best, value: Math.ceil(best.value / 2) } : best;
}

export type Thresholds = [light: number, deep: number, kill: number];

/** The damage that a blow needs for each result. A vital halves them, and then armor is added. */
export function thresholds(character: Character, blow: Strike): Thresholds {
  const { stamina } = character;
  const { value } = armorAgainst(character, blow);
  const at = (bare: number) => (isVital(blow.location) ? Math.ceil(bare / 2) : bare) + value;
  return [at(Math.ceil(stamina / 2)), at(stamina), at(stamina * 2)];
}
