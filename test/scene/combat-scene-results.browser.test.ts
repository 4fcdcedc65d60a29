import { expect } from '@open-wc/testing';
import { GEAR, sceneOf } from './combat-scene-page.js';
import { drawn } from '../elements/page.js';
import { fill, press, text, visible, wordsIn } from '../elements/user.js';

const KEI = 'name="Kei" side="Party" attacks="submachine gun 15"';
/** BODY 6 has 6 boxes on the head, and 12 on the torso. */
const GUARD = 'name="Guard" side="Guards" body="6"';

describe('a result’s headline', () => {
  const CASES = [
    ['', 'unarmed', 14, '14 bruises, 2 turn to wounds, unconscious'],
    ['injuries="torso 10 bruises"', 'edged', 5, '5 wounds, unconscious'],
    [
      'injuries="torso 3 bruises" armor="light mesh"',
      'ballistic',
      12,
      '2 wounds, 10 bruises, 1 turns to a wound, unconscious',
    ],
  ] as const;
  for (const [state, source, amount, outcome] of CASES) {
    it(`counts each wound once in “${outcome}”`, async () => {
      const { scene, id, headline } = await sceneOf('', `${GUARD} ${state}`);
      scene.apply(id('Guard'), { type: 'hit', location: 'torso', amount, source });
      await drawn();
      expect(headline()).to.equal(`Guard: ${outcome}`);
    });
  }

  it('calls a limb that a burst has taken lost, and not impaired as well', async () => {
    const { scene, id, headline, sum } = await sceneOf('', KEI, `${GUARD} armor="light mesh (arms)"`);
    expect(sum()).to.match(/2d6 for each of up to \d hits/);
    const dice = { attack: [9], defense: [2], location: [5, 5, 5, 5, 5], damage: Array<number>(10).fill(5) };
    scene.attack(id('Kei'), id('Guard'), {}, { dice });
    await drawn();
    expect(headline()).to.include('right arm lost').and.not.include('impaired');
  });

  it('stays when the author edits a fighter, which the log tells', async () => {
    const { scene, id, monitor, headline } = await sceneOf('', GUARD);
    scene.apply(id('Guard'), { type: 'hit', location: 'torso', amount: 3, source: 'edged' });
    monitor(0).setAttribute('body', '8');
    await drawn();
    await press(scene, 'Log');
    expect(headline()).to.equal('Guard: 3 wounds');
    expect(text(scene, 'log')).to.include('Set by the page');
  });
});

describe('an attack’s damage', () => {
  it('names the attacker’s bonus', async () => {
    const { sum } = await sceneOf('', 'name="Kei" side="Party" attacks="sword 10 (damage-bonus -1)"', GUARD);
    expect(sum()).to.match(/Damage \S+ − 1 \(damage bonus\)$/);
  });
});

describe('a player who is unconscious', () => {
  it('is told so without an error', async () => {
    const { scene, id } = await sceneOf('', KEI, GUARD);
    scene.playing = id('Kei');
    scene.apply(id('Kei'), { type: 'hit', location: 'torso', amount: 14, source: 'unarmed' });
    await drawn();
    expect(text(scene, 'attack')).to.include('Kei is unconscious, and cannot attack.');
    expect(text(scene, 'error')).to.equal('');
  });
});

describe('a burst', () => {
  it('has a line for each hit, which a phone folds away', async () => {
    const { scene, id } = await sceneOf('', KEI, GUARD);
    const dice = { location: [1, 2], damage: [1, 1, 2, 3] };
    scene.attack(id('Kei'), id('Guard'), {}, { totals: { attack: 14, defense: 12 }, dice });
    scene.style.width = '360px';
    await drawn();
    expect(visible(scene, '[part=result] li')).to.eql([]);
    await press(scene, 'The 2 hits and their dice');
    expect(visible(scene, '[part=result] li').map(wordsIn)).to.eql([
      '2 from a bullet to the head: 2 wounds.',
      '5 from a bullet to the torso: 5 wounds.',
    ]);
  });
});

