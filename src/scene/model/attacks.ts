// What is done to one fighter, or to them all.
import type { RollOptions } from '../../rules/cup.js';
import { struggleOf } from '../../rules/fight/holds.js';
import type { Action } from '../../rules/rulesets.js';
import { isRecord } from '../../rules/schema.js';
import type { Fighter } from './fighters.js';
import type { Scene } from './scene.js';

/** A try at breaking free takes the skills that it leaves out from the two fighters. */
function withSkills(action: Action, held: Fighter, fighters: readonly Fighter[]): Action {
  const usual = struggleOf(held, fighters)?.action;
  if (!usual || !isRecord(action) || action.type !== 'break-free') return action;
  return { ...(action.skill === undefined ? usual : { holder: usual.holder }), ...action };
}

export function applyTo(
  scene: Scene,
  id: string,
  action: Action,
  options?: RollOptions,
  isOutOfTurn = false,
) {
  return scene.play((move) => {
    const fighter = move.fighter(id);
    if (isOutOfTurn) move.noteOutOfTurn(id);
    return move.act(fighter.sheet, withSkills(action, fighter, move.fighters), options);
  });
}

/** Applies to each fighter the actions that are chosen for them, such as a rest, as one change. */
export function applyToEach(scene: Scene, actionsFor: (fighter: Fighter) => readonly Action[]): void {
  scene.play((move) => {
    for (const fighter of move.fighters)
      for (const action of actionsFor(fighter)) move.gesture.act(fighter.sheet, action);
  });
}
