import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { duration, percent } from '../../src/embed/text.js';

describe('percent', () => {
  const CASES = [
    [0, '0%'],
    [1, '100%'],
    [1 / 4, '25%'],
    [1 / 6, '16.7%'],
    [0.001, '0.1%'],
    [0.999, '99.9%'],
    [0.0009, '<0.1%'],
    [Number.MIN_VALUE, '<0.1%'],
    [0.9991, '>99.9%'],
    [1 - Number.EPSILON, '>99.9%'],
  ] as const;
  for (const [chance, text] of CASES) {
    it(`writes ${chance} as ${text}`, () => expect(percent(chance)).to.equal(text));
  }

  it('never rounds a risk to 0% or 100%', () => {
    const risk = fc.double({ min: 0, max: 1, minExcluded: true, maxExcluded: true, noNaN: true });
    const nearEitherEnd = fc
      .integer({ min: 1, max: 2000 })
      .chain((n) => fc.constantFrom(n / 1e6, 1 - n / 1e6));
    fc.assert(
      fc.property(fc.oneof(risk, nearEitherEnd), (chance) => {
        expect(percent(chance))
          .to.match(/^[<>]?\d\d?(\.\d)?%$/)
          .and.not.equal('0%');
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('duration', () => {
  const CASES = [
    [0, '0 hours'],
    [0.5, '0.5 hours'],
    [1, '1 hour'],
    [24, '1 day'],
    [25, '1 day 1 hour'],
    [144, '6 days'],
    [23.999, '1 day'],
  ] as const;
  for (const [hours, text] of CASES) {
    it(`writes ${hours} hours as ${text}`, () => expect(duration(hours)).to.equal(text));
  }
});
