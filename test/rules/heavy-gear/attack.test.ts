import { expect } from '@open-wc/testing';
import { poolOf, readAttack } from '../../../src/rules/heavy-gear/attack.js';
import { situationsFor } from '../../../src/rules/heavy-gear/attack-situations.js';
import {
  attackOdds,
  bestChoice,
  compareAttacks,
  condition,
  createCharacter,
  fightOdds,
  type HeavyGear,
  poolOdds,
  rollAttack,
} from '../../../src/rules/index.js';
import { codesOf, expectChances, expectError } from '../expectations.js';

type Changes = Partial<HeavyGear.AttackInput>;

const miranda = (spec: Partial<HeavyGear.Spec> = {}) => createCharacter({ ruleset: 'heavy-gear', ...spec });
const attack = (changes: Changes = {}): HeavyGear.AttackInput => ({
  skill: 2,
  defense: { difficulty: 0 },
  weapon: 'fist',
  ...changes,
});
const roll = (changes: Changes, faces: number[], who = miranda()) =>
  rollAttack(who, attack(changes), { dice: { attack: faces }, random: () => 0.9 });
const injuriesOf = ({ injuries }: HeavyGear.Character) =>
  injuries.map(({ severity, kind, location }) => [severity, kind, location].join(' ').trim());

describe('Heavy Gear pools', () => {
  it('keeps the highest die, and adds 1 for each further 6', () => {
    expect(
      [
        [2, 5, 3],
        [6, 1, 1],
        [6, 6, 6],
      ].map((faces) => roll({ skill: 3 }, faces).margin),
    ).to.deep.equal([5, 6, 8]);
  });

  it('keeps the lower of two with no dice, and fumbles on any 1', () => {
    expect(
      [
        [3, 5],
        [6, 6],
        [1, 6],
      ].map((faces) => roll({ skill: 0 }, faces).margin),
    ).to.deep.equal([3, 6, 0]);
  });

  it('counts a fumble as 0, or as 1 by house rule', () => {
    expect(roll({ modifier: 3 }, [1, 1]).margin).to.equal(0);
    expect(roll({ modifier: 3 }, [1, 1], miranda({ houseRules: { fumble: 'one' } })).margin).to.equal(4);
    expect(roll({ modifier: -9 }, [4, 4]).margin).to.equal(0);
  });

  it('treats dice short of zero by house rule', () => {
    const under = (belowZeroDice: 'penalty' | 'unskilled' | 'impossible') =>
      miranda({ houseRules: { belowZeroDice } });
    const eyes = { location: 'eyes' } as const;
    expect(roll(eyes, [5, 5], under('penalty')).margin).to.equal(3);
    expect(roll(eyes, [5, 5], under('unskilled')).margin).to.equal(5);
    expect(codesOf(roll(eyes, [5, 5], under('impossible')))).to.deep.equal(['impossible']);
    expect(attackOdds(under('impossible'), attack({ ...eyes, modifier: 9 }))).to.include({ hit: 0, down: 0 });
    expect(roll({ location: 'left-arm' }, [5, 5], under('impossible')).hit).to.equal(true);
  });

  it('gives the odds of a pool', () => {
    const of36 = (dice: number) => {
      const { fumble, totals } = poolOdds(dice);
      expect(Object.keys(totals)[0]).to.equal('2');
      return [fumble, ...Object.values(totals)].map((chance) => Number((chance * 36).toFixed(9)));
    };
    expect(of36(1)).to.deep.equal([6, 6, 6, 6, 6, 6]);
    expect(of36(2)).to.deep.equal([1, 3, 5, 7, 9, 10, 1]);
    expect(of36(0)).to.deep.equal([11, 9, 7, 5, 3, 1]);
    expect(of36(-3)).to.deep.equal(of36(0));
    expect(poolOdds(20).totals[25] * 6 ** 20).to.be.closeTo(1, 1e-9);
  });
});

