import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { inRow, sceneOf, wound } from './combat-scene-page.js';
import { drawn, heard } from '../elements/page.js';
import { announced, button, buttons, click, doubleTap, fill, keys, press, text } from '../elements/user.js';

const THREE = ['name="Kei" side="Party"', 'name="Oona" side="Party"', 'name="Guard" side="Guards"'];

describe('turns in a scene', () => {
  it('go in the order of initiative that was typed, with the rest rolled', async () => {
    const { scene, tiles, order, fighter } = await sceneOf('', ...THREE);
    await press(scene, 'Cast');
    for (const [name, total] of Object.entries({ Guard: '40', Kei: '1' })) {
      await click(inRow(scene, name, 'input')[0]!);
      await sendKeys({ type: total });
    }
    await press(scene, 'Start fight');
    expect([order(), tiles('turn')]).to.eql([['Guard', 'Oona', 'Kei'], ['Guard']]);
    // REF 6 and a d10.
    expect(fighter('Oona').initiative).to.be.within(7, 16);
  });

  it('mark who has acted, pass over the fallen and start a new round', async () => {
    const { scene, tiles, id, startInOrder } = await sceneOf('', ...THREE);
    startInOrder();
    scene.apply(id('Oona'), wound(6));
    await drawn();
    await press(scene, 'Next');
    expect([tiles('acted'), tiles('turn'), announced(scene)]).to.eql([['Kei'], ['Guard'], 'Guard’s turn.']);
    await press(scene, 'Next');
    expect([tiles('acted'), tiles('turn')]).to.eql([[], ['Kei']]);
    expect(text(scene, 'score')).to.equal('Round 2. Party 1 of 2 up, Guards 1 of 1.');
  });

  it('move once for a double tap on Next', async () => {
    const { scene, tiles, startInOrder } = await sceneOf('', ...THREE);
    startInOrder();
    await drawn();
    await doubleTap(button(scene, 'Next'), 'touch');
    expect([tiles('turn'), text(scene, 'result')]).to.eql([['Oona'], 'The fight begins.']);
  });

  it('fire turn-change for each move, an undone one too, and for nothing else', async () => {
    const { scene, id, startInOrder } = await sceneOf('', ...THREE);
    const turns = heard(scene, 'turn-change');
    const [kei, oona] = [id('Kei'), id('Oona')];
    startInOrder();
    scene.attack(kei, id('Guard'));
    scene.nextTurn();
    scene.undo();
    scene.removeFighter(kei);
    scene.endFight();
    expect(turns).to.eql([
      ...[kei, oona, kei, oona].map((turn) => ({ round: 1, turn })),
      { round: 0, turn: null },
    ]);
  });

  it('leave out someone who is captured from their sheet', async () => {
    const { scene, tiles, stamps, startInOrder } = await sceneOf('', ...THREE);
    startInOrder();
    await press(scene, 'Sheet: Oona');
    await fill(scene, { out: 'Captured' });
    await press(scene, 'Next');
    expect([stamps('Oona'), tiles('turn')]).to.eql(['Captured', ['Guard']]);
  });

  it('stay where they are when someone acts out of turn', async () => {
    const { scene, tiles, startInOrder } = await sceneOf('', ...THREE);
    startInOrder();
    await drawn();
    await fill(scene, { attacker: 'Guard' });
    await press(scene, 'Roll');
    expect(text(scene, 'result')).to.include('Guard’s kick');
    expect([tiles('turn'), tiles('acted')]).to.eql([['Kei'], []]);
    await press(scene, 'Next', 'Roll');
    expect(text(scene, 'result')).to.include('Oona’s kick');
  });
});

