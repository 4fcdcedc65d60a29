// Initiative, rounds and whose turn it is.
import * as v from 'valibot';
import { LIMITS } from '../../rules/limits.js';
import { oneOf, parse, record, whole } from '../../rules/schema.js';
import { OUTS, type Out } from '../steps.js';
import { inTurnOrder } from './fighters.js';
import { releaseHolds } from './holds.js';
import type { Move } from './move.js';
import type { Totals } from './scene-model.js';
import type { Scene } from './scene.js';

const initiativeSchema = v.object({ initiative: whole(-LIMITS.stat, LIMITS.stat) });
const startSchema = v.strictObject({ initiative: v.optional(record(), {}) });
const outSchema = v.object({ out: v.nullable(oneOf(OUTS)) });

const rollForAll = (move: Move): Totals =>
  move.fighters.map(({ id, character }) => [id, move.rollInitiative(character)]);

/**
 * Gives the turn to the highest who is able and has not acted, or else starts a new round. Tells whether anybody
 * was able.
 */
export function passTurn(move: Move): boolean {
  const { round, turn } = move.state;
  const able = move.fighters.filter((fighter) => fighter.able);
  const waiting = able.find(({ id, acted }) => !acted && id !== turn);
  if (waiting) move.do({ type: 'turn', from: [round, turn], round, turn: waiting.id, name: waiting.name });
  else if (able.length) {
    const initiative = move.scene.rerollsInitiative ? rollForAll(move) : undefined;
    const rolled = new Map(initiative);
    const cast = move.state.members.flatMap((member) => able.filter(({ id }) => id === member.id));
    const [first] = inTurnOrder(
      cast.map((each) => ({ ...each, initiative: rolled.get(each.id) ?? each.initiative })),
    );
    move.do({
      type: 'turn',
      from: [round, turn],
      round: round + 1,
      turn: first!.id,
      name: first!.name,
      initiative,
    });
  }
  return able.length > 0;
}

/** Starts round 1. Initiative is rolled for all whom `initiative` gives no total, unless one was typed beforehand. */
export function startFight(scene: Scene, options: { initiative?: Record<string, number> } = {}): void {
  const { initiative } = parse(startSchema, options);
  scene.play((move) => {
    const totals = new Map(rollForAll(move));
    for (const fighter of move.state.round ? [] : move.fighters)
      totals.set(fighter.id, fighter.initiative ?? totals.get(fighter.id)!);
    for (const [id, total] of Object.entries(initiative)) {
      totals.set(
        move.fighter(id, 'initiative').id,
        parse(initiativeSchema, { initiative: total }).initiative,
      );
    }
    move.do({ type: 'begin', initiative: [...totals] });
    passTurn(move);
  });
}

export function nextTurn(scene: Scene): void {
  scene.play((move) => move.state.round > 0 && passTurn(move));
}

export function endFight(scene: Scene): void {
  scene.play((move) => {
    if (!move.state.round) return;
    releaseHolds(move, () => true);
    move.do({ type: 'end' });
  });
}

export function rerollInitiative(scene: Scene): void {
  scene.play((move) => move.do({ type: 'initiative', initiative: rollForAll(move) }));
}

export function setInitiative(scene: Scene, id: string, total: number): void {
  scene.play((move) => {
    const fighter = move.fighter(id);
    const { initiative } = parse(initiativeSchema, { initiative: total });
    if (initiative !== fighter.initiative)
      move.do({ type: 'initiative', initiative: [[id, initiative]], name: fighter.name });
  });
}

export function setOut(scene: Scene, id: string, how: Out | null): void {
  scene.play((move) => {
    const fighter = move.fighter(id);
    const { out } = parse(outSchema, { out: how });
    if (out !== fighter.out) move.do({ type: 'out', id, out, name: fighter.name });
  });
}

/** Takes several captive at once. */
export function capture(scene: Scene, ids: readonly string[]): void {
  scene.play((move) => {
    for (const id of ids) move.do({ type: 'out', id, out: 'captured', name: move.fighter(id).name });
  });
}
