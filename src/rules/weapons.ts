// What any rule set's weapons have in common: a source, and perhaps a blast.
import { rulesOf, type Attack, type Character, type RulesetId } from './rulesets.js';

export type Weapon = Attack['weapon'];

export interface Ruled {
  ruleset: RulesetId;
}

interface Stats {
  source: string;
  burst?: number;
  blast?: boolean;
}

/** There are none for an id that the rule set lacks. */
export const statsOf = (ruled: Ruled, weapon?: Weapon): Stats | undefined =>
  typeof weapon === 'string' ? rulesOf(ruled).weapons[weapon] : weapon;

export const isBlast = (ruled: Ruled, weapon?: Weapon) => !!statsOf(ruled, weapon)?.blast;

export const sourceOf = (character: Character, weapon?: Weapon) => statsOf(character, weapon)?.source;
