import { expect } from '@open-wc/testing';
import { attempt } from '../../../src/rules/errors.js';
import { apply, createCharacter, rollAttack, type HeavyGear, type Mekton } from '../../../src/rules/index.js';
import { previewAttack } from '../../../src/rules/planning/attack.js';
import { follow } from '../../../src/rules/planning/follow.js';
import { keepAttack } from '../../../src/rules/planning/keep.js';
import { spend, toggle, type Ticks } from '../../../src/rules/planning/ticks.js';
import { planBreakFree } from '../../../src/rules/planning/break-free.js';
import type { Matchup } from '../../../src/rules/planning/matchup.js';
import { planAttack } from './plan-attack.js';

const mekton = (spec: Mekton.Spec = {}) => createCharacter(spec);
const gear = (spec: Omit<HeavyGear.Spec, 'ruleset'> = {}) =>
  createCharacter({ ruleset: 'heavy-gear', ...spec });
const rolled = (matchup: Matchup) => planAttack(matchup).attack;
const refusal = (matchup: Matchup) => attempt(() => planAttack(matchup));

const PISTOL = { weapon: 'pistol-9mm', skill: 2 } as const;
const WRESTLING = { weapon: 'fist', skill: 5, specialization: 'wrestling' } as const;
const DEEP_WOUND = { kind: 'wound', severity: 'deep' } as const;

describe('planning a Mekton attack', () => {
  const attacks: Mekton.Spec['attacks'] = [
    { weapon: 'thrust-kick', skill: 15 },
    { weapon: 'sword', skill: 9 },
  ];
  const kei = mekton({ name: 'Kei', body: 11, initiative: 7, attacks });
  const target = mekton({ defense: 9 });

  it('starts from the first usual attack, the bonus of BODY and the target’s defense', () => {
    expect(rolled({ target, attacker: kei })).to.eql({
      weapon: 'thrust-kick',
      skill: 15,
      damageBonus: 3,
      by: 'Kei',
      defense: { skill: 9 },
    });
  });

  it('takes the skill of the same weapon, or else of the same reach, or else REF alone', () => {
    const skills = (['sword', 'punch', 'club', 'magnum'] as const).map(
      (weapon) => rolled({ target, attacker: kei, changes: { weapon } }).skill,
    );
    expect(skills).to.eql([9, 15, 9, 7]);
  });

  it('counts an impaired leg for a kick and not for a punch', () => {
    const attacker = mekton({ attacks, marks: { 'right-leg': { bruises: 9 } } });
    expect(rolled({ target, attacker }).modifier).to.equal(-4);
    expect(rolled({ target, attacker, changes: { modifier: 1 } }).modifier).to.equal(-3);
    expect(rolled({ target, attacker, changes: { weapon: 'punch' } }).modifier).to.equal(undefined);
  });

  it('takes 4 off a defense for each impaired or lost leg, and nothing for an arm', () => {
    const marks = { 'right-leg': { bruises: 9 }, 'left-leg': { wounds: 9 }, 'left-arm': { bruises: 9 } };
    expect(rolled({ target: mekton({ marks }) }).defense).to.eql({ skill: 10, modifier: -8 });
  });

  it('meets difficulty 10 on someone unconscious, unless it names another', () => {
    const target = mekton({ defense: 14, marks: { head: { bruises: 6 } } });
    expect(rolled({ target }).defense).to.eql({ difficulty: 10 });
    expect(rolled({ target, changes: { defense: { difficulty: 20 } } }).defense).to.eql({ difficulty: 20 });
  });

  it('refuses a kick with a lost leg, unless the table overrules it', () => {
    const attacker = mekton({ attacks, marks: { 'left-leg': { wounds: 9 } } });
    expect(refusal({ target, attacker })).to.nested.include({
      code: 'useless-limb',
      'detail.value': 'left-leg',
    });
    expect(rolled({ target, attacker, ticks: { 'attack:useless-limb:left-leg': false } }).skill).to.equal(15);
  });

  it('refuses an attacker who is down, or of another rule set', () => {
    expect(refusal({ target, attacker: mekton({ marks: { head: { wounds: 6 } } }) })).to.include({
      code: 'attacker-down',
    });
    expect(refusal({ target, attacker: gear() })).to.include({ code: 'other-ruleset' });
  });

  it('takes one aim at a time, and spends it on the attack', () => {
    const tick = (ticks: Ticks, id: string) => {
      const { situations } = previewAttack({ target, ticks });
      return toggle(
        ticks,
        situations.find((each) => each.id === id)!,
        situations,
      );
    };
    const ticks = ['aim-1', 'aim-3', 'blinded'].reduce(tick, {});
    const { attack, situations } = planAttack({ target, ticks });
    expect(attack.modifier).to.equal(3 - 5);
    expect(rolled({ target, ticks: spend(ticks, situations) }).modifier).to.equal(-5);
  });

  it('keeps an adjusted skill between strikes, and not for another usual attack', () => {
    const matchup = { target, attacker: kei, changes: { skill: 17, modifier: 1 } };
    expect(rolled({ ...matchup, changes: follow(matchup, { weapon: 'punch' }) })).to.include({ skill: 17 });
    expect(rolled({ ...matchup, changes: follow(matchup, { weapon: 'sword' }) })).to.include({
      skill: 9,
      modifier: 1,
    });
  });

  it('keeps an attack beside the others, or in place of the one with its weapon', () => {
    const keep = (changes: Matchup['changes']) => keepAttack({ target, attacker: kei, changes });
    expect(keep({ location: 'head', modifier: 2 })).to.equal(undefined);
    expect(keep({ weapon: 'sword', skill: 11 })).to.eql([attacks[0], { weapon: 'sword', skill: 11 }]);
    expect(keep({ weapon: 'magnum', skill: 8 })).to.eql([...attacks, { weapon: 'magnum', skill: 8 }]);
  });

  it('refuses to keep a seventh attack, and pushes none out', () => {
    const six = (['punch', 'kick', 'club', 'sap', 'mace', 'sword'] as const).map((weapon) => ({
      weapon,
      skill: 9,
    }));
    const matchup = { target, attacker: mekton({ attacks: six }), changes: { weapon: 'magnum' } } as const;
    expect(attempt(() => keepAttack(matchup))).to.include({ code: 'too-long' });
  });
});