describe('Next', () => {
  it('says whose turn it ends, and logs a turn that it skips', async () => {
    const { scene, startInOrder } = await sceneOf(
      '',
      'name="Guard" side="Guards" count="3" attacks="punch 1"',
      'name="Mira" side="Party" hits="head 60; torso 60"',
      'name="Rin" side="Party"',
    );
    const says = () => button(scene, 'Next').nextElementSibling!.textContent;
    startInOrder();
    await drawn();
    await press(scene, 'All 3 attack & end turn');
    expect(says()).to.equal('skips Mira’s turn');
    await press(scene, 'Next', 'Roll');
    expect(says()).to.equal('ends Rin’s turn');
    await press(scene, 'Next', 'Log');
    expect(text(scene, 'log').match(/\S+ turn passed with nothing done\. \S+/g)).to.eql([
      'Mira’s turn passed with nothing done. Rin’s',
    ]);
  });
});

describe('Start fight', () => {
  it('waits for an initiative that cannot be read, in sight or not', async () => {
    const { scene, fighter } = await sceneOf('', ...THREE);
    await press(scene, 'Cast');
    await click(inRow(scene, 'Kei', 'input')[0]!);
    await sendKeys({ type: 'l1' });
    await press(scene, 'Start fight', 'Cast', 'Start fight');
    expect(scene.round).to.equal(0);
    expect(text(scene, 'error')).to.include('The initiative of Kei cannot be read.');
    await press(scene, 'Cast');
    await click(inRow(scene, 'Kei', 'input')[0]!);
    await keys('End', 'Backspace', 'Backspace', '4', '1');
    await press(scene, 'Start fight');
    expect([scene.round, fighter('Kei').initiative]).to.eql([1, 41]);
  });
});

describe('someone who surrenders on their own turn', () => {
  async function surrendered(...more: string[]) {
    const page = await sceneOf('', THREE[2]!, THREE[0]!, ...more);
    page.startInOrder();
    await drawn();
    await page.tap('Kei');
    await press(page.scene, 'Sheet: Guard');
    await fill(page.scene, { out: 'Surrendered' });
    return page;
  }

  it('is not readied to attack', async () => {
    const { scene, tiles } = await surrendered('name="Dog" side="Guards"');
    expect([tiles('target'), button(scene, 'Roll').ariaDisabled]).to.eql([[], 'true']);
    expect(text(scene, 'attack')).to.include('Guard is out of the fight (surrendered).');
    expect(buttons(scene)).not.to.include('End fight');
  });

  it('has End fight offered if they were the last, with or without a target', async () => {
    const { scene, tap } = await surrendered();
    expect(buttons(scene)).to.include('End fight');
    await tap('Kei');
    await press(scene, 'End fight');
    expect(scene.round).to.equal(0);
  });
});

describe('the fallen', () => {
  it('can only be captured, and the dead not even that', async () => {
    const { scene, id } = await sceneOf('', ...THREE);
    scene.apply(id('Oona'), { ...wound(6), kind: 'bruise' });
    scene.apply(id('Guard'), wound(6));
    await press(scene, 'Cast');
    const offered = (name: string) =>
      inRow(scene, name, 'select').flatMap((select) =>
        [...select.querySelectorAll('option')].map(({ text }) => text),
      );
    expect(['Kei', 'Oona', 'Guard'].map(offered)).to.eql([
      ['In the fight', 'Captured', 'Fled', 'Surrendered'],
      ['In the fight', 'Captured'],
      [],
    ]);
  });
});

describe('a mob', () => {
  // The guards cannot miss, short of a long run of tens.
  const GUARDS = 'name="Guard" side="Guards" count="4" attacks="punch 99"';

  it('attacks at once, with a line each, has then acted, and is one Undo', async () => {
    const { scene, tiles, startInOrder } = await sceneOf(
      '',
      GUARDS,
      'name="Kei" side="Party" hits="head 60; torso 60"',
    );
    startInOrder();
    scene.nextTurn();
    await drawn();
    const before = scene.characters;
    const rolls = heard(scene, 'attack-roll');
    await press(scene, 'All 3 attack & end turn');
    expect(text(scene, 'result').match(/Guard \d/g)).to.eql(['Guard 2', 'Guard 3', 'Guard 4']);
    expect([rolls.length, tiles('acted').length, tiles('turn')]).to.eql([3, 4, ['Kei']]);
    await press(scene, 'Undo');
    expect([scene.characters, tiles('turn')]).to.eql([before, ['Guard 2']]);
  });
});
