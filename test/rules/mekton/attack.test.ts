import { expect } from '@open-wc/testing';
import {
  attackOdds,
  bestChoice,
  compareAttacks,
  condition,
  createCharacter,
  fightOdds,
  type Mekton,
  rollAttack,
  type TableDice,
} from '../../../src/rules/index.js';
import { readAttack } from '../../../src/rules/mekton/attack.js';
import { situationsFor } from '../../../src/rules/mekton/attack-situations.js';
import { expectChances, expectError } from '../expectations.js';

type Changes = Partial<Mekton.AttackInput>;

const target = createCharacter({});
const attack = (changes: Changes = {}): Mekton.AttackInput => ({
  skill: 10,
  defense: { difficulty: 10 },
  weapon: 'punch',
  ...changes,
});
const roll = (changes: Changes, dice: TableDice, who = target) => rollAttack(who, attack(changes), { dice });
const amounts = (changes: Changes, dice: TableDice) =>
  roll(changes, dice).steps.flatMap(({ code, amount }) => (code === 'hit' ? [amount] : []));

/** Hits on any roll, and by at least 20. */
const sure = (damage: number | string, source: 'blunt' | 'beam', changes: Changes = {}, burst = 1) =>
  attack({ skill: 50, weapon: { damage, source, burst }, ...changes });

describe('Mekton attacks', () => {
  it('chains 10s, and subtracts one die after a first 1', () => {
    expect(roll({}, { attack: [10, 10, 1] }).margin).to.equal(21);
    expect(roll({}, { attack: [1, 10] }).margin).to.equal(-9);
  });

  it('misses on a tie', () => {
    const defense = { skill: 8, modifier: 2 };
    expect(roll({ defense }, { attack: [5], defense: [5] })).to.include({ hit: false, margin: 0 });
  });

  it('charges for a named location by range and house rule', () => {
    const custom = createCharacter({ houseRules: { calledShotRanged: -1, calledShotClose: -3 } });
    const margin = (weapon: Changes['weapon'], who = target) =>
      roll({ weapon, location: 'head' }, { attack: [8] }, who).margin;
    expect([margin('punch'), margin('magnum'), margin('energy-rifle')]).to.deep.equal([8, 6, 6]);
    expect([margin('punch', custom), margin('magnum', custom)]).to.deep.equal([5, 9]);
  });

  it('adds the damage bonus hand to hand only, and never deals under 0', () => {
    expect(amounts({ damageBonus: '1d6' }, { attack: [5], damage: [2, 6] })).to.deep.equal([8]);
    expect(amounts({ damageBonus: -2 }, { attack: [5], damage: [1] })).to.deep.equal([0]);
    expect(amounts({ damageBonus: 3, weapon: 'hideout-pistol' }, { attack: [5], damage: [4] })).to.deep.equal(
      [4],
    );
  });

  it('lands one hit per point of margin, up to the burst, or one at a named location', () => {
    const weapon = 'machine-pistol';
    expect(amounts({ weapon }, { attack: [3] })).to.have.length(3);
    expect(amounts({ weapon }, { attack: [9] })).to.have.length(5);
    expect(amounts({ weapon, location: 'torso' }, { attack: [9] })).to.have.length(1);
  });

  it('lands the whole burst on a target that the first hit dropped', () => {
    const { character } = roll(
      { weapon: 'machine-pistol' },
      { attack: [2], location: [1, 2], damage: [6, 6, 1, 2] },
    );
    expect(condition(character).locations.torso.wounds).to.equal(3);
  });

  it('dials down the two lighter beams, and nothing else', () => {
    expect(amounts({ weapon: 'energy-rifle', power: 2 }, { attack: [5], damage: [3, 4] })).to.deep.equal([7]);
    expectError(() => roll({ weapon: 'energy-pistol', power: 5 }, {}), 'out-of-range', 'power');
    expectError(() => roll({ weapon: 'energy-rifle', power: 0 }, {}), 'out-of-range', 'power');
    expectError(() => roll({ weapon: 'heavy-energy-rifle', power: 1 }, {}), 'conflict', 'power');
  });
});