describe('planning a Heavy Gear attack', () => {
  const target = gear();
  const soren = gear({ attacks: [PISTOL, WRESTLING] });

  it('gives a fist at 3 dice a multiplier of 6', () => {
    const attack = rolled({ target, attacker: gear({ attacks: [{ weapon: 'fist', skill: 3 }] }) });
    const { steps } = rollAttack(target, attack, { totals: { attack: 5, defense: 4 } });
    expect(steps.find(({ code }) => code === 'hit')).to.include({ amount: 6 });
  });

  it('counts the attacker’s traits, wounds and fall', () => {
    const attacker = gear({
      agility: 1,
      build: 2,
      attacks: [WRESTLING],
      injuries: [DEEP_WOUND],
      knockedDown: true,
    });
    // Damage is 3 + Strength 1 + Build 2 + skill 5.
    expect(rolled({ target, attacker })).to.include({ skillBonus: 1, baseDamage: 11, modifier: -4 });
  });

  it('makes a maneuver with the unarmed attack, whatever comes first', () => {
    const changes = follow(
      { target, attacker: soren, changes: { weapon: 'pistol-9mm' } },
      { maneuver: 'trip' },
    );
    expect(rolled({ target, attacker: soren, changes })).to.include({ ...WRESTLING, maneuver: 'trip' });
  });

  it('gives bare hands to a fighter with no attacks, and no dice to one untrained in them', () => {
    expect(rolled({ target, attacker: gear() })).to.include({ weapon: 'fist', skill: 3 });
    const attacker = gear({ attacks: [PISTOL] });
    expect(rolled({ target, attacker, changes: { maneuver: 'trip' } })).to.include({
      weapon: 'fist',
      skill: 0,
    });
  });

  it('defends with the better melee skill up close, and with Dodge against a gun', () => {
    const target = gear({
      defense: 2,
      defenseBonus: 0,
      agility: 1,
      attacks: [{ weapon: 'knife', skill: 2 }],
    });
    expect(rolled({ target, changes: { weapon: 'fist' } }).defense).to.eql({ skill: 2, skillBonus: 1 });
    expect(rolled({ target, changes: { weapon: 'pistol-9mm' } }).defense).to.eql({ skill: 2 });
  });

  it('prefers 2 dice and +2 to 4 dice', () => {
    const target = gear({ defense: 2, defenseBonus: 2, attacks: [{ weapon: 'fist', skill: 4 }] });
    expect(rolled({ target, changes: { weapon: 'fist' } }).defense).to.eql({ skill: 2 });
  });

  it('refuses a rifle with a useless arm, and fires a pistol from the other hand', () => {
    const attacker = gear({ attacks: [PISTOL], injuries: [{ ...DEEP_WOUND, location: 'right-arm' }] });
    expect(refusal({ target, attacker, changes: { weapon: 'rifle-7mm' } })).to.include({
      code: 'useless-limb',
    });
    expect(rolled({ target, attacker })).to.include({ weapon: 'pistol-9mm' });
  });

  it('takes bare hands and a limb for a pin, and drops the pin for a gun or a head shot', () => {
    const changes = follow(
      { target, changes: { weapon: 'knife', location: 'head', chink: true } },
      { maneuver: 'pin' },
    );
    expect(planAttack({ target, changes }).stated).to.include({
      weapon: 'fist',
      location: 'right-arm',
      chink: false,
    });
    expect(follow({ target, changes }, { location: 'left-leg' }).maneuver).to.equal('pin');
    expect(follow({ target, changes }, { weapon: 'pistol-9mm' }).maneuver).to.equal(undefined);
    expect(follow({ target, changes }, { location: 'head' }).maneuver).to.equal(undefined);
  });
});

describe('planning to break free', () => {
  const held = gear({ build: 2, fitness: 2, hold: { location: 'left-arm', margin: 1 } });

  it('sets Strength against the skill and the penalty of a wounded holder', () => {
    const action = planBreakFree(held, gear({ attacks: [PISTOL, WRESTLING], injuries: [DEEP_WOUND] }));
    const { steps } = apply(held, action, { dice: { attack: [4, 2], defense: [6, 1, 1, 1, 1] } });
    // 4 + Strength 2 - the margin, against 6 - 2.
    expect(steps[0]).to.include({ code: 'broke-free', total: 5, against: 4 });
  });

  it('takes Hand-to-Hand where that is better than Strength', () => {
    expect(planBreakFree(gear({ agility: 1, attacks: [WRESTLING] }))).to.include({ skill: 5, skillBonus: 1 });
  });
});
