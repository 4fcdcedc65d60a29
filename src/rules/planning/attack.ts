import { RulesError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Situation } from '../ruleset.js';
import { rulesOf, statusOf, type Attack } from '../rulesets.js';
import { tagged } from '../tags.js';
import { sourceOf } from '../weapons.js';
import { gunKey, shotsOf, shotsSpent } from '../guns.js';
import type { AttackChanges, FullAttack, Matchup, Weapon } from './matchup.js';
import { plannerOf } from './planners.js';
import { ticked } from './ticks.js';
import { reachOf, usualFor } from './usual.js';

export interface AttackPlan {
  /** The weapon, the aim and both skills, before any situation. */
  stated: FullAttack;
  /** With the situations that apply in its modifiers. This is what is rolled. */
  attack: Attack;
  /** Each situation on offer, with `on` set if it applies. */
  situations: Situation[];
}

export interface AttackPreview extends AttackPlan {
  /** `attack`, with its defaults filled in. */
  checked: FullAttack;
  /** Which of the target's skills was picked for their defense. */
  defendsWith?: string;
  /** Why the attacker cannot make it. */
  refusal?: RulesError;
}

const given = <T extends object>(fields: T): Partial<T> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<T>;

/**
 * The attacker's half of the attack, not yet checked. A fighter whose sheet lists no attacks is an
 * average one with bare hands. One who lists some is untrained with weapons of any other reach.
 */
export function attackerSide({ target, attacker, changes = {} }: Matchup): AttackChanges {
  const planner = plannerOf(target);
  const { defaults } = planner;
  const usual = attacker && usualFor(attacker, changes);
  const { maneuver } = changes;
  const inHand = maneuver && sourceOf(target, usual?.weapon) !== 'unarmed' ? undefined : usual?.weapon;
  const attack = {
    skill: attacker?.attacks.length ? planner.untrained(attacker) : defaults.skill,
    ...(attacker && { by: attacker.name }),
    ...usual,
    weapon: inHand ?? ((attacker ?? maneuver) ? defaults.unarmed : defaults.weapon),
    ...given(changes),
  };
  return planner.complete(attack, attacker);
}

/** What a `RulesError` is made from. Making one takes longer than rolling the attack. */
type Refusal = ConstructorParameters<typeof RulesError>;

/** Why the attacker cannot make an attack, given the situations that apply to it. */
export function refusalOf(
  { attacker, spent }: Matchup,
  attack: FullAttack,
  situations: Situation[],
): Refusal | undefined {
  if (!attacker) return undefined;
  const status = statusOf(attacker);
  if (status !== 'ok') return ['attacker-down', 'attacker', { value: status }];
  for (const each of situations)
    if (each.on && each.forbids) return ['useless-limb', 'attacker', { value: each.location }];
  const full = shotsOf(attacker, attack.weapon);
  if (full === undefined) return undefined;
  const left = Math.max(0, full - (spent?.[gunKey(attack.weapon)] ?? 0));
  const needed = shotsSpent(attacker, attack);
  return left < needed ? ['no-ammo', 'weapon', { value: left, min: needed }] : undefined;
}

/** One side's roll, with the situations that apply to it added to its modifier. */
function modified<Roll extends { modifier?: number }>(roll: Roll, side: Situation['side'], all: Situation[]) {
  let added = 0;
  for (const each of all) if (each.on && each.side === side) added += each.amount;
  const modifier = Math.max(-LIMITS.stat, Math.min((roll.modifier ?? 0) + added, LIMITS.stat));
  return added ? { ...roll, modifier } : roll;
}

/** Counts how both fighters now stand, and their tags, in an attack that has been read. Nothing is parsed. */
export function situate(matchup: Matchup, stated: FullAttack) {
  const { target, attacker, ticks, tags } = matchup;
  const rules = rulesOf(target);
  const defense = rules.defense(target, stated);
  const rolls = 'skill' in defense;
  const usual = plannerOf(target).situations(target, stated, attacker);
  const offered = tagged(target, usual, 'attack', tags?.attacker ?? []);
  const all = rolls
    ? tagged(target, offered, 'defense', tags?.target ?? [])
    : offered.filter(({ side }) => side === 'attack');
  const situations = ticks ? ticked(all, ticks) : all;
  const made = modified(stated, 'attack', situations);
  const met = rolls ? modified(defense, 'defense', situations) : defense;
  const checked = met === made.defense ? made : ({ ...made, defense: met } as FullAttack);
  const refusal = refusalOf(matchup, stated, situations);
  return { situations, checked, refusal: refusal && new RulesError(...refusal) };
}

function defenderSide(
  { target, changes }: Matchup,
  weapon?: Weapon,
): NonNullable<AttackChanges['defense']> & { using?: string } {
  const named = given(changes?.defense ?? {});
  if ('difficulty' in named || 'skill' in named) return named;
  return { ...plannerOf(target).defense(target, reachOf(target, weapon)), ...named };
}

/**
 * Works out an attack from the attacker's usual one that fits `changes`, and from the state of both fighters. A
 * `modifier` in `changes` adds to what they bring. One that cannot be made has a `refusal`, for the table to overrule.
 */
export function previewAttack(matchup: Matchup): AttackPreview {
  const { target, attacker } = matchup;
  if (attacker && attacker.ruleset !== target.ruleset) {
    throw new RulesError('other-ruleset', 'attacker', { other: target.ruleset });
  }
  const rules = rulesOf(target);
  const own = attackerSide(matchup);
  const { using, ...defense } = defenderSide(matchup, own.weapon);
  const read = rules.readAttack({ ...own, defense });
  const met = rules.defense(target, read);
  const rolls = 'skill' in met;
  const stated: FullAttack = Object.assign(read, { defense: met });

  const { situations, checked, refusal } = situate({ ...matchup, ticks: matchup.ticks ?? {} }, stated);
  const attack = {
    ...modified(own, 'attack', situations),
    defense: rolls ? modified(defense, 'defense', situations) : met,
  };
  return {
    stated,
    situations,
    checked,
    // The rules have just accepted it as an attack of the target's rule set.
    attack: attack as Attack,
    defendsWith: using,
    refusal,
  };
}
