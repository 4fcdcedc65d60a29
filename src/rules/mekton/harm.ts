import type { HarmRules } from '../harm-rules.js';
import { LOCATIONS } from './catalog.js';
import { rowAt, stateOf, stunOf } from './character.js';
import type { Action, Character } from './schema.js';
import { isWorn } from './stopping.js';

export const mektonHarm: HarmRules<Character, Action> = {
  byLocation: (character) =>
    LOCATIONS.map((location) => {
      const { wounds, bruises, capacity } = rowAt(character, location);
      const state = stateOf(character, location);
      const out = state === 'impaired' || state === 'lost' ? state : undefined;
      return { location, wound: wounds / capacity, bruise: bruises / capacity, out };
    }),

  tracks: (character) =>
    (['torso', 'head'] as const).map((track) => {
      const { capacity, wounds, bruises } = rowAt(character, track);
      return { track, capacity, wounds, bruises };
    }),

  isHurt: ({ marks }) => Object.keys(marks).length > 0,
  count: ({ marks }, kind) => Object.values(marks).reduce((sum, row) => sum + row[`${kind}s`], 0),
  hindrances: ({ stunSaveDue }) => (stunSaveDue ? ['save-due'] : []),
  stunToSave: (character) => (character.stunSaveDue ? stunOf(character) : undefined),
  repair: (character) => (isWorn(character) ? [{ type: 'repair' }] : []),
};
