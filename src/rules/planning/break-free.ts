// A try at breaking a hold, put together from the two sheets.
import { STRENGTH_DICE } from '../heavy-gear/actions.js';
import { weaponOf } from '../heavy-gear/attack.js';
import { penaltyOf } from '../heavy-gear/injuries.js';
import type { Action, Character } from '../heavy-gear/schema.js';
import { derivedOf } from '../heavy-gear/stats.js';

/** Strength or Hand-to-Hand, whichever serves the character better in a hold. */
export function bestIn(character: Character) {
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

interface Skill {
  skill: number;
  skillBonus?: number;
}

/** What a pool shows on average: its highest die and its further sixes. With no dice, the lower of two. */
const averageOf = (dice: number) =>
  dice ? 5 + dice / 6 - [1, 2, 3, 4].reduce((sum, face) => sum + (face / 6) ** dice, 0) : 91 / 36;

/** The skill that rolls highest on average, and the first of equals. */
export function bestOf({ agility }: Character, skills: [Skill, ...Skill[]]): Skill {
  const score = ({ skill, skillBonus = agility }: Skill) => averageOf(skill) + skillBonus;
  return skills.reduce((best, each) => (score(each) > score(best) ? each : best));
}
