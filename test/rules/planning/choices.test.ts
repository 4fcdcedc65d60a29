import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { attempt } from '../../../src/rules/errors.js';
import { attackOdds, bestChoice, createCharacter, fightOdds, RulesError } from '../../../src/rules/index.js';
import { previewAttack } from '../../../src/rules/planning/attack.js';
import { listOptions, weighOptions } from '../../../src/rules/planning/choices.js';
import { situationKey } from '../../../src/rules/planning/ticks.js';
import { attacks, characters, RULESET_IDS } from '../arbitraries.js';
import type { Matchup } from '../../../src/rules/planning/matchup.js';
import { planAttack } from './plan-attack.js';

const choicesFor = (matchup: Matchup, count = 1) => weighOptions(matchup, listOptions(matchup), count);

describe('the table of choices', () => {
  const target = createCharacter({});
  const kei = (marks = {}) =>
    createCharacter({
      marks,
      attacks: [
        { weapon: 'magnum', skill: 11 },
        { weapon: 'kick', skill: 15 },
      ],
    });

  for (const ruleset of RULESET_IDS) {
    it(`gives each ${ruleset} row the odds that picking it gives`, () => {
      let rows = 0;
      const fighters = fc.record({
        target: characters(ruleset),
        attacker: fc.option(characters(ruleset), { nil: undefined }),
        changes: fc.oneof(fc.constant({}), attacks(ruleset)),
      });
      const property = fc.property(fighters, fc.nat(), (given, tick) => {
        const preview = attempt(() => previewAttack(given));
        fc.pre(!(preview instanceof RulesError));
        const situation = preview.situations[tick % preview.situations.length]!;
        const matchup = { ...given, ticks: { [situationKey(situation)]: !situation.on } };
        const choices = choicesFor(matchup, 3);
        expect(new Set(choices.map(({ key }) => key)).size).to.equal(choices.length);
        for (const { changes, hit, down, dead, key } of choices) {
          const picked = { ...matchup, changes };
          const { attack } = planAttack(picked);
          expect({ hit, down, dead }).to.eql({
            hit: attackOdds(given.target, attack).hit,
            ...fightOdds(given.target, attack, { attacks: 3 })[2],
          });
          if (rows++ % 50) continue;
          expect(
            listOptions(picked)
              .filter(({ current }) => current)
              .map((each) => each.key),
          ).to.eql([key]);
        }
      });
      fc.assert(property, { seed: 11, numRuns: 25 });
      expect(rows).to.be.above(500);
    });
  }

  it('works each strike with the limbs that it uses, whichever is chosen', () => {
    const attacker = kei({ 'right-leg': { bruises: 9 } });
    const options = listOptions({ target, attacker, changes: { weapon: 'punch' } });
    const attackWith = (weapon: string) => options.find(({ attack }) => attack.weapon === weapon)!.attack;
    expect(attackWith('spin-kick')).to.include({ skill: 15, modifier: -4 });
    expect(attackWith('punch')).to.include({ skill: 15, modifier: 0 });
    expect(attackWith('magnum')).to.include({ skill: 11, modifier: 0 });
  });

  it('leaves out what a lost leg rules out', () => {
    const options = listOptions({ target, attacker: kei({ 'right-leg': { wounds: 9 } }) });
    expect([...new Set(options.map(({ attack }) => attack.weapon))]).to.eql(['magnum', 'punch']);
  });

  it('finds a way to take someone alive while a gun is chosen', () => {
    const best = bestChoice(
      choicesFor({ target, attacker: kei(), changes: { weapon: 'magnum' } }),
      'capture',
    );
    expect(best!.attack).to.include({ skill: 15, location: 'head' });
    expect(best!.attack.weapon).to.match(/kick/);
  });

  it('prefers, of equal chances, the one that kills less', () => {
    const [choice] = choicesFor({ target });
    const rows = [
      { down: 1, dead: 0.9 },
      { down: 0.9999, dead: 0.1 },
      { down: 0.9, dead: 0 },
    ].map((odds) => ({ ...choice!, ...odds }));
    expect(bestChoice(rows, 'drop')).to.equal(rows[1]);
  });

  it('offers a chink only where there is armor', () => {
    const target = createCharacter({ ruleset: 'heavy-gear', armor: ['helmet'] });
    const chinks = listOptions({ target }).filter(
      ({ attack }) => attack.chink && attack.weapon === 'pistol-9mm',
    );
    expect(chinks.map(({ attack }) => attack.location)).to.eql(['head', 'ears']);
  });

  it('refuses work that is too large', () => {
    const weapon = { damage: '2d100', source: 'ballistic', burst: 20 } as const;
    const matchup = { target: createCharacter({ hits: { head: 200, torso: 200 } }), changes: { weapon } };
    expect(attempt(() => choicesFor(matchup, 10))).to.include({ code: 'odds-too-large' });
  });
});
