// The amount of a hit that is typed on a sheet, which may be dice: a fall of `2d6`.
import { countDice, rollExpression } from './dice/expression.js';
import { parseExpression } from './dice/parse.js';
import type { Roller } from './cup.js';
import type { Step } from './steps.js';

/** The amount as a number, with the step that tells of its dice if it has any. */
export function rollAmount(typed: number | string, cup: Roller): { amount: number; roll: Step[] } {
  if (typeof typed === 'number') return { amount: typed, roll: [] };
  const expression = parseExpression(typed)!;
  cup.need('damage', countDice(expression));
  const total = rollExpression(expression, (sides) => cup.roll('damage', sides));
  const amount = Math.max(0, total);
  const [dice, faces] = [typed.toLowerCase().replace(/\s/g, ''), cup.rolled.damage?.join(', ') ?? ''];
  return { amount, roll: [{ code: 'damage-rolled', dice, faces, amount }] };
}
