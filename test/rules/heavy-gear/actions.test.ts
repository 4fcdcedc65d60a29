import { expect } from '@open-wc/testing';
import { thresholds } from '../../../src/rules/heavy-gear/armor.js';
import { forecast } from '../../../src/rules/heavy-gear/recovery.js';
import { apply, condition, createCharacter, type HeavyGear } from '../../../src/rules/index.js';
import { after, codesOf, expectError } from '../expectations.js';

/** Stamina 25 and Health 0: thresholds of 13, 25 and 50, and System Shock 5. */
const miranda = (spec: Partial<HeavyGear.Spec> = {}) => createCharacter({ ruleset: 'heavy-gear', ...spec });
const wound = (severity: 'light' | 'deep', location?: HeavyGear.Injury['location']) =>
  ({ kind: 'wound', severity, location }) as const;
const bruise = (severity: 'light' | 'deep', hours?: number) => ({ kind: 'bruise', severity, hours }) as const;
const rest = (hours: number) => ({ type: 'rest', hours }) as const;
const hoursOf = ({ injuries }: HeavyGear.Character) => injuries.map(({ hours }) => hours);

describe('Heavy Gear thresholds', () => {
  it('halves them on a vital, and then adds armor', () => {
    expect(thresholds(miranda(), { source: 'edged' })).to.deep.equal([13, 25, 50]);
    expect(thresholds(miranda(), { source: 'edged', location: 'eyes' })).to.deep.equal([7, 13, 25]);
    expect(thresholds(miranda({ armor: ['helmet'] }), { source: 'unarmed', location: 'head' })).to.deep.equal(
      [17, 23, 35],
    );
  });

  it('takes 10 off ballistic armor hand to hand, and then halves it for a chink', () => {
    const light = (source: HeavyGear.Hit['source'], chink = false, meleeReducesArmor = false) =>
      thresholds(miranda({ armor: ['medium-flak-vest'], houseRules: { meleeReducesArmor } }), {
        source,
        chink,
      })[0] - 13;
    expect([light('unarmed'), light('hand-weapon'), light('blunt'), light('edged')]).to.deep.equal([
      15, 15, 25, 25,
    ]);
    expect([
      light('blunt', false, true),
      light('edged', false, true),
      light('impact', false, true),
    ]).to.deep.equal([15, 15, 25]);
    expect([light('unarmed', true), light('ballistic', true)]).to.deep.equal([8, 13]);
  });

  it('explains each result', () => {
    const hit = (amount: number, location?: 'chest' | 'left-arm') =>
      apply(miranda({ armor: ['duster'] }), { type: 'hit', amount, source: 'ballistic', location }).steps;
    expect(hit(22, 'chest')).to.deep.equal([
      { code: 'hit', amount: 22, source: 'ballistic', location: 'torso' },
      { code: 'armor-added', amount: 10, piece: 'duster', name: '' },
      { code: 'under-threshold', amount: 23 },
    ]);
    expect(hit(35, 'left-arm').slice(2)).to.deep.equal([
      { code: 'injured', kind: 'wound', severity: 'deep' },
      { code: 'limb-useless', location: 'left-arm' },
      { code: 'limb-useless', location: 'left-hand' },
    ]);
    expect(hit(60).slice(2)).to.deep.equal([
      { code: 'killed', amount: 60 },
      { code: 'status', status: 'dead' },
    ]);
  });
});

