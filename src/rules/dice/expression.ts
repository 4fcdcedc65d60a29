/** Dice of one size. A negative count is subtracted. */
export interface Dice {
  count: number;
  sides: number;
}

/** An expression that is multiplied, or divided and rounded up. */
export interface Scaled {
  of: Expression;
  times: number;
  over: number;
}

export interface Expression {
  terms: (Dice | Scaled)[];
  flat: number;
}

export const constant = (flat: number): Expression => ({ terms: [], flat });

export function addExpressions(a: Expression, b: Expression): Expression {
  return { terms: [...a.terms, ...b.terms], flat: a.flat + b.flat };
}

export const scale = (total: number, { times, over }: Omit<Scaled, 'of'>) =>
  Math.ceil((total * times) / over);

/** Every group of dice, in the order rolled. */
export function diceOf({ terms }: Expression): Dice[] {
  return terms.flatMap((term) => ('of' in term ? diceOf(term.of) : term));
}

export const countDice = ({ terms }: Expression): number =>
  terms.reduce((sum, term) => sum + ('of' in term ? countDice(term.of) : Math.abs(term.count)), 0);

/** How far from zero a total can be at any point of working it out, at most. */
export function reachOf({ terms, flat }: Expression): number {
  const reach = (term: Dice | Scaled) =>
    'of' in term ? reachOf(term.of) * Math.max(1, Math.abs(term.times)) : Math.abs(term.count) * term.sides;
  return terms.reduce((sum, term) => sum + reach(term), Math.abs(flat));
}

/** How many different totals there are at any point of working it out, at most. */
export function countTotals(expression: Expression): number {
  let plain = 1;
  let scaled = 1;
  for (const term of expression.terms) {
    if ('of' in term) scaled *= countTotals(term.of);
    else plain += Math.abs(term.count) * (term.sides - 1);
  }
  return Math.min(plain * scaled, 2 * reachOf(expression) + 1);
}

export function rollExpression({ terms, flat }: Expression, roll: (sides: number) => number): number {
  let total = flat;
  for (const term of terms) {
    if ('of' in term) total += scale(rollExpression(term.of, roll), term);
    else
      for (let die = Math.abs(term.count); die > 0; die--) total += Math.sign(term.count) * roll(term.sides);
  }
  return total;
}
