import { expect } from '@open-wc/testing';
import { expressionOdds } from '../../../src/rules/dice/distribution.js';
import { countTotals, diceOf, rollExpression } from '../../../src/rules/dice/expression.js';
import { parseExpression } from '../../../src/rules/dice/parse.js';

/** The total when the dice show these faces. */
const total = (text: string, ...faces: number[]) =>
  rollExpression(parseExpression(text)!, () => faces.shift()!);

describe('dice expressions', () => {
  it('reads dice as people type them', () => {
    expect(parseExpression(' D10 − 2 ')).to.deep.equal({ terms: [{ count: 1, sides: 10 }], flat: -2 });
    expect(parseExpression('+1 d 6')).to.deep.equal({ terms: [{ count: 1, sides: 6 }], flat: 0 });
    expect(parseExpression('d%')).to.deep.equal({ terms: [{ count: 1, sides: 100 }], flat: 0 });
    expect(parseExpression(-3)).to.deep.equal({ terms: [], flat: -3 });
  });

  const PRINTED: [text: string, faces: number[], total: number][] = [
    ['1d6/2', [1], 1],
    ['1d6 ÷ 2', [5], 3],
    ['2d6 + -2', [3, 4], 5],
    ['2d6 - -2', [3, 4], 9],
    ['2d6x10', [3, 4], 70],
    ['2d6*10', [3, 4], 70],
    ['2D6 × 10 + 5', [3, 4], 75],
    ['10 x 2d6', [3, 4], 70],
    ['(2d6+1)/2', [2, 2], 3],
    ['10-1d6/2', [3], 8],
    ['10-(1d6+1d4)', [3, 4], 3],
  ];
  for (const [text, faces, expected] of PRINTED) {
    it(`makes ${expected} of ${text} showing ${faces.join(' ')}`, () =>
      expect(total(text, ...faces)).to.equal(expected));
  }

  const GARBLED = [
    '',
    'd',
    '2d',
    '1d6+',
    '1 2',
    '1d6 2',
    '1.5',
    '1d6d6',
    '--1',
    '(1d6',
    '1d6)',
    '()',
    NaN,
    1e21,
  ];
  for (const text of [...GARBLED, '1d6/0', '6/1d6', '1d6x1d6', '2x6', '2d6+1/2']) {
    it(`refuses "${text}"`, () => expect(parseExpression(text)).to.equal(undefined));
  }

  it('counts and rolls subtracted dice too', () => {
    const expression = parseExpression('2d6-1d4+1')!;
    expect(diceOf(expression).map(({ count }) => count)).to.deep.equal([2, -1]);
    expect(countTotals(expression)).to.equal(14); // -1 to 12
    expect(total('2d6-1d4+1', 6, 6, 4)).to.equal(9);
  });

  for (const text of ['1d6/2', '2d6x10', '(2d6+1)/2', '1d4x3-1d6/4+1d6', '(1d6-4)/2x3']) {
    it(`gives ${text} the odds of all its faces in turn`, () => {
      const expression = parseExpression(text)!;
      const sides = diceOf(expression).flatMap(({ count, sides }) =>
        Array<number>(Math.abs(count)).fill(sides),
      );
      const rolls = sides.reduce<number[][]>(
        (all, most) =>
          all.flatMap((faces) => Array.from({ length: most }, (_, face) => [...faces, face + 1])),
        [[]],
      );
      const totals = Map.groupBy(rolls, (faces) => total(text, ...faces));
      const odds = expressionOdds(expression);
      expect(odds.size).to.equal(totals.size).and.be.at.most(countTotals(expression));
      for (const [value, ways] of totals)
        expect(odds.get(value)).to.be.closeTo(ways.length / rolls.length, 1e-12);
    });
  }
});
