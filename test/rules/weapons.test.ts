import { expect } from '@open-wc/testing';
import { attempt, type RulesError } from '../../src/rules/errors.js';
import fc from 'fast-check';
import { Cup } from '../../src/rules/cup.js';
import { applyEffects, strike } from '../../src/rules/effects.js';
import { resolveBlast } from '../../src/rules/blast.js';
import {
  apply,
  attackOdds,
  compareAttacks,
  createCharacter,
  rollAttack,
  rollBlast,
  type Attack,
  type Character,
} from '../../src/rules/index.js';
import { previewAttack } from '../../src/rules/planning/attack.js';
import { listOptions } from '../../src/rules/planning/choices.js';
import { follow } from '../../src/rules/planning/follow.js';
import { rulesOf } from '../../src/rules/rulesets.js';
import { gunKey, shotsOf, shotsSpent } from '../../src/rules/guns.js';
import { describe as tell, describeError } from '../../src/embed/text.js';
import { attacks, characters, RULESET_IDS } from './arbitraries.js';
import { codesOf, expectChances, expectError, noDice } from './expectations.js';
import { seeded } from './seeded.js';
import { planAttack } from './planning/plan-attack.js';

const guard = createCharacter({ body: 10 });
const rover = createCharacter({ ruleset: 'heavy-gear' });

describe('a strike’s reach', () => {
  const totalOf = (weapon: string, location?: string, target: Character = guard) =>
    rollAttack(target, { skill: 10, weapon, location, defense: { difficulty: 99 } } as Attack, {
      dice: { attack: [5] },
    }).steps[0]!.total;
  const LOCATIONS = ['head', 'torso', 'right-arm', 'left-arm', 'right-leg', 'left-leg'];
  const REACHES = {
    punch: ['head', 'torso', 'right-arm', 'left-arm'],
    kick: ['right-leg', 'left-leg'],
    'wheel-kick': ['torso'],
    'thrust-kick': ['torso'],
    'crescent-kick': ['head', 'right-arm', 'left-arm'],
    'spin-kick': ['head'],
    club: LOCATIONS,
  };
  for (const [weapon, reached] of Object.entries(REACHES)) {
    it(`costs a ${weapon} 4 anywhere but ${reached.join(', ')}`, () => {
      expect(LOCATIONS.map((location) => totalOf(weapon, location) - totalOf(weapon))).to.eql(
        LOCATIONS.map((location) => (reached.includes(location) ? 0 : -4)),
      );
    });
  }

  it('is a house rule, and a term with its reason', () => {
    expect(totalOf('kick', 'head', createCharacter({ houseRules: { outOfReach: 0 } }))).to.equal(15);
    const { stated } = previewAttack({ target: guard, changes: { weapon: 'kick', location: 'head' } });
    expect(rulesOf(guard).terms(guard, stated).attack).to.deep.include([-4, 'out-of-reach']);
  });

  it('counts in the odds', () => {
    // 10 − 4 + d10 beats 10 on a 5 or more.
    expectChances(
      attackOdds(guard, { skill: 10, weapon: 'kick', location: 'head', defense: { difficulty: 10 } }),
      { hit: 0.6 },
    );
  });
});