describe('a failed Stun save', () => {
  it('names its die, and leaves the effect to the table', async () => {
    const { scene, id } = await sceneOf('stun-save="on"', GUARD);
    scene.apply(id('Guard'), { type: 'hit', location: 'torso', amount: 7, source: 'edged' });
    await drawn();
    await fill(scene, { 'stun-die': 'x' });
    await press(scene, 'Stun save: Guard');
    expect(text(scene, 'error')).to.match(/^Stun save die: /);
    await fill(scene, { 'stun-die': 9 });
    await press(scene, 'Stun save: Guard');
    expect(text(scene, 'result')).to.equal(
      'Guard fails a Stun save. Stun save 9 Stun save failed, 9 against 6. What that does is the table’s call.',
    );
  });
});

describe('days of care', () => {
  it('are told in full, with the time that a wound still needs', async () => {
    const hurt = 'injuries="torso deep wound"';
    const { scene, headline } = await sceneOf(GEAR, `name="Ada" ${hurt}`, `name="Bo" ${hurt}`);
    await press(scene, 'Rest');
    await fill(scene, { hours: '2.5 days', care: true });
    await press(scene, 'Rest everybody');
    expect(headline()).to.equal('2 days 12 hours of rest');
    // Only the two whole days count toward the thirty.
    expect(text(scene, 'result')).to.include('A deep wound needs 28 days more of care to become light.');
  });
});

describe('advice', () => {
  it('says that there is no good way, and readies nothing, where the best is hopeless', async () => {
    const { scene, sum } = await sceneOf(
      GEAR,
      'name="Mira" side="Party" attacks="9mm pistol 3"',
      'name="Rover" side="Rovers" attacks="fist 3"',
    );
    const before = sum();
    await press(scene, 'Odds', /^Take them alive/);
    expect(text(scene, 'aims')).to.include('Take them alive No good way');
    expect(sum()).to.equal(before);
  });

  it('readies a long shot, and gives its chance', async () => {
    const { scene, sum } = await sceneOf('', 'name="Kei" side="A" attacks="kick 6"', 'name="Rex" side="B"');
    await press(scene, 'Odds', '1 attack', /^Take them alive/);
    expect(text(scene, 'aims')).to.match(/Take them alive [^%]*, head [1-9]\.\d%/);
    expect(sum()).to.include('1d6');
  });
});

describe('a Heavy Gear defense', () => {
  it('names the skill that it uses', async () => {
    const { scene, sum } = await sceneOf(
      GEAR,
      'name="Ada" side="Party" attacks="machete 3; 9mm pistol 2"',
      'name="Anselm" side="Rovers" attacks="staff 4" defense="2"',
    );
    expect(sum()).to.include('Defense staff, 4 dice');
    await press(scene, '9mm pistol 2');
    expect(sum()).to.include('Defense Dodge, 2 dice');
  });
});

describe('the log', () => {
  it('says what armor was changed to', async () => {
    const { scene, id } = await sceneOf('', GUARD);
    for (const armor of [['flight-jacket', 'light-helmet'] as const, []])
      scene.apply(id('Guard'), { type: 'edit', changes: { armor: [...armor] } });
    await press(scene, 'Log');
    expect(text(scene, 'log'))
      .to.include('Guard: Armor changed to flight jacket, light helmet.')
      .and.include('Guard: All armor taken off.');
  });
});

describe('a monitor with a count', () => {
  it('shows every one of its sheets, unless it is compact', async () => {
    const { scene, monitor } = await sceneOf(
      'readonly',
      `<damage-monitor ${GUARD} count="2"></damage-monitor>`,
    );
    const titles = () => [...scene.querySelectorAll('damage-monitor')].map((each) => text(each, 'title'));
    expect(titles()).to.eql(['Guard 1', 'Guard 2']);
    monitor(0).setAttribute('compact', '');
    await drawn();
    expect(titles()).to.eql(['', '']);
  });
});
