import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { attempt } from '../../src/rules/errors.js';
import {
  apply,
  createCharacter,
  rollAttack,
  type RollOptions,
  type RulesError,
} from '../../src/rules/index.js';
import { plannerOf } from '../../src/rules/planning/planners.js';
import { describe as tell, describeError, ENGLISH } from '../../src/embed/text.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { keyOf } from '../../src/ui/text/sentences.js';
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
      /^14 from a bullet to the torso: light mesh stops 10, which bruise; 4 wounds; 4 of them take the place of bruises\. Unconscious\.$/,
    );
  });

  it('counts each wound once where a row wraps around', () => {
    // BODY 4 has 10 boxes on the torso.
    const on = (torso: object, action: object, armor: string[] = []) =>
      told({ body: 4, marks: { torso }, armor }, action);
    expect(on({ bruises: 5 }, hit(7, 'edged', 'torso'))).to.include(
      '7 wounds; 2 of them take the place of bruises.',
    );
    expect(on({ bruises: 5 }, { type: 'mark', location: 'torso', kind: 'wound', amount: 6 })).to.include(
      '6 wounds; 1 takes the place of a bruise.',
    );
    expect(on({ wounds: 5 }, hit(7, 'blunt', 'torso'))).to.include(
      '7 bruises; 2 bruises turn others into wounds.',
    );
    expect(on({ bruises: 1 }, hit(12, 'ballistic', 'torso'), ['light-mesh'])).to.include(
      '2 wounds; 2 of them take the place of bruises; 1 bruise turns another into a wound.',
    );
    // The bruises fill 3 boxes and cross them, so the wounds are all below zero.
    expect(on({ wounds: 7 }, hit(14, 'ballistic', 'torso'), ['light-mesh'])).to.include(
      '4 wounds; 3 bruises turn others into wounds; 8 below zero.',
    );
  });

  it('tells the share of a stopped bullet that gets through padding', () => {
    expect(told({ armor: ['padded-vest'] }, hit(8, 'ballistic', 'torso'))).to.include(
      'padded vest stops 8, of which 3 bruise',
    );
  });

  it('names only what days of recovery have healed', () => {
    const recover = (torso: object) => told({ marks: { torso } }, { type: 'recover', days: 2 });
    expect(recover({ bruises: 3 })).to.equal('Recovers for 2 days: 3 bruises healed.');
    expect(recover({ wounds: 4, bruises: 1 })).to.equal('Recovers for 2 days: 1 bruise and 2 wounds healed.');
  });

  it('does not say that nothing healed of a wound that has eased', () => {
    const injuries = [{ kind: 'wound', severity: 'deep', location: 'torso' }];
    expect(told({ ruleset: 'heavy-gear', injuries }, { type: 'recover', days: 30, care: true })).to.match(
      /^Recovers for 30 days with medical care\. A deep wound becomes a light one\./,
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

  it('leads with the nearest name to a mistyped one, in words', () => {
    expect(refusal({ armor: ['flack jacket'] })).to.match(
      /^Armor: did you mean flight jacket\? “flack jacket” is not one of: light-mesh, /,
    );
    expect(refusal({ attacks: [{ weapon: 'swrod', skill: 9 }] })).to.include('did you mean sword?');
  });

  it('guesses at no name for what is like none', () => {
    expect(refusal({ armor: ['tin foil'] })).to.match(/^Armor: “tin foil” is not one of: /);
  });

  it('names the limit on a name, without repeating the name', () => {
    expect(refusal({ name: 'x'.repeat(201) })).to.equal('Name: is over the limit of 200.');
  });
});

describe('errors in a player’s words', () => {
  const said = (work: () => unknown, subject?: string) => describeError(attempt(work) as RulesError, subject);
  const wearing = (piece: object) => () => createCharacter({ armor: [piece] } as never);
  const rolling = (options: object) => () =>
    rollAttack(
      createCharacter({}),
      { skill: 10, weapon: 'submachine-gun', defense: { difficulty: 10 } },
      options,
    );

  const CASES: [() => unknown, string][] = [
    [wearing({ sp: 8, covers: ['torso'] }), 'Kind: say whether it is soft, padded, or hard.'],
    [
      wearing({ sp: 8, kind: 'soft' }),
      'Covers: say which parts of the body it protects, such as torso and arms.',
    ],
    [wearing({ kind: 'soft', covers: [] }), 'SP: say how much the armor stops, such as SP 10.'],
    [
      wearing({ id: 'light-mesh', covers: ['tail'] }),
      'Covers: “tail” is not one of: head, torso, right-arm, left-arm, right-leg, left-leg.',
    ],
    [() => createCharacter({ hits: { head: 0 } }), 'Head hits: needs a whole number from 1 to 200.'],
    [
      () => createCharacter({ houseRules: { deathMargin: -1 } }),
      'Death margin: needs a whole number from 0 to 1000.',
    ],
    [
      rolling({ dice: { attack: [NaN] } }),
      'Attack dice: needs the number that each die shows, and nothing else.',
    ],
    [rolling({ dice: { attack: [11] } }), 'Attack dice: a d10 cannot show 11.'],
    [
      rolling({ dice: { attack: [10] } }),
      'Attack dice: a 10 rolls again, and so does a first 1. Roll another die, and add it after a dot.',
    ],
    [
      rolling({ totals: { attack: 12, damage: [4] } }),
      'Damage total: needs a total for each hit of the burst.',
    ],
    [
      () => apply(createCharacter({}), { type: 'rest', hours: -1 }),
      'Hours: needs a number from 0 to 100,000.',
    ],
    [() => apply(createCharacter({ ruleset: 'heavy-gear' }), { type: 'break-free' }), 'Nobody has a hold.'],
  ];
  for (const [work, message] of CASES) it(message, () => expect(said(work)).to.equal(message));

  it('names the part of a piece after the subject that it is given', () => {
    expect(said(wearing({ id: 'light-mesh', sp: -1 }), 'Armor')).to.equal(
      'Armor: SP: needs a whole number from 0 to 1000.',
    );
  });

  it('repeats only the start of a long value or an unknown field', () => {
    const long = 'x'.repeat(50_000);
    expect(said(() => createCharacter({ ruleset: long } as never))).to.have.length.below(150);
    expect(said(() => createCharacter({ [long]: 1 }))).to.have.length.below(150);
  });
});

describe('the names of things', () => {
  for (const [ruleset, rules] of Object.entries(RULESETS)) {
    it(`has one for every id and field of ${ruleset}`, () => {
      const character = createCharacter({ ruleset } as never);
      const attack = rules.readAttack({ skill: 2, weapon: 'club', defense: { skill: 2 } });
      const { attack: own, defense } = rules.terms(character, attack);
      const ids = [
        ...rules.locations,
        ...rules.sources,
        ...rules.armorKinds,
        ...Object.keys({ ...rules.armor, ...rules.weapons }),
        ...Object.values(rules.houseRuleChoices).flat(),
        ...Object.keys({ ...character, ...character.houseRules, ...attack }).map(keyOf),
        ...plannerOf(character)
          .situations(character, attack)
          .map(({ id }) => id),
        ...[...own, ...defense].map(([, reason]) => reason),
      ];
      expect(ENGLISH).to.include.keys([...new Set(ids)]);
    });
  }
});