describe('shots', () => {
  const loaded = createCharacter({ houseRules: { ammo: true }, attacks: [{ weapon: 'magnum', skill: 12 }] });
  const gear = createCharacter({ ruleset: 'heavy-gear', houseRules: { ammo: true } });

  it('count only with the house rule', () => {
    expect([shotsOf(guard, 'magnum'), shotsSpent(guard, { weapon: 'magnum' })]).to.eql([undefined, 0]);
    expect([shotsOf(loaded, 'magnum'), shotsOf(loaded, 'sword'), shotsOf(gear, 'pistol-13mm')]).to.eql([
      6,
      undefined,
      8,
    ]);
    expect([shotsOf(loaded, 'submachine-gun'), shotsOf(gear, 'submachine-gun')]).to.eql([50, 30]);
    const custom = { damage: '2d6', source: 'ballistic' } as const;
    expect([shotsOf(loaded, custom), shotsOf(loaded, { ...custom, shots: 2 })]).to.eql([undefined, 2]);
  });

  it('are one for a burst, and the power of an energy gun', () => {
    expect(shotsSpent(loaded, { weapon: 'gatling-gun' })).to.equal(1);
    expect([undefined, 2].map((power) => shotsSpent(loaded, { weapon: 'energy-rifle', power }))).to.eql([
      6, 2,
    ]);
    expect(shotsSpent(loaded, { weapon: 'heavy-energy-rifle' })).to.equal(1);
  });

  it('leave an empty gun out of the plan and the choices', () => {
    const after = (fired: number) => ({
      target: guard,
      attacker: loaded,
      spent: { [gunKey('magnum')]: fired },
    });
    expect(planAttack(after(5)).attack.weapon).to.equal('magnum');
    expectError(() => planAttack(after(6)), 'no-ammo', 'weapon');
    expect(listOptions(after(6)).map(({ attack }) => attack.weapon))
      .to.include('kick')
      .and.not.include('magnum');
  });

  it('say when a lower power would still fire', () => {
    const firing = (power?: number) =>
      previewAttack({
        target: guard,
        attacker: loaded,
        changes: { weapon: 'energy-pistol', power },
        spent: { 'energy-pistol': 38 },
      });
    expect(describeError(firing().refusal!)).to.match(/^The gun has 2 dice left, and this shot needs 4\./);
    expect(firing(2).refusal).to.equal(undefined);
  });

  it('can be single, from a burst weapon', () => {
    const burst = { skill: 20, weapon: 'machine-pistol', defense: { difficulty: 0 } } as const;
    const hits = (attack: Attack) =>
      codesOf(rollAttack(guard, attack, { random: () => 0.5 })).filter((code) => code === 'hit');
    expect([hits(burst).length, hits({ ...burst, single: true }).length]).to.eql([5, 1]);
    expect(attackOdds(guard, { ...burst, single: true })).to.eql(
      attackOdds(guard, { ...burst, weapon: { damage: '2d6', source: 'ballistic' } }),
    );
  });
});

describe('a custom weapon', () => {
  const told = (weapon: object) =>
    tell(
      rollAttack(guard, { skill: 0, by: 'Bruno', weapon, defense: { difficulty: 9 } } as Attack, {
        dice: { attack: [2] },
      }).steps,
    );

  it('is told by its name, which is never taken for an id', () => {
    expect(told({ name: 'Beer keg', damage: 3, source: 'impact' })).to.equal(
      'Bruno’s Beer keg misses (2 against 9).',
    );
    expect(told({ name: 'edged', damage: 3, source: 'impact' })).to.match(/^Bruno’s edged misses/);
  });

  it('is called something that can attack if it has none', () => {
    expect(told({ damage: 3, source: 'impact' })).to.match(/^Bruno’s attack misses/);
    expect(told({ damage: 3, source: 'blunt' })).to.match(/^Bruno’s blunt weapon misses/);
  });
});

