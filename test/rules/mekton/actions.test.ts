import { expect } from '@open-wc/testing';
import { apply, condition, createCharacter, type Mekton } from '../../../src/rules/index.js';
import { mobilityOf } from '../../../src/rules/mekton/armor.js';
import { forecast } from '../../../src/rules/mekton/recovery.js';
import { after, codesOf } from '../expectations.js';

/** BODY 4: 5 boxes for the head, 10 for the torso and 7 for a limb. */
const jeff = (spec: Mekton.Spec = {}) => createCharacter({ body: 4, ...spec });
const hit = (amount: number, source: string, location = 'torso') =>
  ({ type: 'hit', amount, source, location }) as Mekton.Action;
const torso = (character: Mekton.Character) => condition(character).locations.torso;
const hurt = (wounds: number, bruises: number, overflow = 0, spec: Mekton.Spec = {}) =>
  jeff({ marks: { torso: { wounds, bruises, overflow } }, ...spec });

describe('Mekton hits', () => {
  it('explains a bullet that mesh partly stops', () => {
    expect(apply(jeff({ armor: ['light-mesh'] }), hit(14, 'ballistic')).steps).to.deep.equal([
      { code: 'hit', amount: 14, source: 'ballistic', location: 'torso' },
      { code: 'armor-stopped', amount: 10, bruises: 10, piece: 'light-mesh', name: '' },
      { code: 'marked', kind: 'wound', amount: 4 },
      { code: 'wrapped', amount: 4 },
      { code: 'status', status: 'unconscious' },
    ]);
  });

  it('explains a limb that is impaired, and then lost', () => {
    const first = apply(jeff(), hit(7, 'blunt', 'left-arm'));
    expect(codesOf(first)).to.deep.equal(['hit', 'marked', 'limb-impaired']);
    expect(apply(first.character, hit(9, 'edged', 'left-arm')).steps.slice(2)).to.deep.equal([
      { code: 'wrapped', amount: 7 },
      { code: 'overflow', amount: 2 },
      { code: 'limb-lost', location: 'left-arm' },
    ]);
  });

  it('says when nothing gets through', () => {
    const change = apply(jeff({ armor: ['light-plate'] }), hit(20, 'ballistic'));
    expect(codesOf(change)).to.deep.equal(['hit', 'armor-stopped', 'no-effect']);
  });

  it('leaves bare what a narrowed piece does not cover', () => {
    const character = jeff({ armor: [{ id: 'light-plate', covers: ['left-arm'] }] });
    expect(torso(after(character, hit(3, 'beam'))).wounds).to.equal(3);
  });

  it('adds up mobility, whichever sign it is written with', () => {
    const armor = [
      { id: 'padded-vest', mobility: 1 },
      { id: 'light-plate', mobility: -2 },
    ] as const;
    expect(mobilityOf(jeff({ armor: [...armor] }))).to.equal(-3);
  });
});

describe('armorWear', () => {
  const wearing = (...armor: NonNullable<Mekton.Spec['armor']>) =>
    jeff({ armor, houseRules: { armorWear: true } });
  const wear = ({ armor }: Mekton.Character) => armor.map((piece) => piece.wear);

  it('takes 1 SP at that location from the best piece, the first of equals', () => {
    const character = wearing('light-mesh', 'medium-mesh', 'flight-jacket');
    const once = after(character, hit(1, 'beam'));
    expect(wear(once)).to.deep.equal([{}, { torso: 1 }, {}]);
    expect(wear(after(once, hit(1, 'beam')))).to.deep.equal([{}, { torso: 1 }, { torso: 1 }]);
  });

  it('wears after the hit, and for Bruises too', () => {
    const character = after(wearing('light-plate'), hit(20, 'beam'), hit(20, 'blunt'));
    expect(torso(character)).to.include({ wounds: 0, bruises: 1 });
  });

  it('ignores blows, hits of 0, and everything when off', () => {
    expect(wear(after(wearing('light-plate'), hit(5, 'unarmed'), hit(0, 'beam')))).to.deep.equal([{}]);
    expect(wear(after(jeff({ armor: ['light-plate'] }), hit(5, 'beam')))).to.deep.equal([{}]);
  });

  it('stops at 0 SP, and is undone by repair', () => {
    const worn = after(wearing({ sp: 1, kind: 'hard', covers: ['torso'] }), hit(1, 'beam'), hit(1, 'beam'));
    expect(wear(worn)).to.deep.equal([{ torso: 1 }]);
    expect(wear(after(worn, { type: 'repair' }))).to.deep.equal([{}]);
  });
});

