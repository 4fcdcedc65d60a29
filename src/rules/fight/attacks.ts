// Aiming, attacking and reloading.
import type { RollOptions } from '../cup.js';
import { strike, type Struck } from '../effects.js';
import { strikeAll } from '../blast.js';
import { RulesError } from '../errors.js';
import { previewAttack, refusalOf, situate } from '../planning/attack.js';
import type { AttackChanges, FullAttack, Matchup } from '../planning/matchup.js';
import type { Ticks } from '../planning/ticks.js';
import { statusOf, type Attack } from '../rulesets.js';
import { aimIn, aimLimit, aimTag } from './tags.js';
import type { Weapon } from '../weapons.js';
import { gunKey, shotsOf, shotsSpent } from '../guns.js';
import { presentIn, type Fighter } from './fight.js';
import { plannerOf } from '../planning/planners.js';
import { releaseLostHolds, breakFree } from './holds.js';
import { holdOn } from './holders.js';
import type { Play } from './play.js';
import { firedBy } from './shots.js';
import { areAllies, isFresh } from './sides.js';
import { addTag } from './tagging.js';
import { passTurn } from './turns.js';

/** What the table has said of an attack. */
export interface SetUp {
  changes?: AttackChanges;
  ticks?: Ticks;
}

/** Someone's part in an attack of several: as one of a blast's targets, or as one of a mob. */
export interface Share {
  id: string;
  /** As `stateAttack` gives it. */
  attack: FullAttack;
  /** Their own dice. A target's are all but those that a blast rolls once. */
  dice?: RollOptions;
}

/** Their tags, without an Aim that is at somebody else. */
function tagsAgainst({ tags, target }: Fighter, targets: readonly string[]) {
  const isAimedElsewhere = tags.some(({ aimed }) => aimed) && !targets.includes(target ?? '');
  return isAimedElsewhere ? tags.filter(({ aimed }) => !aimed) : tags;
}

/** How far someone's Aim has built up: against one target, or else against whomever they aim at. */
export const aimOf = (fighter: Fighter, target = fighter.target ?? '') =>
  aimIn(tagsAgainst(fighter, [target]));

/** There is no number where shots are not counted. */
export function shotsLeft({ character, spent }: Fighter, weapon: Weapon): number | undefined {
  const full = shotsOf(character, weapon);
  return full === undefined ? undefined : Math.max(0, full - firedBy(spent, gunKey(weapon)));
}

function standingIn(
  attacker: Fighter,
  target: Fighter,
  ticks: Ticks | undefined,
  targets: readonly string[],
): Matchup {
  return {
    attacker: attacker.character,
    target: target.character,
    ticks,
    tags: { attacker: tagsAgainst(attacker, targets), target: target.tags },
    spent: attacker.spent.length ? Object.fromEntries(attacker.spent) : undefined,
  };
}

/** All that counts in an attack, for its odds and its roll alike. `targets` are the ids of everyone in a blast. */
export const matchupOf = (
  attacker: Fighter,
  target: Fighter,
  { changes, ticks }: SetUp = {},
  targets: readonly string[] = [target.id],
): Matchup => ({
  ...standingIn(attacker, target, ticks, targets),
  changes: { ...changes, by: attacker.name, attacker: attacker.id },
});

/**
 * Checks an attack, which starts from the attacker's usual one that fits `changes`. It leaves out how the two now
 * stand, which a step counts, so one that is stated against a conscious target holds for the whole fight.
 */
export const stateAttack = (attacker: Fighter, target: Fighter, changes?: AttackChanges) =>
  previewAttack(matchupOf(attacker, target, { changes })).stated;

/** A stated attack with both fighters' injuries and tags counted, and why it cannot be made, if it cannot. */
export const countIn = (
  attacker: Fighter,
  target: Fighter,
  attack: FullAttack,
  ticks?: Ticks,
  targets: readonly string[] = [target.id],
) => situate(standingIn(attacker, target, ticks, targets), attack);

/** Only the code of why a stated attack cannot be made, if it cannot. No tag forbids one. */
export function whyNot(attacker: Fighter, target: Fighter, attack: FullAttack) {
  const situations = plannerOf(target.character).situations(target.character, attack, attacker.character);
  return refusalOf(standingIn(attacker, target, undefined, []), attack, situations)?.[0];
}

function land(play: Play, by: string, id: string, attack: FullAttack, struck: Struck): void {
  const action = { type: 'attack', attack: attack as Attack } as const;
  const { hit, margin, roll, effects, character, steps, dice } = struck;
  play.land({ hit, margin, roll, effects, character, steps, dice, id, by, action });
}

