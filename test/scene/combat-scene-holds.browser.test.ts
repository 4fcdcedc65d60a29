import { expect } from '@open-wc/testing';
import { GEAR, sceneOf } from './combat-scene-page.js';
import { drawn } from '../elements/page.js';
import { buttons, field, fill, press, text } from '../elements/user.js';

/** It is the Rover's turn, and Soren has locked his arm by `margin`. */
async function held(margin: number, rover = 'attacks="machete 2; fist 3" injuries="torso light wound"') {
  const page = await sceneOf(
    GEAR,
    'name="Soren" side="Party" attacks="fist 2"',
    `name="Rover" side="Rovers" ${rover}`,
    'name="Mira" side="Party"',
  );
  const { scene, id } = page;
  page.startInOrder();
  const totals = { attack: 2 + margin, defense: 2 };
  scene.attack(id('Soren'), id('Rover'), { maneuver: 'lock', location: 'left-arm' }, { totals });
  await drawn();
  await press(scene, 'Next');
  return page;
}

describe('someone who is held', () => {
  it('has breaking free readied, with its own dice and modifiers', async () => {
    const { scene, sum, tiles } = await held(5);
    await press(scene, 'Dice & mods');
    expect(sum()).to.equal(
      'Attack hand to hand, 3 dice, then − 1 (injuries) − 5 (hold) Defense strength, 2 dice',
    );
    expect(['attack-dice', 'defense-dice'].map((name) => field(scene, name).placeholder)).to.eql([
      '3d6',
      '2d6',
    ]);
    expect(tiles('target')).to.eql(['Soren']);
  });

  it('is shown the chance of it', async () => {
    const { scene } = await held(5, '');
    // In 36ths: one 6 (10) leaves 1 and beats a fumble (1), and two 6s (1) leave 2 and beat the same.
    expect(text(scene, 'verdict')).to.equal('Chance to break free 0.8%');
  });

  it('is told why it failed, and can correct its dice', async () => {
    const { scene, headline, stamps } = await held(5);
    await press(scene, 'Dice & mods');
    await fill(scene, { 'attack-dice': '6 6 6', 'defense-dice': '3 2' });
    await press(scene, 'Roll');
    expect(headline()).to.equal('Rover fails to break free.');
    expect(text(scene, 'result')).to.include('Still held, 2 against 3 (−5 for the hold, −1 for injuries).');
    for (const [dice, stamp] of [
      ['1 1', ''],
      ['3 2', 'Held'],
    ] as const) {
      await press(scene, 'Correct');
      expect(field(scene, 'attack-dice').value).to.equal('6 6 6');
      await fill(scene, { 'defense-dice': dice });
      await press(scene, 'Roll');
      expect(stamps('Rover')).to.equal(stamp);
    }
  });

  it('attacks instead by that button or by a tap on a target, and can go back', async () => {
    const { scene, sum, tap } = await held(5);
    await press(scene, 'Attack instead');
    expect(sum()).to.match(/^Attack 2 dice/);
    await press(scene, 'Break free');
    expect(buttons(scene)).not.to.include('Machete 2');
    await tap('Mira');
    await press(scene, 'Roll');
    expect(text(scene, 'result')).to.match(/Mira.*Rover’s machete/);
  });
});

describe('the log', () => {
  it('ties a fumble to its attack, and tells of an ended hold after the blow', async () => {
    const { scene, id } = await held(1);
    scene.attack(
      id('Rover'),
      id('Soren'),
      {},
      { totals: { attack: 9, damage: 99 }, dice: { defense: [1, 1] } },
    );
    await drawn();
    await press(scene, 'Log');
    expect(text(scene, 'log')).to.match(
      /Soren: The defense fumbles: Rover’s machete hits.*Dead\. Rover: No longer held\./,
    );
  });
});