describe('stunSave', () => {
  const character = jeff({ armor: ['light-helmet'], houseRules: { stunSave: true } });
  const prompts = (who: Mekton.Character, action: Mekton.Action) =>
    codesOf(apply(who, action)).includes('stun-save-due');

  const owing = after(character, hit(6, 'unarmed'));

  it('counts only the boxes that were empty', () => {
    const bruised = after(character, hit(5, 'unarmed'));
    expect([2, 3].map((amount) => prompts(bruised, hit(amount, 'unarmed')))).to.deep.equal([false, true]);
  });

  it('stays owed through other changes and a reload', () => {
    const later = after(
      owing,
      { type: 'edit', changes: { armor: ['light-mesh'] } },
      hit(1, 'unarmed', 'left-leg'),
    );
    expect(createCharacter(JSON.parse(JSON.stringify(later))).stunSaveDue).to.equal(true);
  });

  for (const action of [
    { type: 'stun-save' },
    { type: 'dismiss-stun-save' },
    { type: 'rest', hours: 1 },
    { type: 'recover', days: 1 },
    { type: 'reset' },
    { type: 'edit', changes: { hits: { torso: 6 } } },
    hit(4, 'unarmed'),
  ] as const) {
    it(`is no longer owed after ${JSON.stringify(action)}`, () => {
      expect(owing.stunSaveDue).to.equal(true);
      expect(after(owing, action)).not.to.have.property('stunSaveDue');
    });
  }

  it('prompts for a hit that marks over half of the empty boxes on someone who stays up', () => {
    expect(prompts(character, hit(5, 'unarmed'))).to.equal(false);
    expect(apply(character, hit(6, 'unarmed')).steps).to.deep.include({ code: 'stun-save-due', stun: 5 });
    expect(prompts(character, hit(5, 'unarmed', 'head'))).to.equal(false);
    expect(prompts(character, hit(10, 'unarmed'))).to.equal(false);
    expect(prompts(jeff(), hit(6, 'unarmed'))).to.equal(false);
  });

  it('does not prompt for a lost limb, which has no box left to mark', () => {
    expect(prompts(after(character, hit(7, 'beam', 'left-arm')), hit(3, 'beam', 'left-arm'))).to.equal(false);
  });

  it('passes at or under Stun, and changes nothing', () => {
    const save = (who: Mekton.Character, face: number) =>
      apply(who, { type: 'stun-save' }, { dice: { defense: [face] } });
    expect(codesOf(save(character, 5))).to.deep.equal(['stun-save-passed']);
    expect(save(character, 6)).to.deep.equal({
      character,
      steps: [{ code: 'stun-save-failed', roll: 6, stun: 5 }],
    });
    expect(codesOf(save(jeff({ stun: 6 }), 6))).to.deep.equal(['stun-save-passed']);
  });
});

describe('Mekton by hand', () => {
  const byHand = (type: 'mark' | 'heal', kind: 'wound' | 'bruise', amount: number) =>
    ({ type, kind, amount, location: 'torso' }) as const;

  it('marks through armor, and with bruises off', () => {
    const character = jeff({ armor: ['powered-armor'], houseRules: { bruises: false } });
    expect(torso(after(character, byHand('mark', 'bruise', 3))).bruises).to.equal(3);
  });

  it('heals overflow first, and reports only what was there', () => {
    expect(torso(after(hurt(10, 0, 2), byHand('heal', 'wound', 3)))).to.include({ wounds: 9, overflow: 0 });
    expect(apply(hurt(0, 2), byHand('heal', 'bruise', 5)).steps[1]).to.include({ code: 'healed', amount: 2 });
  });

  it('rests in whole hours, and not when dead', () => {
    const rest = (hours: number) => ({ type: 'rest', hours }) as const;
    expect(torso(after(hurt(2, 5), rest(1.5), rest(0.5)))).to.include({ wounds: 2, bruises: 4 });
    expect(codesOf(apply(hurt(10, 0), rest(9)))).to.deep.equal(['rest-dead']);
  });

  it('wakes by emptying one box, but does not wake the dead', () => {
    expect(torso(after(hurt(7, 3), { type: 'wake' }))).to.include({ wounds: 7, bruises: 2, state: 'ok' });
    expect(torso(after(hurt(10, 0), { type: 'wake' })).state).to.equal('dead');
  });

  it('revives with one empty box', () => {
    expect(torso(after(hurt(10, 0, 4), { type: 'revive' }))).to.include({
      wounds: 9,
      overflow: 0,
      state: 'ok',
    });
  });

  it('keeps every mark when BODY changes', () => {
    const edit = (body: number) => ({ type: 'edit', changes: { body } }) as const;
    expect(torso(after(hurt(5, 5), edit(2)))).to.include({ capacity: 8, wounds: 7, bruises: 1 });
    expect(torso(after(hurt(10, 0, 1), edit(6)))).to.include({ capacity: 12, wounds: 11, overflow: 0 });
  });

  it('forecasts waking and clearing', () => {
    expect(forecast(jeff())).to.deep.equal({ wakes: 0, clear: 0 });
    expect(forecast(hurt(7, 3))).to.deep.equal({ wakes: 1, clear: 3 });
    expect(forecast(hurt(10, 0, 1, { houseRules: { deathMargin: 2 } })).wakes).to.equal(null);
  });
});

describe('days of recovery', () => {
  const woundsLeft = (body: number, care: boolean) =>
    torso(after(hurt(7, 0, 0, { body }), { type: 'recover', days: 1, care })).wounds;

  it('heal Wounds by BODY, and more with care', () => {
    const bodies = [1, 2, 3, 4, 5, 7, 8, 20];
    expect(bodies.map((body) => 7 - woundsLeft(body, false))).to.deep.equal([0, 0, 0, 0, 1, 1, 2, 2]);
    expect(bodies.map((body) => 7 - woundsLeft(body, true))).to.deep.equal([2, 2, 2, 2, 3, 3, 4, 4]);
  });

  it('heal every location and the Bruises too, but not a row that is full of Wounds', () => {
    const marks = { head: { wounds: 1 }, torso: { wounds: 7, bruises: 3 }, 'left-arm': { wounds: 7 } };
    const { character, steps } = apply(jeff({ marks }), { type: 'recover', days: 3, care: true });
    expect(character.marks).to.deep.equal({
      torso: { wounds: 1, bruises: 0, overflow: 0 },
      'left-arm': { wounds: 7, bruises: 0, overflow: 0 },
    });
    expect(steps).to.deep.equal([
      { code: 'recovered', days: 3, care: true, bruises: 3, wounds: 7 },
      { code: 'status', status: 'ok' },
    ]);
  });

  it('do nothing for the dead', () => {
    const character = jeff({ marks: { head: { wounds: 5 }, torso: { wounds: 2 } } });
    expect(apply(character, { type: 'recover', days: 9, care: true })).to.deep.equal({
      character,
      steps: [{ code: 'rest-dead' }],
    });
  });
});
