// A try at breaking a hold, put together from the two sheets.
import { STRENGTH_DICE } from '../heavy-gear/actions.js';
import { weaponOf } from '../heavy-gear/attack.js';
import { penaltyOf } from '../heavy-gear/injuries.js';
import type { Action, Character } from '../heavy-gear/schema.js';
import { derivedOf } from '../heavy-gear/stats.js';
import type { Term } from '../ruleset.js';
import { bestOf, poolDice } from './heavy-gear.js';
import type { DiceWanted } from './planner.js';

/** Strength or Hand-to-Hand, whichever serves the character better in a hold. */
function bestIn(character: Character) {
  const unarmed = character.attacks.filter((usual) => weaponOf(usual).source === 'unarmed');
  const strength = { skill: STRENGTH_DICE, skillBonus: derivedOf(character).strength };
  const best = bestOf(character, [strength, ...unarmed]);
  const { skill, skillBonus = character.agility } = best;
  return { skill, skillBonus, byStrength: best === strength };
}

/** The roll to break a hold, against the holder as they stand. The action adds the held one's own penalties. */
export function planBreakFree(held: Character, holder?: Character): Extract<Action, { type: 'break-free' }> {
  const skillOf = (character: Character) => {
    const { skill, skillBonus } = bestIn(character);
    return { skill, skillBonus };
  };
  const action = { type: 'break-free', ...skillOf(held) } as const;
  return holder ? { ...action, holder: { ...skillOf(holder), modifier: penaltyOf(holder) } } : action;
}

/** One side's roll in that plan, with all that is added to it. */
export interface Effort {
  using: 'strength' | 'hand-to-hand';
  skill: number;
  terms: Term[];
}

export type Efforts = Record<'attack' | 'defense', Effort>;

function effortOf(character: Character, ...more: Term[]): Effort {
  const { skill, skillBonus, byStrength } = bestIn(character);
  return {
    using: byStrength ? 'strength' : 'hand-to-hand',
    skill,
    terms: [[skillBonus, byStrength ? 'strength' : 'agility'], [penaltyOf(character), 'injuries'], ...more],
  };
}

/** The held one rolls the attack's dice, and the holder the defense's. */
export const effortsOf = (held: Character, holder?: Character): Efforts => ({
  attack: effortOf(held, [-(held.hold?.margin ?? 0), 'hold']),
  defense: holder ? effortOf(holder) : { using: 'strength', skill: STRENGTH_DICE, terms: [] },
});

export const breakFreeDice = ({ attack, defense }: Efforts): DiceWanted[] => [
  { group: 'attack', ...poolDice(attack.skill) },
  { group: 'defense', ...poolDice(defense.skill) },
];
