import { expect } from '@open-wc/testing';
import { chanceOf, expressionOdds, mix, repeat, splits } from '../../../src/rules/dice/distribution.js';
import { parseExpression } from '../../../src/rules/dice/parse.js';

const oddsOf = (text: string) => expressionOdds(parseExpression(text)!);

describe('distributions', () => {
  it('gives 2d6 its triangle', () => {
    const odds = oddsOf('2d6');
    expect(odds.size).to.equal(11);
    for (const [total, chance] of odds) expect(chance).to.be.closeTo((6 - Math.abs(total - 7)) / 36, 1e-15);
  });

  it('subtracts dice', () => {
    expect(Object.fromEntries(oddsOf('1d2-1d2+1'))).to.deep.equal({ 0: 0.25, 1: 0.5, 2: 0.25 });
  });

  it('splits things binomially', () => {
    expect(splits(1, 3, 2)[2]).to.deep.equal([9 / 16, 6 / 16, 1 / 16]);
  });

  it('mixes lists by weight', () => {
    expect(mix([0.5, 0.5], [[1], [0.5, 0.5]])).to.deep.equal([0.75, 0.25]);
  });

  it('keeps what is possible above 0, and what is impossible at 0', () => {
    const sums = repeat([0, 1e-30, 1], 40)[40];
    expect(sums[39]).to.equal(0);
    expect(sums[40]).to.be.above(0);
  });

  it('is certain only when the opposite is impossible', () => {
    expect(chanceOf(0.999, 0)).to.equal(1);
    expect(chanceOf(1, 1e-40)).to.be.below(1);
    expect(chanceOf(0, 1)).to.equal(0);
  });
});
