export { AIMS, bestChoice, type Aim } from './advice.js';
export {
  apply,
  condition,
  createCharacter,
  rollAttack,
  rollBlast,
  rollInitiative,
  type AttackResult,
} from './api.js';
export type { DiceGroup, RollOptions, TableDice, TableTotals } from './cup.js';
export { RulesError, type ErrorCode, type ErrorDetail } from './errors.js';
export type { Force } from './fight/fight.js';
export { forecast, type Fates, type Forecast, type ForecastOptions, type Tactics } from './forecast/index.js';
export { ARMOR as HEAVY_GEAR_ARMOR, WEAPONS as HEAVY_GEAR_WEAPONS } from './heavy-gear/catalog.js';
export { deriveStats } from './heavy-gear/stats.js';
export { LIMITS } from './limits.js';
export { ARMOR as MEKTON_ARMOR, KILL as MEKTON_KILL, WEAPONS as MEKTON_WEAPONS } from './mekton/catalog.js';
export {
  attackOdds,
  compareAttacks,
  fightOdds,
  poolOdds,
  type AttackOdds,
  type Choice,
  type FightOdds,
} from './odds.js';
export type { Outcomes } from './outlook.js';
export type { Change, DamageKind, Status, Step } from './ruleset.js';
export type {
  Action,
  Attack,
  Changes,
  Character,
  Condition,
  HeavyGear,
  HeavyGearCondition,
  Mekton,
  MektonCondition,
  Piece,
  RulesetId,
  Spec,
} from './rulesets.js';
