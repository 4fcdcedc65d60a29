import { effectOf, isUseless, tallyAt } from '../../rules/heavy-gear/injuries.js';
import { rowAt, stateOf } from '../../rules/mekton/character.js';
import type { Character, HeavyGear, Mekton, RulesetId } from '../../rules/rulesets.js';
import type { Shade } from './figure.js';

interface Shading<C, L> {
  at(character: C, location: L): Shade;
}

const SHADINGS: Record<RulesetId, Shading<Character, string>> = {
  mekton: {
    at(character: Mekton.Character, location: Parameters<typeof rowAt>[1]) {
      const { wounds, bruises, capacity } = rowAt(character, location);
      return [
        wounds > bruises ? 'wound' : 'bruise',
        (wounds + bruises) / capacity,
        stateOf(character, location) !== 'ok',
      ];
    },
  },
  'heavy-gear': {
    at(character: HeavyGear.Character, location: Parameters<typeof isUseless>[1]) {
      // An injury with no place shows on the torso.
      const places = location === 'torso' ? [location, undefined] : [location];
      const counts = places.map((place) => tallyAt(character, place));
      const strength = counts.reduce((sum, count) => sum + (effectOf(count) || count.bruise / 2), 0) / 3;
      return [
        counts.some(({ wound }) => wound) ? 'wound' : 'bruise',
        strength,
        isUseless(character, location),
      ];
    },
  },
};

/** Shades a figure by the character's injuries. */
export const injuryShades = (character: Character) => (location: string) =>
  SHADINGS[character.ruleset].at(character, location);
