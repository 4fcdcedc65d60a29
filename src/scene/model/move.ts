// One gesture in a scene. It runs the fight's step, and records what that settles.
import { createCharacter } from '../../rules/character.js';
import { readCup, type RollOptions } from '../../rules/cup.js';
import type { RolledAction } from '../../rules/effects.js';
import { afterEvent } from '../../rules/fight/events.js';
import { fighterIn, findFighter, type Fight } from '../../rules/fight/fight.js';
import { isKnockedDown } from '../../rules/fight/holds.js';
import { holdOn } from '../../rules/fight/holders.js';
import { step, type Doing, type Stepped } from '../../rules/fight/step.js';
import { inTurnOrder, rollInitiatives } from '../../rules/fight/turns.js';
import { breakFreeSchema } from '../../rules/heavy-gear/schema.js';
import type { Action } from '../../rules/rulesets.js';
import { isRecord, parse } from '../../rules/schema.js';
import { Gesture } from '../../sheet/gesture.js';
import type { Sheet } from '../../sheet/sheet.js';
import type { LogStep } from '../../sheet/steps.js';
import { secretKey } from '../../sheet/secrets.js';
import { rolledOp } from './corrections.js';
import { opOf } from './fight-ops.js';
import { castOf, fightOf, type Fighter } from './fighters.js';
import { chronicleAfter, chronicleSoFar, lateClosing } from './recap.js';
import { partOf } from './reserves.js';
import { applyToScene, type SceneOp, type SceneState } from './scene-model.js';
import type { SceneReader } from './scene-reader.js';

export type MoveRole = 'gesture' | 'upkeep';

/** Everyone whom a hold may name: those in the scene, and those who were at its last gesture. */
export const knownTo = (scene: SceneReader) =>
  [scene.state, scene.recorded].flatMap((state) => castOf(state, (id) => scene.sheetOf(id)));

/** Whether a hold on a sheet may end by itself. On a table only a gesture ends one, as a page never writes there. */
export const mayRelease = ({ readonly, log }: Sheet, role: MoveRole) =>
  !readonly && (role === 'gesture' || !log.isTable);

/** A table's server cuts each log by itself, so the history of such fighters can go with no word to their scene. */
const hasHistoryElsewhere = ({ cast, log }: SceneReader) =>
  cast.some(({ sheet, reserve }) => !reserve && sheet.log !== log && sheet.log.isTable);

/** Puts what an entry has just done into its scene's story. Undoing the entry takes that out again. */
function keepStory(scene: SceneReader, goesWith: string | undefined): void {
  const op = chronicleSoFar(scene);
  if (op) scene.log.write({ role: 'upkeep', goesWith, parts: new Map([[scene.key, [op]]]) });
}

export class Move {
  readonly gesture = new Gesture();
  readonly scene: SceneReader;
  /** The scene as the gesture has left it so far. */
  state: SceneState;
  readonly #role: MoveRole;
  /** Those who join a shared scene in reserve with this gesture. */
  readonly #newSecrets = new Set<string>();

  private constructor(scene: SceneReader, role: MoveRole) {
    this.scene = scene;
    this.state = scene.state;
    this.#role = role;
  }

  /** Makes one gesture. Holds that have lost their holder end with it, and a turn that has lost its fighter moves on. */
  static make<T>(scene: SceneReader, change: (move: Move) => T, role: MoveRole): T {
    const known = knownTo(scene);
    const move = new Move(scene, role);
    const { round } = move.state;
    const rolled = move.#rollForLatecomers();
    const closing = lateClosing(scene);
    if (closing) move.state = applyToScene(move.state, closing)!.state;
    const result = change(move);
    if (move.gesture.isEmpty && role === 'gesture') return result;
    move.step({ type: 'catch-up', known });
    const chronicle = chronicleAfter(scene, move);
    if (chronicle) move.do(chronicle);
    move.do({ type: 'during', round });
    if (move.state.round) move.#saveFighters();
    // Neither a latecomer's roll nor closing an old fight is part of the gesture, or Undo would take it back.
    if (rolled || closing || role === 'upkeep') {
      const upkeep = new Gesture();
      scene.prepare(upkeep);
      for (const op of [rolled, closing]) if (op) upkeep.add(scene, op);
      upkeep.commit('upkeep');
    }
    const id = move.gesture.commit(role);
    if (hasHistoryElsewhere(scene)) keepStory(scene, id);
    return result;
  }

