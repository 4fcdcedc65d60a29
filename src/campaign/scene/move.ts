import { RulesError } from '../../rules/errors.js';
import { rulesOf, type Character } from '../../rules/rulesets.js';
import { Gesture } from '../gesture.js';
import { castOf, inTurnOrder, type Fighter } from './fighters.js';
import { applyToScene, type SceneOp, type SceneState } from './scene-model.js';
import type { Scene } from './scene.js';

/** One gesture in a scene while it is being put together, with the scene as the gesture has left it so far. */
export class Move {
  readonly gesture = new Gesture();
  readonly scene: Scene;
  state: SceneState;

  constructor(scene: Scene, state: SceneState) {
    this.scene = scene;
    this.state = state;
  }

  /** Everyone, in turn order. */
  get fighters(): Fighter[] {
    const { scene, gesture } = this;
    return inTurnOrder(
      castOf(
        this.state,
        (id) => scene.sheetOf(id),
        (sheet) => gesture.characterOf(sheet),
      ),
    );
  }

  fighter(id: string, path = 'id'): Fighter {
    const { fighters } = this;
    const found = fighters.find((fighter) => fighter.id === id);
    if (found) return found;
    throw new RulesError('unknown-value', path, {
      value: id,
      allowed: fighters.map((fighter) => fighter.id),
    });
  }

  do(op: SceneOp): void {
    this.gesture.add(this.scene, op);
    this.state = applyToScene(this.state, op)?.state ?? this.state;
  }

  rollInitiative(character: Character): number {
    return rulesOf(character).rollInitiative(character, { random: this.scene.random }).total;
  }
}
