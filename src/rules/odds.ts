import * as v from 'valibot';
import { chanceOf } from '../dice/distribution.js';
import { createCharacter } from './api.js';
import { heavyGearOdds } from './heavy-gear/odds.js';
import { shownOdds } from './heavy-gear/odds-pool.js';
import { FUMBLE } from './heavy-gear/pool.js';
import { LIMITS } from './limits.js';
import { mektonOdds } from './mekton/odds.js';
import { downAndDead, type OddsRules, type Outcomes } from './outlook.js';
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
  /** A limb that works now ends unusable. */
  disabled: number;
}

const countSchema = v.strictObject({ attacks: whole(1, LIMITS.attacks) });

function read(character: Character, attack: Attack, options: { attacks: number }) {
  const target = createCharacter(character);
  const checked = rulesOf(target).readAttack(attack);
  return [ODDS[target.ruleset], target, checked, parse(countSchema, options).attacks] as const;
}

/** The exact chances of one attack against the character as it stands. */
export function attackOdds(character: Character, attack: Attack): AttackOdds {
  const [rules, ...given] = read(character, attack, { attacks: 1 });
  const { hit, hurt, outcomes, standings } = rules.outlook(...given);
  const parts = Object.entries(outcomes) as [keyof Outcomes, number][];
  const settled = { ...outcomes };
  for (const [key, chance] of parts) {
    settled[key] = chanceOf(
      chance,
      parts.reduce((rest, [other, share]) => (other === key ? rest : rest + share), 0),
    );
  }
  return { hit, hurt, ...downAndDead(standings[0]!), outcomes: settled };
}

/** The exact chances after 1, 2, … attacks, which stop once the target is down. */
export function fightOdds(character: Character, attack: Attack, options: { attacks: number }): FightOdds[] {
  const [rules, ...given] = read(character, attack, options);
  return rules.outlook(...given).standings.map(downAndDead);
}

/** The exact chances of every other way to make the attack: each target, chink, maneuver or strike. */
export function compareAttacks(character: Character, attack: Attack, options = { attacks: 1 }): Choice[] {
  const [rules, target, given, attacks] = read(character, attack, options);
  return rules.alternatives(given).map((each) => {
    const outlook = rules.outlook(target, each, attacks);
    const last = outlook.standings.at(-1)!;
    return {
      attack: each,
      hit: outlook.hit,
      ...downAndDead(last),
      unconscious: chanceOf(last.unconscious, last.up + last.dead),
      disabled: outlook.disabled(),
    };
  });
}

const poolSchema = v.object({ dice: whole(-LIMITS.pool, LIMITS.pool) });

/** The exact chances of a Heavy Gear pool, before modifiers. `totals` leaves fumbles out. */
export function poolOdds(dice: number): { fumble: number; totals: Record<number, number> } {
  const shown = shownOdds(parse(poolSchema, { dice }).dice);
  const totals: Record<number, number> = {};
  for (let total = 2; total < shown.length; total++) totals[total] = shown[total]!;
  return { fumble: shown[FUMBLE]!, totals };
}
