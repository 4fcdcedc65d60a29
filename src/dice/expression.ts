/** Dice of one size. A negative count is subtracted. */
export interface DiceTerm {
  count: number;
  sides: number;
}

export interface Expression {
  terms: DiceTerm[];
  flat: number;
}

const TERM = /([+-]?)(?:(\d*)d(\d+)|(\d+))/g;
const WHOLE = /^[+-]?(\d*d)?\d+([+-](\d*d)?\d+)*$/;

/** Reads `2d6+1`, `D10 − 2` or a bare number. Anything else gives `undefined`. */
export function parseExpression(typed: string | number): Expression | undefined {
  const text = String(typed)
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replace(/\s*([d+-])\s*/g, '$1')
    .trim();
  if (!WHOLE.test(text)) return undefined;
  const expression: Expression = { terms: [], flat: 0 };
  for (const [, sign, count, sides, flat] of text.matchAll(TERM)) {
    const direction = sign === '-' ? -1 : 1;
    if (sides) expression.terms.push({ count: direction * Number(count || 1), sides: Number(sides) });
    else expression.flat += direction * Number(flat);
  }
  return expression;
}

export function addExpressions(a: Expression, b: Expression): Expression {
  return { terms: [...a.terms, ...b.terms], flat: a.flat + b.flat };
}

export function countDice({ terms }: Expression): number {
  return terms.reduce((dice, { count }) => dice + Math.abs(count), 0);
}

/** How many different totals the expression can give. */
export function countTotals({ terms }: Expression): number {
  return terms.reduce((totals, { count, sides }) => totals + Math.abs(count) * (sides - 1), 1);
}

export function rollExpression({ terms, flat }: Expression, roll: (sides: number) => number): number {
  let total = flat;
  for (const { count, sides } of terms) {
    for (let die = Math.abs(count); die > 0; die--) total += Math.sign(count) * roll(sides);
  }
  return total;
}
