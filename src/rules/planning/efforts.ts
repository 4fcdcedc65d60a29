// Each side of a try at breaking a hold: its sum, its dice and its odds.
import { STRENGTH_DICE } from '../heavy-gear/actions.js';
import { penaltyOf } from '../heavy-gear/injuries.js';
import type { Character } from '../heavy-gear/schema.js';
import { type Term, sumOf } from '../ruleset.js';
import { poolDice } from './heavy-gear.js';
import { bestIn } from './break-free.js';
import type { DiceWanted } from './planner.js';
import { contestOdds } from '../heavy-gear/odds-pool.js';
import type { HeavyGear } from '../rulesets.js';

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

/** The chance that a try at breaking a hold succeeds. */
export const breakFreeOdds = ({ houseRules }: HeavyGear.Character, { attack, defense }: Efforts) =>
  contestOdds([attack.skill, sumOf(attack.terms)], [defense.skill, sumOf(defense.terms)], houseRules);
