import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import type { AttackResult } from '../../src/rules/api.js';
import { GEAR, sceneOf } from './combat-scene-page.js';
import { drawn, heard } from '../elements/page.js';
import { button, field, fill, keys, parts, press, text, visible } from '../elements/user.js';

const KEI = 'name="Kei" side="Party" attacks="sword 15"';
const ADA = 'name="Ada" side="Party" attacks="staff 3; fist 3"';
const guards = (count: number) => `name="Guard" side="Guards" count="${count}"`;

describe('taking a roll back', () => {
  it('keeps its target, even after the turn has moved on', async () => {
    const { scene, tap, tiles, startInOrder } = await sceneOf('', KEI, guards(2));
    startInOrder();
    await drawn();
    await tap('Guard 2');
    await press(scene, 'Roll', 'Next', 'Undo', 'Undo');
    expect([tiles('turn'), tiles('target')]).to.eql([['Kei'], ['Guard 2']]);
    await tap('Guard 1');
    expect(tiles('target')).to.eql(['Guard 1']);
  });

  it('drops the spare dice of a burst, and rolls the missing ones, but none that were typed', async () => {
    const { scene } = await sceneOf('', 'side="A" attacks="submachine gun 10"', 'side="B" body="20"');
    const rolls = heard(scene, 'attack-roll') as { result: AttackResult }[];
    const rollWith = async (attack: number) => {
      await fill(scene, { 'attack-dice': attack });
      await press(scene, 'Roll');
      return rolls.at(-1)!.result.dice;
    };
    await press(scene, 'Dice & mods');
    await fill(scene, { 'defense-dice': 20 });
    const three = await rollWith(23);
    await press(scene, 'Correct');
    const two = await rollWith(22);
    expect(two).to.eql({ location: three.location!.slice(0, 2), damage: three.damage!.slice(0, 4) });
    await press(scene, 'Correct');
    const { location, damage } = await rollWith(24);
    expect([location!.length, damage!.length, damage!.slice(0, 4)]).to.eql([4, 8, two.damage]);
    await press(scene, 'Correct');
    await fill(scene, { 'location-dice': '1.2.3.4.5' });
    await rollWith(22);
    expect(text(scene, 'error')).to.equal('Location dice: needs only 2 dice.');
  });

  it('keeps the dice that it rolled among totals, and refuses a total too many', async () => {
    const { scene } = await sceneOf('', KEI, guards(2));
    const rolls = heard(scene, 'attack-roll') as { result: AttackResult }[];
    await press(scene, 'Dice & mods');
    await fill(scene, { totals: true, 'attack-dice': 900 });
    await press(scene, 'Roll', 'Correct', 'Roll', 'Correct');
    expect(rolls[0]!.result.dice).to.have.keys('defense', 'location', 'damage');
    expect(rolls[1]!.result.dice).to.eql(rolls[0]!.result.dice);
    await fill(scene, { 'damage-dice': '4 3' });
    await press(scene, 'Roll');
    expect(text(scene, 'error')).to.equal('Damage dice: needs only 1 total, one for each hit.');
  });

  it('keeps a bruise’s healing die, which has no field', async () => {
    const { scene } = await sceneOf(GEAR, ADA, guards(2));
    const rolls = heard(scene, 'attack-roll') as { result: AttackResult }[];
    await press(scene, 'Dice & mods', 'Fist 3');
    await fill(scene, { 'attack-dice': '6 2 2', 'defense-dice': '3 2' });
    await press(scene, 'Roll');
    for (let again = 0; again < 4; again++) await press(scene, 'Correct', 'Roll');
    expect(rolls[0]!.result.dice).to.have.property('healing');
    expect(rolls.map(({ result }) => result.dice)).to.eql(Array(5).fill(rolls[0]!.result.dice));
  });

  it('leaves the keyboard beside the dice', async () => {
    const { scene } = await sceneOf('', KEI, guards(2));
    await press(scene, 'Roll');
    button(scene, 'Correct').focus();
    await keys('Enter');
    expect(button(scene, 'Dice & mods').matches(':focus')).to.equal(true);
  });

  it('keeps its dice for another target', async () => {
    const { scene, tap, headline } = await sceneOf('', KEI, guards(2));
    await press(scene, 'Dice & mods');
    await fill(scene, { 'attack-dice': 22, 'defense-dice': 12, 'location-dice': 2, 'damage-dice': '2.3' });
    await press(scene, 'Roll', 'Correct');
    await tap('Guard 2');
    await press(scene, 'Roll');
    expect(headline()).to.equal('Guard 2: 5 wounds');
  });

  it('is not offered beside another change that was undone', async () => {
    const { scene } = await sceneOf('', KEI, guards(1));
    await press(scene, 'Roll');
    expect(text(scene, 'result')).to.include('Correct');
    await press(scene, 'Start fight', 'Undo');
    expect(text(scene, 'result')).to.include('Undone').and.not.include('Correct');
  });

  it('keeps the target of a mob', async () => {
    const { scene, tap, tiles, startInOrder } = await sceneOf('', guards(2), KEI, 'name="Oona" side="Party"');
    startInOrder();
    await drawn();
    await tap('Oona');
    await press(scene, 'Both attack & end turn', 'Undo');
    expect(tiles('target')).to.eql(['Oona']);
  });
});

