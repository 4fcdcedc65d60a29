import { expect } from '@open-wc/testing';
import { countDice, countTotals, parseExpression, rollExpression } from '../../src/dice/expression.js';

describe('dice expressions', () => {
  it('reads dice as people type them', () => {
    expect(parseExpression(' D10 − 2 ')).to.deep.equal({ terms: [{ count: 1, sides: 10 }], flat: -2 });
    expect(parseExpression('+1d6')).to.deep.equal({ terms: [{ count: 1, sides: 6 }], flat: 0 });
    expect(parseExpression(-3)).to.deep.equal({ terms: [], flat: -3 });
  });

  for (const text of ['', 'd', '2d', '1d6+', '1 2', '1.5', '2d6x2', '1d6d6', '--1', NaN, 1e21]) {
    it(`refuses "${text}"`, () => expect(parseExpression(text)).to.equal(undefined));
  }

  it('counts and rolls subtracted dice too', () => {
    const expression = parseExpression('2d6-1d4+1')!;
    expect(countDice(expression)).to.equal(3);
    expect(countTotals(expression)).to.equal(14); // -1 to 12
    expect(rollExpression(expression, (sides) => sides)).to.equal(6 + 6 - 4 + 1);
  });
});
