import type { RollOptions } from '../../rules/cup.js';
import { hasLostHolder } from '../../rules/fight/holds.js';
import { holdOn } from '../../rules/fight/holders.js';
import type { Step } from '../../rules/ruleset.js';
import type { Action } from '../../rules/rulesets.js';
import type { Gesture } from '../../sheet/gesture.js';
import type { Sheet, SheetEdit } from '../../sheet/sheet.js';
import { knownTo, mayRelease, Move, type MoveRole } from './move.js';
import { publishRules } from './page-rules.js';
import { SceneReader } from './scene-reader.js';

/**
 * One scene in a log. What can be done in it is in the files beside this one: each of their functions is one
 * gesture, one entry and one Undo.
 */
export class Scene extends SceneReader {
  /** Whether someone is held by one who is down or gone, and need not wait for a gesture to be let go. */
  get hasLostHolder(): boolean {
    const { fight } = this;
    const held = fight.fighters.filter((fighter) => holdOn(fighter) && mayRelease(fighter.sheet, 'upkeep'));
    const known = held.length ? knownTo(this) : [];
    return held.some((fighter) => hasLostHolder(fight, fighter, known));
  }

  play<T>(change: (move: Move) => T, role: MoveRole = 'gesture'): T {
    this.refuseIfMissing();
    this.refuseWithoutLibrary();
    return Move.make(this, change, role);
  }

  /**
   * Takes in what has changed outside the scene: latecomers roll, the turn leaves those who have gone, and holds end
   * whose holders are down or gone. Unless it `trustsCast`, a change in the page's cast is left to the next gesture.
   */
  catchUp(trustsCast: boolean): void {
    const { isRecast } = this.castChanges;
    if (isRecast && !trustsCast) return;
    if ((isRecast && this.round) || this.hasLostHolder) this.play(() => undefined, 'upkeep');
  }

  act(sheet: Sheet, action: Action, options?: RollOptions): Step[] {
    return this.play((move) => move.act(sheet, action, options).steps);
  }

  publish(gesture: Gesture, names: readonly string[]): SheetEdit[] {
    return publishRules(gesture, this, names);
  }
}