/** What attacking costs: the turn's doing, any Aim, and shots. */
function spend(play: Play, made: readonly Share[], target: string | undefined): void {
  const ids: string[] = [];
  const aiming: string[] = [];
  const names: string[] = [];
  const shots: [string, string, number][] = [];
  for (const { id, attack } of made) {
    const { character, tags } = play.fighter(id);
    const fired = shotsSpent(character, attack);
    ids.push(id);
    if (fired) shots.push([id, gunKey(attack.weapon), fired]);
    for (const tag of tags) {
      if (!aimIn([tag])) continue;
      if (!aiming.includes(id)) aiming.push(id);
      if (!names.includes(tag.name)) names.push(tag.name);
    }
  }
  const { round } = play.fight;
  play.settle({ type: 'did', round, ids, deed: 'attack', target, shots: shots.length ? shots : undefined });
  if (aiming.length) play.settle({ type: 'untag', ids: aiming, names });
}

/** Rolls one attack, and gives the reason in its place if it cannot be made. */
function tryAttack(play: Play, { id, attack }: Share, targetId: string, ticks?: Ticks, dice?: RollOptions) {
  const attacker = presentIn(play.fight, id, 'attacker');
  const target = presentIn(play.fight, targetId, 'target');
  const { checked, refusal } = countIn(attacker, target, attack, ticks);
  if (refusal) return refusal;
  const cup = play.cup(dice);
  const struck = strike(target.character, checked, cup);
  if (dice) cup.finish();
  land(play, id, targetId, checked, struck);
  if (target.able && !play.fighter(targetId).able) releaseLostHolds(play);
  return undefined;
}

/** It ends nobody's turn. */
export function attack(play: Play, made: Share, target: string, ticks?: Ticks, dice?: RollOptions): void {
  const refusal = tryAttack(play, made, target, ticks, dice);
  if (refusal) throw refusal;
  spend(play, [made], target);
}

/** One roll of the attack against several. The first foe among them becomes the attacker's target. */
export function blast(
  play: Play,
  id: string,
  shares: readonly Share[],
  ticks?: Ticks,
  dice?: RollOptions,
): void {
  const attacker = presentIn(play.fight, id, 'attacker');
  const ids = shares.map((share) => share.id);
  const targets = ids.map((each) => presentIn(play.fight, each, 'target'));
  const aimed = targets.map((target, at) => {
    const { checked, refusal } = countIn(attacker, target, shares[at]!.attack, ticks, ids);
    if (refusal) throw refusal;
    const own = shares[at]!.dice;
    return { target: target.character, attack: checked, own: own && play.cup(own, target.name) };
  });
  const cup = play.cup(dice);
  const results = strikeAll(aimed, cup);
  cup.finish();
  for (const { own } of aimed) own?.finish();
  results.forEach((struck, at) => land(play, id, ids[at]!, aimed[at]!.attack, struck));
  releaseLostHolds(play);
  spend(play, [{ id, attack: aimed[0]!.attack }], targets.find((target) => !areAllies(attacker, target))?.id);
}

/**
 * Each attacker in turn attacks one target, or tries to break free if they are held, and has then acted. Those who
 * have done something this round, those who cannot make the attack, and those left when the target drops keep their
 * turns.
 */
export function mobAttack(play: Play, attackers: readonly Share[], target: string, ticks?: Ticks): void {
  const wasAble = presentIn(play.fight, target, 'target').able;
  const made: Share[] = [];
  const acted = new Set<string>();
  for (const each of attackers) {
    if (wasAble && !play.fighter(target).able) break;
    const fighter = play.fighter(each.id, 'attacker');
    if (each.id === target || acted.has(each.id) || !isFresh(fighter)) continue;
    if (holdOn(fighter)) breakFree(play, each.id);
    else if (tryAttack(play, each, target, ticks, each.dice)) continue;
    else made.push(each);
    acted.add(each.id);
  }
  if (made.length) spend(play, made, target);
  const { round, turn } = play.fight;
  if (round && acted.size) play.settle({ type: 'acted', round, ids: [...acted] });
  if (turn !== null && acted.has(turn)) passTurn(play);
}

function consciousIn(play: Play, id: string): Fighter {
  const fighter = presentIn(play.fight, id);
  const status = statusOf(fighter.character);
  if (status !== 'ok') throw new RulesError('attacker-down', 'attacker', { value: status });
  return fighter;
}

/** Aim is one higher, up to the rule set's limit. At another target it starts again. */
export function aim(play: Play, id: string, target: string): void {
  const fighter = consciousIn(play, id);
  if (presentIn(play.fight, target, 'target') === fighter)
    throw new RulesError('conflict', 'target', { other: 'attacker' });
  const level = Math.min(aimOf(fighter, target) + 1, aimLimit(fighter.character));
  addTag(play, id, { ...aimTag(level), aimed: true });
  play.settle({ type: 'did', round: play.fight.round, ids: [id], deed: 'aim', target });
}

export function reload(play: Play, id: string, weapon: Weapon): void {
  if (shotsLeft(consciousIn(play, id), weapon) === undefined) throw new RulesError('no-reload', 'weapon');
  play.settle({ type: 'reload', id, gun: gunKey(weapon) });
  play.did(id, 'reload');
}
