// Attacks in a scene. Each is checked here, rolled by the fight's step, and logged with what it takes to make it again.
import { readCup, type RollOptions } from '../../rules/cup.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { matchupOf, stateAttack, type SetUp } from '../../rules/fight/attacks.js';
import { presentIn } from '../../rules/fight/fight.js';
import type { Doing } from '../../rules/fight/step.js';
import { plainCopy } from '../../rules/json.js';
import { LIMITS } from '../../rules/limits.js';
import { previewAttack } from '../../rules/planning/attack.js';
import { withoutUids } from '../../rules/uids.js';
import { isShared } from '../../sheet/secrets.js';
import { rolledOp } from './corrections.js';
import type { Move } from './move.js';
import type { Scene } from './scene.js';
import { withUsual } from '../../rules/fight/usual.js';

interface PlayersSetUp extends SetUp {
  /** A player makes it on somebody else's turn. */
  isOutOfTurn?: boolean;
}

/** Runs a step of attacks, and gives each as it was rolled. */
function roll(move: Move, doing: Doing) {
  const { fight } = move;
  return move
    .step(doing)
    .acts.flatMap(({ id, by, action, hit = false, margin = 0, character, steps, dice }) => {
      if (action.type !== 'attack' || by === undefined) return [];
      const { log } = presentIn(fight, id).sheet;
      if (isShared(log) && log !== move.scene.log) {
        const holds = steps.some(({ code }) => code === 'held');
        move.do({ type: 'struck', id, attacker: by, name: presentIn(fight, by).name, holds });
      }
      const result = { hit, margin, character: withoutUids(character), steps, dice };
      return plainCopy({ id: by, attack: action.attack, result });
    });
}

/** Each once. A list that is longer than any scene is refused without being read. */
function distinct(ids: readonly string[], path: string): string[] {
  if (ids.length > LIMITS.elements) throw new RulesError('too-long', path, { max: LIMITS.elements });
  return [...new Set(ids)];
}

/** Rolls one attack and applies it. It ends nobody's turn. */
export function attack(
  scene: Scene,
  id: string,
  target: string,
  setUp: PlayersSetUp = {},
  options?: RollOptions,
) {
  readCup(options);
  return scene.play((move) => {
    const { fight } = move;
    const [attacker, aimedAt] = [presentIn(fight, id, 'attacker'), presentIn(fight, target, 'target')];
    const changes = withUsual(fight.force, attacker, aimedAt, setUp.changes);
    const plan = previewAttack(matchupOf(attacker, aimedAt, { ...setUp, changes }));
    const [made] = roll(move, {
      type: 'attack',
      id,
      target,
      attack: plan.stated,
      ticks: setUp.ticks,
      dice: options,
    });
    if (setUp.isOutOfTurn) move.noteOutOfTurn(id);
    move.do(rolledOp('attack', [id], [target], setUp, [options]));
    return { attack: plan.attack, result: made!.result };
  });
}

/** One roll against several targets, with a result for each. `own` has the dice and the defense of each target. */
export function blast(
  scene: Scene,
  id: string,
  targetIds: readonly string[],
  setUp: PlayersSetUp = {},
  options?: RollOptions,
  own: readonly RollOptions[] = [],
) {
  const ids = distinct(targetIds, 'targets');
  const dice = ids.map((each) => own.at(targetIds.indexOf(each)));
  for (const each of [options, ...dice]) readCup(each);
  return scene.play((move) => {
    const { fight } = move;
    const attacker = presentIn(fight, id, 'attacker');
    const caught = ids.map((each) => presentIn(fight, each, 'target'));
    const changes = caught[0] && withUsual(fight.force, attacker, caught[0], setUp.changes);
    const plans = caught.map((each) => previewAttack(matchupOf(attacker, each, { ...setUp, changes }, ids)));
    const targets = plans.map(({ stated }, at) => ({ id: ids[at]!, attack: stated, dice: dice[at] }));
    const made = roll(move, { type: 'blast', id, targets, ticks: setUp.ticks, dice: options });
    if (setUp.isOutOfTurn) move.noteOutOfTurn(id);
    move.do(rolledOp('blast', [id], ids, setUp, own.length ? [options, ...dice] : [options]));
    return made.map(({ result }, at) => ({ attack: plans[at]!.attack, result }));
  });
}

/**
 * Each attacker in turn attacks one target, and has then acted. A list of `options` has those of each attacker. It
 * gives the attacks that were made, as those who cannot make theirs are left out.
 */
export function mobAttack(
  scene: Scene,
  attackerIds: readonly string[],
  target: string,
  setUp: SetUp = {},
  options?: RollOptions | readonly (RollOptions | undefined)[],
) {
  const ids = distinct(attackerIds, 'attackers');
  const diceOf = (id: string) => (isList(options) ? options[attackerIds.indexOf(id)] : options);
  for (const id of ids) readCup(diceOf(id));
  return scene.play((move) => {
    const { fight } = move;
    const aimedAt = presentIn(fight, target, 'target');
    const attackers = ids.flatMap((id) => {
      const attack = attempt(() => {
        const attacker = presentIn(fight, id, 'attacker');
        return stateAttack(attacker, aimedAt, withUsual(fight.force, attacker, aimedAt, setUp.changes));
      });
      return attack instanceof RulesError ? [] : { id, attack, dice: diceOf(id) };
    });
    const made = roll(move, { type: 'mob', attackers, target, ticks: setUp.ticks });
    const by = made.map(({ id }) => id);
    if (by.length) move.do(rolledOp('mob', by, [target], setUp, by.map(diceOf)));
    return made;
  });
}

const isList = (options: unknown): options is readonly (RollOptions | undefined)[] => Array.isArray(options);