describe('Mekton odds', () => {
  it('follows the open-ended d10', () => {
    const hit = (difficulty: number) =>
      attackOdds(target, attack({ skill: 10, defense: { difficulty } })).hit;
    expectChances([hit(5), hit(10), hit(15), hit(20), hit(25)], [0.95, 0.9, 0.5, 0.1, 0.05]);
  });

  it('splits one attack into its outcomes', () => {
    // Half hit. Of 1d6+6 on 6 boxes, only 12 turns all six Bruises into Wounds.
    const blow = attack({ defense: { difficulty: 15 }, location: 'head', weapon: 'club', damageBonus: 6 });
    expectChances(attackOdds(target, blow).outcomes, {
      miss: 0.5,
      harmless: 0,
      hurt: 0,
      unconscious: 5 / 12,
      dead: 1 / 12,
    });
    // The helmet stops the tenth that hit the head.
    expectChances(attackOdds(createCharacter({ armor: ['light-helmet'] }), sure(1, 'blunt')).outcomes, {
      harmless: 0.1,
      hurt: 0.9,
    });
  });

  it('makes a spin kick to the head a killing only without bruises', () => {
    const kick = attack({ skill: 14, defense: { skill: 10 }, weapon: 'spin-kick', location: 'head' });
    const base = attackOdds(createCharacter({ houseRules: { bruises: false } }), kick);
    expect(base.down).to.be.closeTo(0.306, 0.0005);
    expectChances(base, { dead: base.down });
    expectChances(attackOdds(target, kick), { down: base.down });
    expect(attackOdds(target, kick).dead).to.equal(0);
  });

  it('stops once the target is down', () => {
    const fight = fightOdds(target, sure(3, 'blunt', { location: 'head' }), { attacks: 5 });
    expect(fight).to.deep.equal([0, 1, 1, 1, 1].map((down) => ({ down, dead: 0 })));
  });

  it('holds SP where it is, and ignores stun saves', () => {
    const odds = (houseRules: object) =>
      fightOdds(createCharacter({ armor: ['light-mesh'], houseRules }), attack({ weapon: 'magnum' }), {
        attacks: 4,
      });
    expect(odds({ armorWear: true, stunSave: true })).to.deep.equal(odds({}));
  });

  it('attacks a target that is already down once', () => {
    const out = createCharacter({ marks: { head: { bruises: 6 } } });
    for (const odds of fightOdds(out, sure(6, 'beam'), { attacks: 3 })) {
      expect(odds.down).to.equal(1);
      expectChances(odds, { dead: 0.1 });
    }
  });

  it('never rounds a risk away', () => {
    const hopeless = attack({ skill: 0, modifier: -1000, defense: { skill: 1000, modifier: 1000 } });
    expect(fightOdds(target, hopeless, { attacks: 50 }).at(-1)!.down).to.be.within(Number.MIN_VALUE, 1e-9);
    const overwhelming = sure(100, 'beam', { skill: 1000, defense: { skill: 0 }, location: 'head' });
    expect(fightOdds(target, overwhelming, { attacks: 50 }).at(-1)!.down).to.be.below(1);
    expect(attackOdds(target, sure(100, 'beam', { location: 'head' }))).to.include({
      hit: 1,
      hurt: 1,
      down: 1,
      dead: 1,
    });
  });

  it('disables no limb after the attacks have stopped, and none of the dead', () => {
    // Any hit kills on head or torso (0.4) and takes off a limb otherwise, so all must hit limbs.
    expectChances(compareAttacks(target, sure(12, 'beam'), { attacks: 2 })[0], { disabled: 0.36 });
    expectChances(compareAttacks(target, sure(12, 'beam', {}, 2))[0], { disabled: 0.36 });
    // This one kills on the head and knocks out on the torso: a limb, and then anything but the head.
    expectChances(compareAttacks(target, sure(12, 'blunt'), { attacks: 2 })[0], { disabled: 0.6 * 0.9 });
  });

  it('compares the weapon and each unarmed strike at every location', () => {
    const choices = compareAttacks(target, sure(9, 'beam'));
    const places = [undefined, 'head', 'torso', 'right-arm', 'left-arm', 'right-leg', 'left-leg'];
    const strikes = ['punch', 'kick', 'wheel-kick', 'crescent-kick', 'thrust-kick', 'spin-kick'];
    expect(choices.slice(0, 7).map(({ attack }) => attack.location)).to.eql(places);
    expect(choices.slice(7).map(({ attack }) => [attack.weapon, attack.location])).to.eql(
      strikes.flatMap((strike) => places.map((place) => [strike, place])),
    );
    expect(bestChoice(choices, 'drop')!.attack.location).to.equal('head');
    expect(bestChoice(choices, 'capture')!.attack.weapon).to.equal('spin-kick');
    expect(bestChoice(choices, 'disable')!.attack.location).to.equal('right-arm');
    expect(bestChoice(choices.slice(0, 7), 'capture')).to.equal(undefined);
  });
});

describe('Mekton situations', () => {
  const kick = readAttack(attack({ weapon: 'kick' }));
  const lame = createCharacter({
    marks: { 'left-leg': { bruises: 9 }, 'left-arm': { bruises: 9 }, 'right-leg': { wounds: 9 } },
    armor: [{ id: 'padded-vest', mobility: 1 }],
  });

  it('offers the modifiers of the game', () => {
    const amounts = (side: string) =>
      situationsFor(target, kick, target).flatMap((each) => (each.side === side ? [each.amount] : []));
    expect(amounts('attack')).to.have.members([1, 2, 3, 4, -4, 2, -1, -2, -3, -4, -5]);
    expect(amounts('defense')).to.have.members([-1, -2]);
  });

  it("guesses which of the attacker's hurt limbs count", () => {
    const own = situationsFor(target, kick, lame).filter(({ location }) => location);
    expect(own.map(({ id, location, amount, on }) => [id, location, amount, on])).to.deep.equal([
      ['impaired-limb', 'left-arm', -4, false],
      ['useless-limb', 'right-leg', 0, true],
      ['impaired-limb', 'left-leg', -4, true],
    ]);
  });

  it("offers the target's hurt limbs and mobility, and counts only the legs", () => {
    const own = situationsFor(lame, kick).filter(({ side, group }) => side === 'defense' && !group);
    expect(own.map(({ id, location, amount, on = false }) => [id, location, amount, on])).to.deep.equal([
      ['impaired-limb', 'left-arm', -4, false],
      ['lost-limb', 'right-leg', -4, true],
      ['impaired-limb', 'left-leg', -4, true],
      ['mobility', undefined, -1, false],
    ]);
  });
});
