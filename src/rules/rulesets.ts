import { heavyGear } from './heavy-gear/index.js';
import type { Condition as HeavyGearCondition } from './heavy-gear/injuries.js';
import type * as HeavyGear from './heavy-gear/schema.js';
import type { Condition as MektonCondition } from './mekton/character.js';
import { mekton } from './mekton/index.js';
import type * as Mekton from './mekton/schema.js';
import type { Ruleset } from './ruleset.js';

export type { HeavyGear, HeavyGearCondition, Mekton, MektonCondition };

export type Spec = Mekton.Spec | HeavyGear.Spec;
export type Character = Mekton.Character | HeavyGear.Character;
export type Condition = MektonCondition | HeavyGearCondition;
export type Piece = Mekton.Piece | HeavyGear.Piece;
export type Attack = Mekton.AttackInput | HeavyGear.AttackInput;
/** An attack that has been checked, with its defaults filled in. */
export type ReadAttack = Mekton.Attack | HeavyGear.Attack;
export type RulesetId = Character['ruleset'];

/** New values for any fields of a character. House rules that are left out stay as they are. */
export type Changes = Partial<Omit<Mekton.Spec, 'ruleset'>> | Partial<Omit<HeavyGear.Spec, 'ruleset'>>;

/** The actions that are the same in every rule set. */
export type SharedAction =
  | { type: 'attack'; attack: Attack }
  | { type: 'edit'; changes: Changes }
  | { type: 'replace'; character: Spec }
  | { type: 'reset' };

export type Action = Mekton.Action | HeavyGear.Action | SharedAction;

export const RULESETS: Record<
  RulesetId,
  Ruleset<Character, ReadAttack, Condition, Mekton.Effect | HeavyGear.Effect>
> = {
  mekton,
  'heavy-gear': heavyGear,
};

export const DEFAULT_RULESET: RulesetId = 'mekton';

export const rulesOf = ({ ruleset }: { ruleset: RulesetId }) => RULESETS[ruleset];

/** The status of a character that has already been checked. */
export const statusOf = (character: Character) => rulesOf(character).status(character);
