// Which die showed each face of a roll, so that it can be drawn.
import { countDice, diceOf, type Expression } from './dice/expression.js';
import { parseExpression } from './dice/parse.js';
import { attempt, RulesError } from './errors.js';
import { LIMITS } from './limits.js';
import { damageOf, readAttack } from './mekton/attack.js';
import type { Action, RulesetId } from './rulesets.js';

/** The usual die's sides, and the dice that an attack rolls for its damage, if it rolls any. */
const DICE: Record<RulesetId, { usual: number; damageOf?(attack: unknown): Expression }> = {
  mekton: { usual: 10, damageOf: (attack) => damageOf(readAttack(attack)) },
  'heavy-gear': { usual: 6 },
};

/** An action from a log may be any device's, so it is read again. */
function damageIn(ruleset: RulesetId, action?: Action): Expression | undefined {
  if (action?.type === 'hit') {
    const { amount } = action;
    return typeof amount === 'string' && amount.length <= LIMITS.name ? parseExpression(amount) : undefined;
  }
  return action?.type === 'attack' ? DICE[ruleset].damageOf?.(action.attack) : undefined;
}

/** Gives the sides of the die at each place in a group of an action's dice, or 0 where that is not known. */
export function dieSides(ruleset: RulesetId, action?: Action) {
  const read = attempt(() => damageIn(ruleset, action));
  const damage = read instanceof RulesError ? undefined : read;
  return (group: string, at: number): number => {
    if (group !== 'damage') return DICE[ruleset].usual;
    if (!damage) return 0;
    // Each hit of a burst rolls the same dice again.
    let before = at % countDice(damage);
    return diceOf(damage).find(({ count }) => (before -= Math.abs(count)) < 0)?.sides ?? 0;
  };
}

export type DieSides = ReturnType<typeof dieSides>;
