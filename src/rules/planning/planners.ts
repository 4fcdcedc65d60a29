import type { Character, ReadAttack, RulesetId } from '../rulesets.js';
import { heavyGearPlanner } from './heavy-gear.js';
import { mektonPlanner } from './mekton.js';
import type { Planner } from './planner.js';

const PLANNERS: Record<RulesetId, Planner<Character, ReadAttack>> = {
  mekton: mektonPlanner,
  'heavy-gear': heavyGearPlanner,
};

export const plannerOf = ({ ruleset }: { ruleset: RulesetId }) => PLANNERS[ruleset];
