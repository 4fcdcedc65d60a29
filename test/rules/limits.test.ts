import { expect } from '@open-wc/testing';
import {
  apply,
  type Attack,
  attackOdds,
  compareAttacks,
  createCharacter,
  type ErrorCode,
  fightOdds,
  HEAVY_GEAR_ARMOR,
  HEAVY_GEAR_WEAPONS,
  MEKTON_ARMOR,
  MEKTON_WEAPONS,
  poolOdds,
  rollAttack,
  type Spec,
} from '../../src/rules/index.js';
import { planComparison } from '../../src/rules/odds.js';
import { expectError } from './expectations.js';

const jeff = createCharacter({});
const gear = (spec = {}) => createCharacter({ ruleset: 'heavy-gear', ...spec });
const attack = (changes = {}) => ({ skill: 5, defense: { skill: 5 }, weapon: 'club' as const, ...changes });
const roll = (changes: object) => rollAttack(jeff, attack(changes));
const gun = (changes: object) => ({ weapon: { damage: '1d6', source: 'ballistic', ...changes } });

describe('limits', () => {
  const LIMITS: [most: number, path: string, use: (n: number) => unknown, code?: ErrorCode][] = [
    [200, 'hits.torso', (torso) => createCharacter({ hits: { torso } })],
    [20, 'body', (body) => createCharacter({ body })],
    [100_000, 'amount', (amount) => apply(jeff, { type: 'hit', location: 'head', source: 'beam', amount })],
    [100_000, 'hours', (hours) => apply(jeff, { type: 'rest', hours })],
    [100_000, 'weapon.damage', (damage) => roll(gun({ damage })), 'bad-dice'],
    [100, 'weapon.damage', (dice) => roll(gun({ damage: `${dice - 1}d6-1d4` })), 'bad-dice'],
    [100, 'damageBonus', (sides) => roll({ damageBonus: `1d${sides}` }), 'bad-dice'],
    [20, 'weapon.burst', (burst) => roll(gun({ burst }))],
    [20, 'skill', (skill) => rollAttack(gear(), attack({ skill }))],
    [20, 'defense.skill', (skill) => rollAttack(gear(), attack({ defense: { skill } }))],
    [20, 'dice', poolOdds],
    [50, 'attacks', (attacks) => fightOdds(jeff, attack(), { attacks })],
    [50, 'armor', (pieces) => createCharacter({ armor: Array(pieces).fill('light-mesh') }), 'too-long'],
    [6, 'attacks', (count) => gear({ attacks: Array(count).fill({ skill: 2, weapon: 'fist' }) }), 'too-long'],
    [200, 'name', (length) => createCharacter({ name: 'x'.repeat(length) }), 'too-long'],
    [20, 'health', (health) => gear({ health })],
    [1000, 'stamina', (stamina) => gear({ stamina })],
    [1000, 'armor.0.sp', (sp) => createCharacter({ armor: [{ id: 'light-mesh', sp }] })],
    [1000, 'skill', (skill) => roll({ skill })],
    [1000, 'modifier', (size) => roll({ modifier: -size })],
    [
      1000,
      'injuries',
      (count) => {
        const injury = { kind: 'wound', severity: 'light' } as const;
        apply(gear({ injuries: Array(count - 1).fill(injury) }), { type: 'mark', ...injury });
      },
      'too-long',
    ],
  ];
  for (const [most, path, use, code = 'out-of-range'] of LIMITS) {
    it(`takes ${most} for ${path}, and no more`, () => {
      use(most);
      expectError(() => use(most + 1), code, path);
    });
  }

  it('can read back the most overflow that it accepts, and take a hit on top', () => {
    const most = 1e9;
    const ruined = createCharacter({ marks: { head: { wounds: most, bruises: most, overflow: most } } });
    expect(
      apply(ruined, { type: 'hit', location: 'head', source: 'beam', amount: 9 }).character,
    ).to.deep.equal(ruined);
  });
});

describe('the size of odds', () => {
  it('refuses 200 boxes with burst 20 and 2d100, which can still be rolled', () => {
    const giant = createCharacter({ hits: { head: 200, torso: 200 } });
    const hail = attack(gun({ damage: '2d100', burst: 20 }));
    expectError(() => attackOdds(giant, hail), 'odds-too-large', 'attack');
    expectError(() => fightOdds(giant, hail, { attacks: 50 }), 'odds-too-large', 'attack');
    expectError(() => compareAttacks(giant, hail), 'odds-too-large', 'attack');
    rollAttack(giant, hail);
  });

  it('judges a comparison as a whole', () => {
    const heavy = attack(gun({ damage: '80d100', source: 'beam' }));
    expect(attackOdds(jeff, heavy).hit).to.be.above(0);
    expectError(() => compareAttacks(jeff, heavy), 'odds-too-large', 'attack');
  });

  const expectTaken = (spec: Spec, input: Attack) =>
    expect(planComparison(createCharacter(spec), input, { attacks: 50 })).not.to.be.empty;

  it('refuses nothing from the Mekton catalogs', () => {
    for (const weapon of Object.keys(MEKTON_WEAPONS)) {
      for (const piece of Object.keys(MEKTON_ARMOR)) {
        for (const bruises of [true, false]) {
          const spec = { body: 20, armor: [piece], houseRules: { bruises, deathMargin: 2 } };
          expectTaken(spec, attack({ weapon, damageBonus: '8d6' }));
        }
      }
    }
  });

  it('refuses nothing from the Heavy Gear catalogs', () => {
    const master = { skill: 20, defense: { skill: 20, modifier: 6 }, specialization: 'segal', baseDamage: 1 };
    for (const weapon of Object.keys(HEAVY_GEAR_WEAPONS)) {
      for (const piece of Object.keys(HEAVY_GEAR_ARMOR)) {
        expectTaken(
          { ruleset: 'heavy-gear', health: 20, stamina: 125, armor: [piece] },
          { ...master, weapon },
        );
      }
    }
  });
});