describe('Heavy Gear called shots and maneuvers', () => {
  const arm = { location: 'left-arm' } as const;

  it('costs dice', () => {
    const costs: [number, Changes[]][] = [
      [1, [{ location: 'abdomen' }, { object: 'torso' }, { maneuver: 'trip' }]],
      [
        2,
        [
          arm,
          { location: 'right-leg' },
          { object: 'limb' },
          { maneuver: 'trip-attack' },
          { ...arm, maneuver: 'lock' },
        ],
      ],
      [3, (['left-hand', 'right-foot', 'head', 'neck', 'groin'] as const).map((location) => ({ location }))],
      [3, [{ chink: true }, { object: 'head' }, { ...arm, maneuver: 'pin' }]],
      [4, [{ location: 'eyes' }, { location: 'ears' }, { object: 'finger' }]],
      [6, [{ location: 'head', chink: true }]],
    ];
    for (const [cost, all] of costs) {
      for (const changes of all)
        expect(poolOf(readAttack(attack(changes))), JSON.stringify(changes)).to.equal(2 - cost);
    }
  });

  it('gives an object only a chance to hit', () => {
    const shot = { object: 'torso', weapon: 'heavy-rifle-9mm' } as const;
    expect(roll(shot, [6])).to.deep.include({ hit: true, character: miranda() });
    expectChances(attackOdds(miranda(), attack(shot)), { hit: 5 / 6, hurt: 0, down: 0 });
  });

  it("takes the defender's injuries and fall off a rolled defense only", () => {
    const target = miranda({ knockedDown: true, injuries: [{ kind: 'wound', severity: 'light' }] });
    expect(roll({ defense: { skill: 1 } }, [5, 5], target).margin).to.equal(5 - (6 - 1 - 2));
    expect(roll({ defense: { difficulty: 4 } }, [5, 5], target).margin).to.equal(1);
  });

  // A margin of 6 with a multiplier of 10 passes the kill threshold.
  for (const [specialization, strike, lock, pin] of [
    [undefined, 'unconscious', [], []],
    ['wrestling', 'unconscious', [], ['deep bruise left-arm']],
    ['segal', 'unconscious', ['light wound left-arm'], ['deep wound left-arm']],
    ['monk', 'dead', [], []],
  ] as const) {
    it(`strikes, trips, locks and pins with ${specialization ?? 'no specialization'}`, () => {
      const result = (skill: number, changes: Changes) =>
        roll({ skill, specialization, baseDamage: 10, ...changes }, [6, 2]).character;
      expect(condition(result(2, {})).status).to.equal(strike);
      expect(result(3, { maneuver: 'trip' })).to.deep.equal(miranda({ knockedDown: true }));
      expect(condition(result(4, { maneuver: 'trip-attack' }))).to.include({
        status: strike,
        knockedDown: true,
      });
      expect(injuriesOf(result(4, { ...arm, maneuver: 'lock' }))).to.deep.equal(lock);
      const pinned = result(5, { ...arm, maneuver: 'pin' });
      expect(injuriesOf(pinned)).to.deep.equal(pin);
      expect(condition(pinned)).to.deep.include({ status: 'ok', hold: { ...arm, margin: 6 } });
    });
  }

  describe("a hold's bonus", () => {
    const lock = { ...arm, maneuver: 'lock', skill: 3, by: 'Kim' } as const;
    const held = roll(lock, [2]).character;

    it('is spent by the next attack, hit or miss', () => {
      for (const faces of [
        [2, 2],
        [1, 1],
      ]) {
        const { character } = roll({}, faces, held);
        expect(character.hold).to.include({ margin: 2, bonus: false });
        expect(roll({}, [2, 2], character).margin).to.equal(2);
      }
      expect(roll({}, [2, 2], held).margin).to.equal(4);
    });

    it('is renewed by a new hold', () => {
      expect(roll({ ...lock, location: 'right-leg' }, [3], held).character.hold).to.include({
        location: 'right-leg',
        margin: 5,
        bonus: true,
      });
    });

    it('is kept from another named attacker and from objects', () => {
      expect(roll({ by: 'Lee' }, [2, 2], held)).to.deep.include({ margin: 2, character: held });
      expect(roll({ object: 'torso' }, [2], held)).to.deep.include({ margin: 2, character: held });
    });

    it('counts in the odds at any size', () => {
      const gripped = miranda({ health: -3, hold: { ...arm, margin: 1e9, bonus: true } });
      // Two light wounds kill, and only a fumble misses. The difficulty is out of reach without the bonus.
      const segal = attack({ ...lock, specialization: 'segal', defense: { difficulty: 1000 } });
      expectChances(
        fightOdds(gripped, segal, { attacks: 3 }).map(({ dead }) => dead),
        [0, 25 / 36, 25 / 36],
      );
    });
  });

  for (const [changes, code, path] of [
    [{ skill: 1, specialization: 'monk' }, 'needs-skill', 'specialization'],
    [{ maneuver: 'lock' }, 'needs-limb', 'location'],
    [{ maneuver: 'pin', location: 'left-hand' }, 'needs-limb', 'location'],
    [{ ...arm, maneuver: 'pin', weapon: 'brass-knuckles' }, 'needs-unarmed', 'maneuver'],
    [{ maneuver: 'trip', weapon: 'pistol-9mm' }, 'needs-close', 'maneuver'],
    [{ ...arm, maneuver: 'trip-attack' }, 'conflict', 'location'],
    [{ maneuver: 'trip', chink: true }, 'conflict', 'chink'],
    [{ object: 'head', chink: true }, 'conflict', 'chink'],
    [{ ...arm, object: 'head' }, 'conflict', 'object'],
  ] as const) {
    it(`refuses ${JSON.stringify(changes)}`, () =>
      expectError(() => attackOdds(miranda(), attack(changes)), code, path));
  }
});

