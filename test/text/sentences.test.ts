import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { attempt } from '../../src/rules/errors.js';
import { apply, createCharacter, type RollOptions, type RulesError } from '../../src/rules/index.js';
import { describe as tell, describeError } from '../../src/text/index.js';
import { histories, RULESET_IDS } from '../rules/arbitraries.js';
import { seeded } from '../rules/seeded.js';

const told = (spec: object, action: object, options?: RollOptions) =>
  tell(apply(createCharacter(spec), action as never, options).steps);
const hit = (amount: number, source: string, location?: string) => ({
  type: 'hit',
  amount,
  source,
  ...(location && { location }),
});

describe('steps as sentences', () => {
  it('tells what mesh stops of a bullet, what bruises, and the new status', () => {
    expect(told({ body: 4, armor: ['light-mesh'] }, hit(14, 'ballistic', 'torso'))).to.match(
      /^14 from a bullet to the torso: light mesh stops 10, which bruise; .*4 bruises turn into wounds\. Unconscious\.$/,
    );
  });

  it('tells the share of a stopped bullet that gets through padding', () => {
    expect(told({ armor: ['padded-vest'] }, hit(8, 'ballistic', 'torso'))).to.include(
      'padded vest stops 8, of which 3 bruise',
    );
  });

  it('says that a hit which armor stops does no harm', () => {
    expect(told({ armor: ['light-helmet'] }, hit(5, 'unarmed', 'head'))).to.match(
      /light helmet stops 5; no harm\.$/,
    );
  });

  it('calls a custom piece by its name, braces and all', () => {
    const armor = [{ name: '{amount} coat', sp: 3, kind: 'hard', covers: ['torso'] }];
    expect(told({ armor }, hit(4, 'edged', 'torso'))).to.include('{amount} coat stops 3; 1 wound.');
  });

  it('tells of overflow and a lost limb', () => {
    expect(told({ body: 6 }, hit(11, 'edged', 'left-arm'))).to.include('2 below zero; left arm lost.');
  });

  it('tells what rest heals, and that the character wakes', () => {
    expect(told({ marks: { head: { bruises: 6 } } }, { type: 'rest', hours: 1 })).to.equal(
      'Rests 1 hour: 1 bruise heals. Awake.',
    );
  });

  it('gives the threshold that a Heavy Gear hit fell short of', () => {
    expect(told({ ruleset: 'heavy-gear' }, hit(12, 'ballistic'))).to.equal(
      '12 from a bullet: no injury under 13.',
    );
  });

  it('gives a deep bruise its days to heal', () => {
    expect(told({ ruleset: 'heavy-gear' }, hit(25, 'blunt'), { dice: { healing: [3] } })).to.include(
      'deep bruise; heals in 3 days.',
    );
  });

  it('gives both totals and the margin of an attack', () => {
    const attack = { skill: 2, weapon: 'pistol-9mm', defense: { difficulty: 4 } };
    expect(
      told({ ruleset: 'heavy-gear' }, { type: 'attack', attack }, { dice: { attack: [6, 6] } }),
    ).to.include('9mm pistol hits by 3 (7 against 4). 45 from a bullet: deep wound.');
  });

  for (const ruleset of RULESET_IDS) {
    it(`makes whole sentences, with no gap, of anything that happens in ${ruleset}`, () => {
      fc.assert(
        fc.property(histories(ruleset), ({ start, actions, seed }) => {
          const random = seeded(seed);
          let character = start;
          for (const action of actions) {
            const change = apply(character, action, { random });
            character = change.character;
            if (change.steps[0])
              expect(tell(change.steps))
                .to.match(/\.$/)
                .and.not.match(/undefined|NaN|null|\[object/);
          }
        }),
        { seed: 1, numRuns: 100 },
      );
    });
  }
});

describe('errors as sentences', () => {
  const refusal = (spec: object) => describeError(attempt(() => createCharacter(spec)) as RulesError);

  it('names the field and its range', () => {
    expect(refusal({ body: 21 })).to.equal('BODY: needs a whole number from 1 to 20.');
  });

  it('names an unknown value and those allowed', () => {
    expect(refusal({ ruleset: 'gurps' }))
      .to.include('“gurps”')
      .and.include('mekton, heavy-gear');
  });

  it('names the limit on a name, without repeating the name', () => {
    expect(refusal({ name: 'x'.repeat(201) })).to.equal('Name: is over the limit of 200.');
  });
});
