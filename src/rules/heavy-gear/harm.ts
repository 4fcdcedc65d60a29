import type { HarmRules } from '../harm-rules.js';
import { LOCATIONS } from './catalog.js';
import { isUseless, statusOf, systemShockOf, tally, tallyAt } from './injuries.js';
import type { Action, Character } from './schema.js';

export const heavyGearHarm: HarmRules<Character, Action> = {
  byLocation: (character) =>
    LOCATIONS.map((location) => {
      const { wound: wounds, bruise: bruises } = tallyAt(character, location);
      const full = Math.max(systemShockOf(character), wounds + bruises);
      const out = isUseless(character, location) ? 'useless' : undefined;
      return { location, wound: wounds / full, bruise: bruises / full, out };
    }),

  unlocated: (character) => tallyAt(character),

  tracks(character) {
    const capacity = systemShockOf(character);
    const { wound, bruise } = tally(character.injuries);
    return [
      { track: 'wound-shock', capacity, wounds: Math.min(wound, capacity), bruises: 0 },
      { track: 'bruise-shock', capacity, wounds: 0, bruises: Math.min(bruise, capacity) },
    ];
  },

  isHurt: ({ injuries }) => injuries.length > 0,
  count: ({ injuries }, kind) => injuries.filter((injury) => injury.kind === kind).length,
  countDeep: ({ injuries }, kind) =>
    injuries.filter((injury) => injury.kind === kind && injury.severity === 'deep').length,

  hindrances: ({ hold, knockedDown }) => [
    ...(hold ? (['held'] as const) : []),
    ...(knockedDown ? (['knocked-down'] as const) : []),
  ],

  treatment: (character) =>
    statusOf(character) === 'dead'
      ? []
      : character.injuries.filter(({ treated }) => !treated).map(({ uid }) => ({ type: 'treat', uid })),
};
