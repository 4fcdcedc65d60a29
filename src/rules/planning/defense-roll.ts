// A defense that is rolled apart from its attack, as on a player's own phone.
import { Cup, type Roller } from '../cup.js';
import { rollPool } from '../heavy-gear/pool.js';
import { rollCheck } from '../mekton/attack.js';
import type { Character } from '../rulesets.js';
import type { DiceWanted } from './planner.js';

/** What a defender is told of an attack. */
export interface DefenseWanted {
  /** The attacker's name. */
  by: string;
  isShot: boolean;
  dice: DiceWanted;
}

const ROLLS: Record<Character['ruleset'], (cup: Roller, count: number) => unknown> = {
  mekton: (cup) => rollCheck(() => cup.roll('defense', 10)),
  'heavy-gear': (cup, count) => rollPool(count, cup, 'defense'),
};

/** Every face of a defense. Those that are `given` from the table throw if they are not the dice that are due. */
export function defenseFaces({ ruleset }: Character, { count }: DiceWanted, given?: number[]): number[] {
  const cup = new Cup({ dice: { defense: given } });
  ROLLS[ruleset](cup, count);
  cup.finish();
  return cup.rolled.defense ?? [];
}
