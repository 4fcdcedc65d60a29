import { expect } from '@open-wc/testing';
import { readDuration } from '../../src/notation/duration.js';
import { attempt, type RulesError } from '../../src/rules/errors.js';
import { describeError } from '../../src/embed/text.js';

describe('a time as people say it', () => {
  const HOURS = {
    '3 days': 72,
    '90 min': 1.5,
    '1 day 4h': 28,
    '1 day, 4 hours and 30 mins.': 28.5,
    '2 weeks': 336,
    'a month': 720,
    '1.5': 1.5,
    '1,5 Hrs': 1.5,
    '1h30': 1.5,
    '1:45': 1.75,
    'an hour': 1,
    'Two days': 48,
    'half an hour': 0.5,
    '½ day': 12,
    'a day and a half': 36,
    '0': 0,
  };
  for (const [text, hours] of Object.entries(HOURS))
    it(`reads ${text}`, () => expect(readDuration(text)).to.equal(hours));

  it('takes a number alone as days where days are asked for', () => {
    expect([readDuration('3', 'days'), readDuration('3h', 'days')]).to.eql([72, 3]);
  });

  for (const text of [
    'overnight',
    '',
    '-2h',
    '2-3 days',
    '1d6 days',
    '1 day 4',
    '1,000',
    'days',
    'a',
    'half',
  ]) {
    it(`refuses “${text}”, and shows what to type`, () => {
      expect(describeError(attempt(() => readDuration(text)) as RulesError)).to.equal(
        `Cannot tell how long “${text}” is. Write it like this: 8 hours, 90 min or 3 days.`,
      );
    });
  }
});
