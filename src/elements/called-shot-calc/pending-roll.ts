import { rollAttack, type AttackResult } from '../../rules/api.js';
import type { RollOptions, TableDice } from '../../rules/cup.js';
import type { Attack, Character } from '../../rules/rulesets.js';

/**
 * A roll that has been made and not yet applied. It can be read again, with a die corrected or on a target who
 * has changed, and the other dice stay as they fell.
 */
export class PendingRoll {
  readonly #rolled: TableDice;
  /** For dice that the first reading did not need. They are kept, so that every reading agrees. */
  readonly #spare: number[] = [];

  constructor(
    readonly attack: Attack,
    { dice }: AttackResult,
  ) {
    this.#rolled = dice;
  }

  read(target: Character, typed: RollOptions): AttackResult {
    let drawn = 0;
    const random = () => (this.#spare[drawn++] ??= Math.random());
    return rollAttack(target, this.attack, { ...typed, reuse: this.#rolled, random });
  }
}
