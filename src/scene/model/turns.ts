// Initiative, rounds and whose turn it is.
import * as v from 'valibot';
import type { Totals } from '../../rules/fight/events.js';
import { sideNamed, sidesOf, ambushIn } from '../../rules/fight/sides.js';
import type { Doing } from '../../rules/fight/step.js';
import { LIMITS } from '../../rules/limits.js';
import { name, oneOf, parse, record, whole } from '../../rules/schema.js';
import type { Scene } from './scene.js';
import type { Force } from '../../rules/fight/fight.js';
import { OUTS, type Out } from '../../rules/fight/outs.js';

const initiativeSchema = v.object({ initiative: whole(-LIMITS.stat, LIMITS.stat) });
const startSchema = v.strictObject({ initiative: v.optional(record(), {}), first: v.optional(name) });
const outSchema = v.object({ out: v.nullable(oneOf(OUTS)) });

const totalOf = (initiative: unknown) => parse(initiativeSchema, { initiative }).initiative;

function make(scene: Scene, doing: Doing): void {
  scene.play((move) => move.step(doing));
}

export interface StartOptions {
  /** Totals by id. The rest are rolled, unless they were typed beforehand. */
  initiative?: Record<string, number>;
  /** A side that has round 1 to itself. By default it is the one under Ambush by. */
  first?: string;
}

export function startFight(scene: Scene, options: StartOptions = {}): void {
  const { initiative: given, first = ambushIn(scene.fight) } = parse(startSchema, options);
  const initiative = Object.entries(given).map(([id, total]): Totals[number] => [id, totalOf(total)]);
  scene.play((move) =>
    move.step({ type: 'start', initiative, first }, ({ fighters }) =>
      first === undefined
        ? []
        : [{ code: 'ambush', side: sideNamed(sidesOf(fighters), first, 'first').name }],
    ),
  );
}

/** Sets Ambush by, for the next fight. */
export function setAmbush(scene: Scene, side?: string): void {
  scene.play((move) => side === move.state.ambush || move.do({ type: 'ambush', side }));
}

export function setForce(scene: Scene, force: Force): void {
  scene.play((move) => force === scene.force || move.do({ type: 'force', force }));
}

export const nextTurn = (scene: Scene) => make(scene, { type: 'next' });

export const wait = (scene: Scene) => make(scene, { type: 'wait' });

export const actNow = (scene: Scene, id: string) => make(scene, { type: 'act-now', id });

export const endFight = (scene: Scene) => make(scene, { type: 'end' });

export const rerollInitiative = (scene: Scene) => make(scene, { type: 'reroll' });

export const setInitiative = (scene: Scene, id: string, total: number) =>
  make(scene, { type: 'initiative', id, total: totalOf(total) });

export const setOut = (scene: Scene, id: string, out: Out | null) =>
  make(scene, { type: 'out', id, ...parse(outSchema, { out }) });

/** Takes several captive at once. */
export function capture(scene: Scene, ids: readonly string[]): void {
  scene.play((move) => ids.map((id) => move.step({ type: 'out', id, out: 'captured' })));
}