  get fight(): Fight<Fighter> {
    const { scene, gesture, state } = this;
    const sheetOf = (id: string) => scene.sheetOf(id, this.#isSecret(id));
    const cast = castOf(state, sheetOf, (sheet) => gesture.characterOf(sheet));
    return fightOf(state, cast, scene);
  }

  /** Everyone, in turn order. */
  get fighters(): Fighter[] {
    return inTurnOrder(this.fight.fighters);
  }

  fighter(id: string, path?: string): Fighter {
    return fighterIn(this.fight, id, path);
  }

  /** Records an operation. What it says of a secret reserve goes to the owner's log. */
  do(op: SceneOp): void {
    const { scene, gesture } = this;
    const { secrets } = scene.log;
    if (secrets && op.type === 'join')
      for (const { id, reserve } of op.members) if (reserve) this.#newSecrets.add(id);
    const [shared, secret] = [false, true].map((part) => partOf(op, (id) => this.#isSecret(id), part));
    if (shared) gesture.add(scene, shared);
    if (secret && secrets) {
      const address = { log: secrets, key: secretKey(scene.key) };
      if (!gesture.has(address)) gesture.add(address, { type: 'start', state: {} });
      gesture.add(address, { type: 'reserves', op: secret });
    }
    this.state = applyToScene(this.state, op)?.state ?? this.state;
  }

  /** Runs one step of the fight, and records it. `tell` gives the steps of a tag, a reload or an ambush, from the fight after it. */
  step(doing: Doing, tell?: (after: Fight) => LogStep[]): Stepped {
    const start = this.fight;
    const stepped = step(start, doing, this.scene.random);
    const endsAll = doing.type === 'end' || doing.type === 'release-all';
    for (const act of stepped.acts) {
      const { sheet } = fighterIn(start, act.id);
      if (act.action.type !== 'release' || endsAll || mayRelease(sheet, this.#role))
        this.gesture.record(sheet, act.action, { ...act, character: createCharacter(act.character) });
    }
    let before: Fight = start;
    for (const event of stepped.events) {
      const after = afterEvent(before, event) ?? before;
      this.do(opOf(event, before, after, tell?.(stepped.fight) ?? []));
      before = after;
    }
    return stepped;
  }

  /** Applies an action to a sheet. Standing up and breaking free are what a fighter does with their turn. */
  act(sheet: Sheet, action: Action, options?: RollOptions): RolledAction {
    const type = isRecord(action) && action.type;
    const fighter = (type === 'stand' || type === 'break-free') && findFighter(this.fight, sheet.id);
    if (!fighter || fighter.reserve || !(type === 'stand' ? isKnockedDown(fighter) : holdOn(fighter)))
      return this.gesture.act(sheet, action, options);
    const { id } = fighter;
    readCup(options);
    if (type === 'stand') return this.step({ type, id }).acts[0]!;
    const { acts } = this.step({
      type: 'break-free',
      id,
      action: parse(breakFreeSchema, action),
      dice: options,
    });
    this.do(rolledOp('break-free', [id], [id], {}, [options]));
    return acts[0]!;
  }

  /** Says in the log that a player did this on somebody else's turn. */
  noteOutOfTurn(id: string): void {
    this.do({ type: 'told', steps: [{ code: 'out-of-turn', name: this.fighter(id).name }] });
  }

  /** On a site with a library a fight saves everyone in it, so that it goes on whatever becomes of that. */
  #saveFighters(): void {
    for (const sheet of this.scene.named.values())
      if (sheet.showing.library && !sheet.isPlayed) this.gesture.touch(sheet);
  }

  #isSecret(id: string): boolean {
    return this.#newSecrets.has(id) || this.scene.isSecret(id);
  }

  #rollForLatecomers(): SceneOp | undefined {
    if (!this.state.round) return undefined;
    const { fight, scene } = this;
    const late = fight.fighters.filter(({ initiative, reserve }) => initiative === null && !reserve);
    if (!late.length) return undefined;
    const op = scene.castOp(rollInitiatives(fight, late, scene.random));
    this.state = applyToScene(this.state, op)!.state;
    return op;
  }
}