describe('Heavy Gear healing', () => {
  const blow = (amount: number, healing: number[], who = miranda()) =>
    apply(who, { type: 'hit', amount, source: 'blunt' }, { dice: { healing } }).character;

  it('rolls hours for a light bruise and days for a deep one', () => {
    expect(hoursOf(blow(13, [4]))).to.deep.equal([4]);
    expect(hoursOf(blow(25, [4]))).to.deep.equal([96]);
  });

  it('knocks out for 1d6 hours at the kill threshold, and keeps the longer knockout', () => {
    const out = blow(50, [1, 3]);
    expect(condition(after(out, rest(2.5))).status).to.equal('unconscious');
    expect(condition(after(out, rest(3)))).to.include({ status: 'ok', deepBruises: 1 });
    expect(blow(50, [1, 2], out).knockout).to.equal(3);
  });

  it('counts down bruises only, in any steps', () => {
    const character = miranda({ injuries: [wound('light'), bruise('light', 1), bruise('deep')] });
    expect(hoursOf(after(character, ...Array(10).fill(rest(0.1))))).to.deep.equal([undefined, 143]);
  });

  it('does nothing for the dead', () => {
    const dead = miranda({ killed: true, injuries: [bruise('light', 1)] });
    expect(apply(dead, rest(5))).to.deep.equal({ character: dead, steps: [{ code: 'rest-dead' }] });
  });

  it('lets the table overwrite a roll', () => {
    const character = miranda({ injuries: [wound('light'), bruise('light', 1)] });
    expect(hoursOf(after(character, { type: 'set-healing', index: 1, hours: 5 }))).to.deep.equal([
      undefined,
      5,
    ]);
    expect(after(character, { type: 'set-healing', index: 1, hours: 0 }).injuries).to.have.length(1);
    expect(after(character, { type: 'set-healing', hours: 2 }).knockout).to.equal(2);
    expectError(
      () => after(character, { type: 'set-healing', index: 2, hours: 5 }),
      'no-such-injury',
      'index',
    );
  });

  it('heals the oldest match, or the one at an index', () => {
    const character = miranda({ injuries: [wound('light', 'head'), wound('light', 'neck')] });
    const left = (which: object) =>
      after(character, { type: 'heal', ...wound('light'), ...which }).injuries[0].location;
    expect([left({}), left({ location: 'neck' }), left({ index: 1 })]).to.deep.equal([
      'neck',
      'head',
      'head',
    ]);
    expectError(() => left({ severity: 'deep' }), 'no-such-injury', 'severity');
  });

  it('treats an injury once, for the penalty alone', () => {
    const treat = { type: 'treat', ...wound('deep') } as const;
    const treated = after(miranda({ injuries: [wound('deep', 'left-leg')] }), treat);
    expect(condition(treated)).to.deep.include({
      penalty: -1,
      deepWounds: 1,
      useless: ['left-leg', 'left-foot'],
    });
    expectError(() => after(treated, treat), 'no-such-injury', 'severity');
  });

  it('forecasts waking and clearing, and wakes by the quickest bruises', () => {
    const out = miranda({
      injuries: [bruise('deep', 48), bruise('light', 2), bruise('light', 5), bruise('deep', 24)],
    });
    expect(forecast(out)).to.deep.equal({ wakes: 5, clear: 48 });
    expect(forecast({ ...out, knockout: 6 }).wakes).to.equal(6);
    expect(forecast({ ...out, killed: true }).wakes).to.equal(null);
    expect(hoursOf(after(out, { type: 'wake' }))).to.deep.equal([48, 24]);
  });

  it('revives by the newest wounds, where waking does nothing', () => {
    const dead = miranda({ killed: true, injuries: [wound('deep'), wound('deep'), wound('light')] });
    expect(after(dead, { type: 'wake' })).to.deep.equal(dead);
    expect(condition(after(dead, { type: 'revive' }))).to.include({
      status: 'ok',
      deepWounds: 2,
      lightWounds: 0,
    });
  });
});

