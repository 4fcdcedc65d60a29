import { addExpressions, constant, type Expression } from './expression.js';

const TOKEN = /(?:\d+ ?)?d ?(?:\d+|%)|\d+|\S/g;
const DICE = /^(\d*) ?d ?(\d+|%)$/;

const scaled = (of: Expression, times: number, over = 1): Expression => ({
  terms: [{ of, times, over }],
  flat: 0,
});

function negated({ terms, flat }: Expression): Expression {
  return {
    terms: terms.map((term) =>
      'of' in term ? { of: { terms: [term], flat: 0 }, times: -1, over: 1 } : { ...term, count: -term.count },
    ),
    flat: 0 - flat,
  };
}

/** One side of a product is dice, and the other a plain number. `2x6` is more likely a slip for `2d6` than 12. */
function multiplied(a: Expression, b: Expression): Expression | undefined {
  const [dice, number] = a.terms.length ? [a, b] : [b, a];
  return dice.terms.length && !number.terms.length ? scaled(dice, number.flat) : undefined;
}

const divided = (a: Expression, b: Expression) =>
  !a.terms.length || b.terms.length || b.flat < 1 ? undefined : scaled(a, 1, b.flat);

/** Reads dice as books print them: `2d6+1`, `D10 − 2`, `d%`, `2d6×10`, `(2d6+1)/2`. Anything else gives `undefined`. */
export function parseExpression(typed: string | number): Expression | undefined {
  const text = String(typed)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[−–—]/g, '-')
    .replace(/[x×]/g, '*')
    .replace(/÷/g, '/');
  const tokens = text.match(TOKEN) ?? [];
  let at = 0;
  const take = (...wanted: string[]) => (wanted.includes(tokens[at] ?? '') ? tokens[at++] : undefined);

  function operand(): Expression | undefined {
    if (take('(')) {
      const inner = sum();
      return take(')') ? inner : undefined;
    }
    const token = tokens[at++] ?? '';
    const [, count, sides] = DICE.exec(token) ?? [];
    if (!sides) return Number.isSafeInteger(parseInt(token)) ? constant(Number(token)) : undefined;
    return {
      terms: [{ count: count ? Number(count) : 1, sides: sides === '%' ? 100 : Number(sides) }],
      flat: 0,
    };
  }

  function product(): Expression | undefined {
    const sign = take('+', '-');
    let left = operand();
    for (let operator; left && (operator = take('*', '/'));) {
      const right = operand();
      left = right && (operator === '*' ? multiplied(left, right) : divided(left, right));
    }
    return left && sign === '-' ? negated(left) : left;
  }

  function sum(): Expression | undefined {
    let left = product();
    for (let operator; left && (operator = take('+', '-'));) {
      const right = product();
      left = right && addExpressions(left, operator === '-' ? negated(right) : right);
    }
    return left;
  }

  const expression = sum();
  return at === tokens.length ? expression : undefined;
}
