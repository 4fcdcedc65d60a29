import { addExpressions, constant, scale, type Expression } from './expression.js';

const TOKEN = /(?:\d+ ?)?d ?(?:\d+|%)|\d+|\S/g;
const DICE = /^(\d*) ?d ?(\d+|%)$/;

function scaled(of: Expression, times: number, over = 1): Expression {
  return of.terms.length
    ? { terms: [{ of, times, over }], flat: 0 }
    : constant(scale(of.flat, { times, over }));
}

function negated({ terms, flat }: Expression): Expression {
  return {
    terms: terms.map((term) =>
      'of' in term ? { of: { terms: [term], flat: 0 }, times: -1, over: 1 } : { ...term, count: -term.count },
    ),
    flat: 0 - flat,
  };
}

/** One side of a product has to be a plain number. */
function multiplied(a: Expression, b: Expression): Expression | undefined {
  if (!b.terms.length) return scaled(a, b.flat);
  return a.terms.length ? undefined : scaled(b, a.flat);
}

const divided = (a: Expression, b: Expression) =>
  b.terms.length || b.flat < 1 ? undefined : scaled(a, 1, b.flat);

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