describe('Heavy Gear holds and falls by hand', () => {
  const held = after(miranda(), { type: 'hold', location: 'left-arm', margin: 2 });
  const struggle = (who: HeavyGear.Character, attack: number[], fields = {}) =>
    apply(who, { type: 'break-free', ...fields }, { dice: { attack, defense: [3, 2] } });

  it('knocks down and stands', () => {
    const down = after(miranda(), { type: 'knock-down' });
    expect(condition(down).knockedDown).to.equal(true);
    expect(condition(after(down, { type: 'stand' })).knockedDown).to.equal(false);
  });

  it('holds and releases', () => {
    expect(condition(held).hold).to.deep.equal({ location: 'left-arm', margin: 2 });
    expect(condition(after(held, { type: 'release' })).hold).to.equal(null);
  });

  it("breaks free by a margin of 1, less the hold's margin", () => {
    expect(struggle(held, [5, 2])).to.deep.equal({
      character: held,
      steps: [
        {
          code: 'still-held',
          modifier: -2,
          hold: -2,
          injuries: 0,
          holder: 0,
          total: 3,
          against: 3,
          margin: 0,
        },
      ],
    });
    expect(struggle(held, [6, 2]).character.hold).to.equal(null);
    expect(codesOf(struggle(held, [5, 2, 2], { skill: 3, modifier: 1 }))).to.deep.equal(['broke-free']);
    expect(codesOf(struggle(held, [1, 1], { modifier: 9 }))).to.deep.equal(['fumble', 'still-held']);
  });

  it('counts injuries against breaking free', () => {
    expect(codesOf(struggle(after(held, { type: 'mark', ...wound('light') }), [6, 2]))).to.deep.equal([
      'still-held',
    ]);
  });

  it('needs a hold to break', () => expectError(() => struggle(miranda(), [6, 6]), 'not-held', 'type'));
});

describe('Heavy Gear recovery', () => {
  const days = (count: number, care = true) => ({ type: 'recover', days: count, care }) as const;
  const severities = (character: HeavyGear.Character) => character.injuries.map(({ severity }) => severity);
  const wounded = miranda({ injuries: [wound('light'), wound('deep')] });

  it('heals a light wound in 14 days of care, and a deep one in 30 and 14 more', () => {
    expect([13, 14, 29, 30, 43, 44].map((count) => severities(after(wounded, days(count))))).to.deep.equal([
      ['light', 'deep'],
      ['deep'],
      ['deep'],
      ['light'],
      ['light'],
      [],
    ]);
  });

  it('counts a day without care as half, and adds days up over calls', () => {
    expect(hoursOf(after(wounded, days(3, false), days(10)))).to.deep.equal([2.5 * 24, 18.5 * 24]);
    expect(severities(after(wounded, days(27, false), days(1, false)))).to.deep.equal(['deep']);
  });

  it('says what healed, bruises too', () => {
    const character = miranda({ injuries: [wound('light'), wound('deep'), bruise('deep')] });
    expect(apply(character, days(30)).steps).to.deep.equal([
      { code: 'recovered', days: 30, care: true, bruises: 1, wounds: 1 },
      { code: 'wound-eased' },
      { code: 'wound-left', severity: 'light', hours: 14 * 24 },
    ]);
  });

  it('counts the hours after whole days toward bruises alone', () => {
    const character = miranda({ injuries: [wound('light'), bruise('deep')] });
    const rested = after(character, { type: 'recover', days: 2, hours: 12, care: true });
    expect(hoursOf(rested)).to.deep.equal([12 * 24, 3.5 * 24]);
  });

  it('lets the table overwrite the time left of a wound', () => {
    const set = (hours: number) => after(wounded, { type: 'set-healing', index: 1, hours });
    expect(severities(after(set(24), days(1)))).to.deep.equal(['light', 'light']);
    expect(severities(set(0))).to.deep.equal(['light', 'light']);
  });

  it('leaves a healing wound alone in plain rest, and out of the time to clear bruises', () => {
    const healing = after(wounded, days(1));
    expect(after(healing, rest(1000))).to.deep.equal(healing);
    expect(forecast(healing).clear).to.equal(0);
  });

  it('ends a hold with any rest, and stands up only one who is awake', () => {
    const floored = miranda({ knockedDown: true, knockout: 2, hold: { location: 'left-arm', margin: 2 } });
    expect(after(floored, rest(0.1))).to.include({ hold: null, knockedDown: true });
    expect(codesOf(apply(floored, rest(2)))).to.deep.equal(['rested', 'released', 'stood', 'status']);
    expect(after(floored, days(1))).to.include({ hold: null, knockedDown: false });
  });
});