describe('a maneuver’s chip', () => {
  it('stays on when it is tapped again on the next turn, until a weapon is tapped', async () => {
    const { scene, startInOrder } = await sceneOf(GEAR, ADA, guards(1));
    startInOrder();
    await drawn();
    await press(scene, 'Trip', 'Next', 'Next', 'Trip', 'Roll');
    expect(text(scene, 'result')).to.include('Ada’s trip');
    await press(scene, 'Staff 3');
    expect(button(scene, 'Trip').ariaPressed).to.equal('false');
  });

  it('goes off again for someone with no weapon to tap', async () => {
    const { scene } = await sceneOf(GEAR, 'name="Ada" side="Party"', guards(1));
    await press(scene, 'Trip', 'Lock', 'Lock');
    expect(button(scene, 'Lock').ariaPressed).to.equal('false');
  });

  it('says how to roll a pool with no dice left', async () => {
    const { scene, sum } = await sceneOf(GEAR, ADA, guards(1));
    await press(scene, 'Pin');
    expect(sum()).to.include('3 dice − 3 (pin) = 0 dice (the lower of two)');
  });
});

describe('a fighter with other house rules than the scene’s', () => {
  async function mixed() {
    const { scene, monitor } = await sceneOf('', KEI, guards(1), 'name="Boss" side="Guards" armor-wear="on"');
    monitor(0).apply({ type: 'edit', changes: { houseRules: { deathMargin: 2, stunSave: true } } });
    await drawn();
    return { scene, rules: () => scene.characters.map(({ houseRules }) => houseRules) };
  }

  it('is named, unless the page gives them that rule', async () => {
    const { scene } = await mixed();
    expect(text(scene, 'notice')).to.include(
      'Other house rules count for Kei: death margin 2, stun save on.',
    );
    await press(scene, 'Dismiss');
    expect(parts(scene, 'notice')).to.have.length(0);
  });

  for (const [answer, deathMargin, stunSave] of [
    ['Use them for everyone', 2, true],
    ['Use the scene’s', 0, false],
  ] as const) {
    it(`plays like the rest after “${answer}”`, async () => {
      const { scene, rules } = await mixed();
      await press(scene, answer);
      for (const each of rules()) expect(each).to.include({ deathMargin, stunSave });
      expect(rules()[2]).to.include({ armorWear: true });
      expect(parts(scene, 'notice')).to.have.length(0);
    });
  }
});

