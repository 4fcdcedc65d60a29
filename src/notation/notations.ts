import type { RulesetId } from '../rules/rulesets.js';
import { heavyGearNotation } from './heavy-gear.js';
import { mektonNotation } from './mekton.js';
import type { Notation } from './notation.js';

export const NOTATIONS: Record<RulesetId, Notation> = {
  mekton: mektonNotation,
  'heavy-gear': heavyGearNotation,
};