describe('a Mekton blast', () => {
  const grenade = { skill: 10, weapon: 'frag-grenade', defense: { skill: 99 } } as const;
  const meshed = createCharacter({ body: 10, armor: ['light-mesh'] });
  const dice = { attack: [6], location: [2, 7], damage: [1, 2, 3, 4, 2] };

  it('rolls its attack and damage once, and a location for each, through their own armor', () => {
    const [first, second] = rollBlast([guard, meshed], grenade, { ...noDice, dice });
    expect([first!.margin, second!.margin]).to.eql([1, 1]);
    expect(first!.character.marks).to.eql({ torso: { wounds: 12, bruises: 0, overflow: 0 } });
    expect(second!.character.marks).to.eql({ 'right-leg': { wounds: 2, bruises: 10, overflow: 0 } });
    expect(second!.dice).to.eql({ ...dice, location: [7] });
  });

  it('meets 15 or the difficulty that it names, even at someone who is down', () => {
    const down = createCharacter({ marks: { head: { bruises: 6 } } });
    const hits = (attack: object) =>
      rollBlast([guard, down], attack as Attack, { dice: { attack: [5] } }).map(({ hit }) => hit);
    expect(hits(grenade)).to.eql([false, false]);
    expect(hits({ skill: 10, weapon: 'frag-grenade' })).to.eql([false, false]);
    expect(hits({ ...grenade, defense: { difficulty: 14 } })).to.eql([true, true]);
    expectChances(attackOdds(guard, grenade), { hit: 0.5 });
  });

  it('takes no location, and only a blast takes several targets', () => {
    expectError(() => rollAttack(guard, { ...grenade, location: 'head' }), 'conflict', 'location');
    expectError(() => rollBlast([guard, meshed], { ...grenade, weapon: 'magnum' }), 'conflict', 'targets');
    expectError(() => rollBlast([], grenade), 'missing', 'targets');
    expectError(
      () => rollBlast([guard, meshed], grenade, { dice: { ...dice, location: [2, 7, 7] } }),
      'too-many-dice',
      'dice.location',
    );
    const aimed = compareAttacks(guard, grenade).filter(({ attack }) => attack.weapon === 'frag-grenade');
    expect(aimed.map(({ attack }) => attack.location)).to.eql([undefined]);
    expect(
      follow({ target: guard, changes: { location: 'head' } }, { weapon: 'frag-grenade' }).location,
    ).to.equal(undefined);
  });

  it('says how many dice all its targets need', () => {
    const refusal = (target: object, attack: object, dice: object) =>
      attempt(() => rollBlast([target, target, target] as never, attack as never, { dice }));
    const errors = [
      refusal(guard, { skill: 10, weapon: 'frag-grenade' }, { attack: [9], location: [5] }),
      refusal(
        createCharacter({ ruleset: 'heavy-gear' }),
        { skill: 2, weapon: 'frag-grenade', defense: { skill: 2 } },
        { defense: [5] },
      ),
    ] as RulesError[];
    expect(errors.map(({ detail }) => detail.min)).to.eql([3, 6]);
  });
});

describe('a Heavy Gear blast', () => {
  const grenade = { skill: 2, weapon: 'frag-grenade', defense: { skill: 1 } } as const;
  const amounts = (results: { steps: { code: string; amount?: number }[] }[]) =>
    results.map(({ steps }) => steps.find(({ code }) => code === 'hit')?.amount);

  it('is one roll, against which each defends, and takes their own margin', () => {
    const results = rollBlast([rover, rover, rover], grenade, {
      ...noDice,
      dice: { attack: [5, 1], defense: [4, 3, 5] },
    });
    expect(amounts(results)).to.eql([26, 52, undefined]);
    expect(results[1]!.dice).to.eql({ attack: [5, 1], defense: [3] });
  });

  it('takes a total for each defense, and adds nobody’s own damage', () => {
    const concussion = { ...grenade, weapon: 'concussion-grenade', baseDamage: 9 } as const;
    const totals = { attack: 5, defense: [4, 5] };
    expect(amounts(rollBlast([rover, rover], concussion, { ...noDice, totals }))).to.eql([30, undefined]);
    expectError(() => rollBlast([rover], concussion, { totals }), 'too-many-dice', 'totals.defense');
  });

  it('takes no location, chink or maneuver, and cannot be parried', () => {
    expectError(() => rollAttack(rover, { ...grenade, location: 'head' }), 'conflict', 'location');
    expectError(() => rollAttack(rover, { ...grenade, chink: true }), 'conflict', 'chink');
    expectError(
      () => rollAttack(rover, { ...grenade, weapon: 'concussion-grenade', maneuver: 'trip' }),
      'conflict',
      'maneuver',
    );
    const fencer = createCharacter({ ...rover, attacks: [{ weapon: 'sword', skill: 5 }] });
    expect(previewAttack({ target: fencer, changes: { weapon: 'concussion-grenade' } }).defendsWith).to.equal(
      'dodge',
    );
  });

  it('gives effects that a log can replay on each sheet', () => {
    const aimed = [rover, rover].map((target) => ({ target, attack: { ...grenade, skill: 5 } }));
    for (const { effects, character } of resolveBlast(aimed, { random: seeded(3) }))
      expect(applyEffects(rover, effects).character).to.eql(character);
  });
});