describe('what a scene says', () => {
  it('counts the bruises of a bullet that armor stops, in the result and in the recap', async () => {
    const { scene, headline } = await sceneOf(
      '',
      'name="Kei" side="Party" attacks="magnum 15" initiative="20"',
      'name="Guard" side="Guards" armor="light mesh" initiative="1"',
    );
    await press(scene, 'Start fight', 'Dice & mods');
    await fill(scene, { 'attack-dice': 22, 'defense-dice': 12, 'location-dice': 2, 'damage-dice': 7 });
    await press(scene, 'Roll');
    expect(headline()).to.equal('Guard: 7 bruises');
    await press(scene, 'Cast', 'End fight');
    expect(text(scene, 'recap')).to.include('Kei’s magnum hits Guard in the torso: 7 bruises.');
  });

  it('tells a change to everyone once', async () => {
    const { scene } = await sceneOf('', KEI, guards(2));
    await press(scene, 'House rules');
    await fill(scene, { 'stun-save': true });
    await press(scene, 'Log');
    expect(text(scene, 'result')).to.equal('Stun save set to on.');
    expect(text(scene, 'log')).to.include('House rules changed. Stun save set to on.').and.not.include('Kei');
  });

  it('asks for foes once the party is alone', async () => {
    const { scene, headline } = await sceneOf('', KEI, guards(2));
    await press(scene, 'Start fight', 'Cast', 'End fight', 'New fight with this party');
    expect(headline()).to.equal('A new fight.');
    expect(text(scene, 'attack')).to.include('Add foes under Cast.');
  });

  it('asks for totals once they are ticked', async () => {
    const { scene } = await sceneOf('', KEI, guards(1));
    await press(scene, 'Dice & mods');
    await fill(scene, { totals: true });
    expect(['attack-dice', 'location-dice'].map((name) => field(scene, name).placeholder)).to.eql([
      'total',
      '1d10',
    ]);
  });
});

describe('a scene on a phone', () => {
  const { innerWidth: width, innerHeight: height } = window;
  afterEach(() => setViewport({ width, height }));

  it('shows the sum once beside typed dice, when the chips leave it no room', async () => {
    await setViewport({ width: 390, height: 844 });
    const { scene } = await sceneOf(GEAR, ADA, guards(1));
    await press(scene, 'Dice & mods');
    expect(parts(scene, 'sum').map((sum) => sum.getBoundingClientRect().right < 390)).to.eql([true]);
  });

  it('shows the attack’s sum under two rows of chips', async () => {
    await setViewport({ width: 390, height: 844 });
    const armed =
      'name="Ada" side="Party" attacks="staff 3; 9mm pistol 3; 15mm sniper rifle 2; submachine gun 2"';
    const { scene } = await sceneOf(GEAR, armed, guards(1));
    const [setUp, chips, sum, aim] = ['.setup', '.chips', '.offer .sum', '.setup select'].map((each) =>
      visible(scene, each)[0]!.getBoundingClientRect(),
    );
    expect(chips!.height).to.be.above(48);
    expect(sum!.right).to.be.at.most(setUp!.right);
    // Firefox gives two edges that meet as slightly different fractions.
    expect(Math.round(sum!.top - chips!.bottom)).to.be.at.least(0);
    expect(Math.round(aim!.top - sum!.bottom)).to.be.at.least(0);
  });

  it('gives a long name two lines of its tile, and never cuts its number', async () => {
    await setViewport({ width: 390, height: 844 });
    const long = 'name="Vanderslootendonck Intercontinental 12"';
    const { scene } = await sceneOf('', 'name="Oona Reyes"', long, 'name="Dock thug" count="8"');
    const cut = visible(scene, '.tile .name span').filter((each) => each.scrollWidth > each.clientWidth);
    expect(cut.map((each) => each.textContent)).to.eql(['Vanderslootendonck ', 'Intercontinental']);
  });

  it('shows all the boxes of a sheet that is opened', async () => {
    await setViewport({ width: 390, height: 844 });
    const { scene } = await sceneOf('', KEI, guards(9));
    await press(scene, 'House rules', 'Sheet: Kei');
    const [monitor] = visible(scene, '.sheet > damage-monitor');
    expect(parts(monitor!, 'left-leg')[0]!.getBoundingClientRect().bottom).to.be.within(0, 844);
  });
});

describe('a scene with both rule sets in it', () => {
  for (const [own, other] of [
    ['Heavy Gear', 'Mekton Zeta'],
    ['Mekton Zeta', 'Heavy Gear'],
  ]) {
    it(`says why a ${own} fighter cannot attack one of the other rule set, and lets the rest fight`, async () => {
      const { scene, tap, tiles } = await sceneOf(
        '',
        `name="Kei" side="A" ruleset="${own}"`,
        `name="Thug" side="B" ruleset="${other}"`,
        `name="Rex" side="B" ruleset="${own}"`,
      );
      expect(tiles('target')).to.eql(['Rex']);
      await tap('Thug');
      expect(text(scene, 'attack')).to.include(
        `Kei plays by ${own} and Thug by ${other}, so they cannot fight each other.`,
      );
      await tap('Rex');
      await press(scene, 'Roll');
      expect(text(scene, 'result')).to.include('Rex');
    });
  }
});
