import * as v from 'valibot';
import { chanceOf } from './dice/distribution.js';
import { readCharacter } from './character.js';
import { heavyGearOdds } from './heavy-gear/odds.js';
import { shownOdds } from './heavy-gear/odds-pool.js';
import { FUMBLE } from './heavy-gear/pool.js';
import { LIMITS } from './limits.js';
import { mektonOdds } from './mekton/odds.js';
import { downAndDead, refuseIfOver, sharesOf, type OddsRules, type Outcomes } from './outlook.js';
import { rulesOf, type Attack, type Character, type ReadAttack, type RulesetId } from './rulesets.js';
import { parse, whole } from './schema.js';

const ODDS: Record<RulesetId, OddsRules<Character, ReadAttack>> = {
  mekton: mektonOdds,
  'heavy-gear': heavyGearOdds,
};

export interface FightOdds {
  /** The target ends unconscious or dead. */
  down: number;
  dead: number;
}

export interface AttackOdds extends FightOdds {
  hit: number;
  hurt: number;
  outcomes: Outcomes;
}

/** One way to make an attack. `hit` is for a single attack, and the rest are for all of them. */
export interface Choice extends FightOdds {
  attack: ReadAttack;
  hit: number;
  /** The target ends down but alive. */
  unconscious: number;
  /** The target ends alive, and a limb that works now ends unusable. */
  disabled: number;
}

const countSchema = v.strictObject({ attacks: whole(1, LIMITS.attacks) });

function read(character: Character, attack: Attack) {
  const target = readCharacter(character);
  return [ODDS[target.ruleset], target, rulesOf(target).readAttack(attack)] as const;
}

function outlookOf(character: Character, attack: Attack, attacks: number) {
  const [rules, target, given] = read(character, attack);
  const plan = rules.plan(target, given, attacks);
  refuseIfOver(plan.work);
  return plan.outlook();
}

/** The exact chances of one attack against the character as it stands. */
export function attackOdds(character: Character, attack: Attack): AttackOdds {
  const { hit, hurt, outcomes, afterEach } = outlookOf(character, attack, 1);
  const { down, dead } = downAndDead(afterEach[0]!);
  return { hit, hurt, down, dead, outcomes: sharesOf(outcomes) };
}

/** The exact chances after 1, 2, … attacks, which stop once the target is down. */
export function fightOdds(character: Character, attack: Attack, options: { attacks: number }): FightOdds[] {
  return outlookOf(character, attack, parse(countSchema, options).attacks).afterEach.map(downAndDead);
}

/** The exact chances of every other way to make the attack: each target, chink, maneuver or strike. */
export function compareAttacks(character: Character, attack: Attack, options = { attacks: 1 }): Choice[] {
  return planComparison(character, attack, options).map((workOut) => workOut());
}

/** Refuses a comparison that is too much work, and otherwise gives a function for each way to make the attack. */
export function planComparison(character: Character, attack: Attack, options: { attacks: number }) {
  const [rules, target, given] = read(character, attack);
  return planEach(target, rules.alternatives(given), parse(countSchema, options).attacks);
}

/** For each attack, a function that works out its chances. If all of them are too much work, none is given. */
export function planEach(target: Character, attacks: ReadAttack[], count: number): (() => Choice)[] {
  const plans = attacks.map((attack) => ODDS[target.ruleset].plan(target, attack, count));
  refuseIfOver(plans.reduce((sum, { work }) => sum + work, 0));
  return plans.map((plan, index) => () => {
    const outlook = plan.outlook();
    const last = outlook.afterEach.at(-1)!;
    const { down, dead } = downAndDead(last);
    return {
      attack: attacks[index]!,
      hit: outlook.hit,
      down,
      dead,
      unconscious: chanceOf(last.unconscious, last.up + last.dead),
      disabled: outlook.disabled(),
    };
  });
}

/** The exact chances of each attack, made `count` times. The target and the attacks have been checked. */
export const oddsOfEach = (target: Character, attacks: ReadAttack[], count: number): Choice[] =>
  planEach(target, attacks, count).map((workOut) => workOut());

const poolSchema = v.strictObject({ dice: whole(-LIMITS.pool, LIMITS.pool) });

/** The exact chances of a Heavy Gear pool, before modifiers. `totals` leaves fumbles out. */
export function poolOdds(dice: number): { fumble: number; totals: Record<number, number> } {
  const shown = shownOdds(parse(poolSchema, { dice }).dice);
  const totals: Record<number, number> = {};
  for (let total = 2; total < shown.length; total++) totals[total] = shown[total]!;
  return { fumble: shown[FUMBLE]!, totals };
}