describe('a second holder', () => {
  const held = createCharacter({
    ...rover,
    hold: { location: 'right-arm', margin: 3, by: 'Soren', bonus: true },
  });
  const lock = {
    skill: 4,
    weapon: 'fist',
    maneuver: 'lock',
    location: 'left-leg',
    by: 'Vic',
    defense: { difficulty: 1 },
  } as const;
  const by = (margin: number, more = {}) =>
    rollAttack(held, { ...lock, ...more }, { totals: { attack: margin + 1 } });

  it('leaves the stronger hold, or the older on a tie, and says so', () => {
    for (const margin of [1, 3]) expect(by(margin).character.hold).to.eql(held.hold);
    expect(tell(by(1).steps)).to.equal(
      'Vic’s lock hits by 1 (2 against 1). Soren’s hold on the right arm stands, margin 3.',
    );
  });

  it('takes over with a larger margin', () => {
    expect(by(4).character.hold).to.include({ by: 'Vic', location: 'left-leg', margin: 4 });
    expect(tell(by(4).steps)).to.contain('Soren’s hold on the right arm gives way: left leg held, margin 4.');
  });

  it('deals its damage either way', () => {
    expect(by(1, { specialization: 'segal', baseDamage: 13 }).character.injuries).to.have.length(1);
  });

  it('is not the holder, whose weaker hold replaces their own', () => {
    expect(by(1, { by: 'Soren' }).character.hold).to.include({ location: 'left-leg', margin: 1 });
  });
});

describe('a hit of dice', () => {
  it('is rolled once, and told with its dice', () => {
    const fall = { type: 'hit', location: 'torso', source: 'impact', amount: '2D6 + 1' } as const;
    const { character, steps } = apply(guard, fall, { dice: { damage: [3, 4] } });
    expect(character.marks.torso).to.include({ wounds: 8 });
    expect(tell(steps)).to.equal('2d6+1 rolls 8 (3, 4). 8 from an impact to the torso: 8 wounds.');
  });

  it('works in Heavy Gear, is at least 0, and is refused where it cannot be read', () => {
    const hit = (amount: string) =>
      apply(rover, { type: 'hit', source: 'impact', amount }, { dice: { damage: [3] } });
    expect(hit('1d6x5').character.injuries).to.eql([{ kind: 'wound', severity: 'light' }]);
    expect(hit('1d6-9').steps[1]).to.include({ code: 'hit', amount: 0 });
    expectError(() => hit('1d6+'), 'bad-dice', 'amount');
  });
});

describe('an attack that has been read, on a character that has been checked', () => {
  for (const ruleset of RULESET_IDS) {
    it(`gives what rollAttack does in ${ruleset}, and leaves the target as it was`, () => {
      fc.assert(
        fc.property(characters(ruleset), attacks(ruleset), fc.nat(), (target, attack, seed) => {
          const before = JSON.stringify(target);
          const { roll, effects, ...struck } = strike(
            target,
            rulesOf(target).readAttack(attack),
            new Cup({ random: seeded(seed) }),
          );
          expect(struck).to.eql(rollAttack(target, attack, { random: seeded(seed) }));
          expect(JSON.stringify(target)).to.equal(before);
        }),
        { seed: 1, numRuns: 100 },
      );
    });
  }
});
