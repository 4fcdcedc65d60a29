import { expect } from '@open-wc/testing';
import { withTraits } from '../../../src/rules/heavy-gear/stats.js';
import {
  apply,
  attackOdds,
  createCharacter,
  type HeavyGear,
  rollAttack,
  rollInitiative,
} from '../../../src/rules/index.js';
import { after, codesOf } from '../expectations.js';

const miranda = (spec: Partial<HeavyGear.Spec> = {}) => createCharacter({ ruleset: 'heavy-gear', ...spec });
const edited = (spec: Partial<HeavyGear.Spec>, changes: Partial<HeavyGear.Spec>) =>
  after(miranda(spec), { type: 'edit', changes });

describe('Stamina and Health', () => {
  it('follow from the traits unless they are given', () => {
    expect(miranda({ build: 1, fitness: 2, willpower: 1 })).to.include({ health: 1, stamina: 35 });
    expect(miranda({ build: 1, stamina: 22 })).to.include({ health: 0, stamina: 22 });
  });

  it('are as they were for a character with no traits', () => {
    expect(miranda({ health: 2 })).to.include({ health: 2, stamina: 25 });
  });

  it('are derived again by an edit where they equalled what the traits gave', () => {
    expect(edited({}, { build: 1, fitness: 3 })).to.include({ health: 1, stamina: 35 });
    expect(edited({ stamina: 40 }, { fitness: 3 })).to.include({ health: 1, stamina: 40 });
    expect(edited({}, { build: 1, stamina: 25 }).stamina).to.equal(25);
  });

  it('go back to what the traits give when they are cleared', () => {
    expect(edited({ build: 1, stamina: 40 }, { stamina: null }).stamina).to.equal(30);
    expect(edited({ build: 1, stamina: 40 }, { stamina: undefined }).stamina).to.equal(30);
  });
});

describe('traits in a roll', () => {
  const punch = { skill: 3, weapon: 'fist', defense: { skill: 1 } } as const;
  const dice = { attack: [5, 2, 2], defense: [3], healing: [1] };
  const told = (target: HeavyGear.Character, attack: HeavyGear.AttackInput = punch) =>
    rollAttack(target, attack, { dice }).steps;

  it('give a punch with no attacker 3 + its skill for each point of margin', () => {
    expect(told(miranda())[1]).to.include({ code: 'hit', amount: 2 * 6 });
  });

  it('give an attacker their Agility, Strength and Build', () => {
    const [roll, hit] = told(miranda(), withTraits(miranda({ agility: 1, build: 2, fitness: 1 }), punch));
    expect(roll).to.include({ total: 6, margin: 3 });
    expect(hit).to.include({ amount: 3 * (3 + 1 + 2 + 3) });
  });

  it('give way to the bonus and damage that an attack states', () => {
    const stated = withTraits(miranda({ agility: 1, build: 2 }), { ...punch, skillBonus: 0, baseDamage: 4 });
    expect(stated).to.include({ skillBonus: 0, baseDamage: 4 });
  });

  it('add the target’s Agility to a defense, or the bonus of its skill in its place', () => {
    expect(told(miranda({ agility: 1 }))[0]).to.include({ against: 4 });
    expect(told(miranda({ agility: 1, defenseBonus: 2 }))[0]).to.include({ against: 5 });
    const parry = { ...punch, defense: { skill: 1, skillBonus: -1 } };
    expect(told(miranda({ agility: 1, defenseBonus: 2 }), parry)[0]).to.include({ against: 2 });
  });

  it('count in the odds, but not against a difficulty', () => {
    const nimble = miranda({ agility: 2 });
    // One die each: a fumble is beaten by 5 faces, a 2 by two and a 3 by one.
    expect(attackOdds(nimble, { ...punch, skill: 1 }).hit).to.be.closeTo(8 / 36, 1e-12);
    expect(attackOdds(nimble, { ...punch, skill: 1, defense: { difficulty: 3 } }).hit).to.be.closeTo(
      1 / 2,
      1e-12,
    );
  });

  it('break free by Strength, or by a skill and Agility', () => {
    const held = miranda({ build: 2, fitness: 2, agility: 1, hold: { location: 'left-arm', margin: 1 } });
    const score = (fields: object) =>
      apply(held, { type: 'break-free', ...fields }, { dice: { attack: [4, 2], defense: [4, 2] } }).steps[0];
    expect(score({})).to.include({ code: 'broke-free', total: 5, against: 4 });
    expect(score({ skill: 2 })).to.include({ code: 'still-held', total: 4 });
    expect(score({ holder: { skill: 2, skillBonus: 2, modifier: -1 } })).to.include({ against: 5 });
  });

  it('add Perception and the injury penalty to initiative', () => {
    const scout = miranda({ initiative: 2, perception: 2, injuries: [{ kind: 'wound', severity: 'light' }] });
    const total = (who: HeavyGear.Character, ...initiative: number[]) =>
      rollInitiative(who, { dice: { initiative } }).total;
    expect([
      total(scout, 6, 6),
      total(scout, 1, 1),
      total({ ...scout, initiativeBonus: 0 }, 3, 4),
    ]).to.deep.equal([8, 0, 3]);
    expect(total(miranda(), 4)).to.equal(4);
  });
});

describe('a holder’s id', () => {
  const lock = {
    skill: 4,
    weapon: 'fist',
    defense: { difficulty: 3 },
    maneuver: 'lock',
    location: 'left-arm',
  } as const;
  const locked = rollAttack(miranda(), { ...lock, by: 'Guard', attacker: 'a' }, { totals: { attack: 5 } });
  const total = (who: object) =>
    rollAttack(
      locked.character,
      { skill: 1, weapon: 'fist', defense: { difficulty: 9 }, ...who },
      { dice: { attack: [2] } },
    ).steps[0];

  it('is kept with the hold', () => {
    expect(codesOf(locked)).to.deep.equal(['attack-hit', 'held']);
    expect(locked.character.hold).to.include({ by: 'Guard', holder: 'a', margin: 2 });
  });

  it('gives the bonus to the holder under any name, and not to a namesake', () => {
    expect(total({ by: 'Rex', attacker: 'a' })).to.include({ total: 4 });
    expect(total({ by: 'Guard', attacker: 'b' })).to.include({ total: 2 });
    expect(total({ by: 'Guard' })).to.include({ total: 4 });
  });
});