describe('Heavy Gear odds', () => {
  // One die against 1: margins of 1 to 5, or 10 to 50 damage.
  const shot = attack({ skill: 1, defense: { difficulty: 1 }, weapon: 'pistol-6mm' });

  it('splits one attack into its outcomes', () => {
    expectChances(attackOdds(miranda(), shot).outcomes, {
      miss: 1 / 6,
      harmless: 1 / 6,
      hurt: 3 / 6,
      unconscious: 0,
      dead: 1 / 6,
    });
  });

  it('attacks a target that is already down once', () => {
    for (const odds of fightOdds(miranda({ knockout: 1 }), shot, { attacks: 3 })) {
      expect(odds.down).to.equal(1);
      expectChances(odds, { dead: 1 / 6 });
    }
  });

  it('never rounds a risk away', () => {
    const deadly = attack({ skill: 20, weapon: 'sniper-rifle-15mm' });
    expect(fightOdds(miranda(), deadly, { attacks: 50 }).at(-1)!.dead).to.be.below(1);
    expect(attackOdds(miranda({ houseRules: { fumble: 'one' } }), deadly)).to.include({ hit: 1, dead: 1 });
  });

  it('compares only what the weapon can do', () => {
    const count = (weapon: Changes['weapon']) => compareAttacks(miranda(), attack({ weapon })).length;
    expect([count('pistol-9mm'), count('staff'), count('fist')]).to.deep.equal([30, 32, 40]);
  });

  it('finds the best choice for each aim', () => {
    const choices = compareAttacks(miranda(), { ...shot, skill: 3 });
    // One die is left for an arm: 30 and 40 are deep wounds, and 50 kills.
    expectChances(
      choices.find(({ attack }) => attack.location === 'left-arm')!,
      { disabled: 2 / 6, dead: 1 / 6 },
    );
    // With no dice, a hand needs 3 or more on both (16 in 36), short of two 6s.
    expectChances(bestChoice(choices, 'disable')!, { disabled: 15 / 36 });
    expect(bestChoice(choices, 'disable')!.attack.location).to.equal('right-hand');
    expect(bestChoice(choices, 'capture')).to.equal(undefined);
  });
});

describe('Heavy Gear situations', () => {
  const offered = (changes: Changes, attacker: HeavyGear.Character) =>
    situationsFor(miranda(), readAttack(attack(changes)), attacker);

  it('offers the modifiers of the game', () => {
    const amounts = (side: string) =>
      offered({}, miranda()).flatMap((each) => (each.side === side ? [each.amount] : []));
    expect(amounts('attack')).to.have.members([1, -1, -2, -3, -1, -2, -3, 1, 2, 3, -1, -2]);
    expect(amounts('defense')).to.have.members([-1, 1, 2, 3, 1, 2, 3, -1, -2, -1, -2, 2]);
  });

  it("applies the attacker's own state", () => {
    const attacker = miranda({
      knockedDown: true,
      injuries: [{ kind: 'wound', severity: 'light', location: 'right-hand' }],
    });
    const applied = (weapon: Changes['weapon']) =>
      offered({ weapon }, attacker).flatMap(({ on, id, amount }) => (on ? [`${id} ${amount}`] : []));
    expect(applied('pistol-9mm')).to.deep.equal(['injuries -1', 'knocked-down -2']);
    expect(applied('rifle-7mm')).to.include('useless-limb 0');
  });
});
