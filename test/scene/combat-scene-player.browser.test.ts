// A player's screen, on their turn and off it.
import { expect } from '@open-wc/testing';
import { drawn, heard } from '../elements/page.js';
import { button, buttons, fill, press, text, visible, wordsIn } from '../elements/user.js';
import { GEAR, sceneOf } from './combat-scene-page.js';

const GUARDS = 'name="Guard" side="Guards" count="2" body="20" attacks="tonfa 11" defense="40"';
const KEI = 'name="Kei" side="Party" body="20" attacks="punch 1"';
const OONA = 'name="Oona" side="Party" body="20"';

/** Kei's phone. The guards act first, then Kei, then Oona. */
async function phone() {
  const page = await sceneOf('', GUARDS, KEI, OONA);
  const { scene, id } = page;
  scene.playing = id('Kei');
  page.startInOrder();
  await drawn();
  async function strike(by: string, on: string, damage: number) {
    const totals = { attack: damage ? 20 : 5, defense: 10, damage };
    scene.attack(id(by), id(on), { location: 'torso' }, { totals });
    await drawn();
  }
  async function next() {
    scene.nextTurn();
    await drawn();
  }
  const lastAttack = () => visible(scene, '.last-attack').map(wordsIn).join();
  return { ...page, strike, next, lastAttack, rolls: heard(scene, 'attack-roll') };
}

describe('a player, on someone else’s turn', () => {
  it('has nothing lit, and no tap that attacks, when they have just been struck', async () => {
    const { scene, strike, tap, rolls } = await phone();
    await strike('Guard 1', 'Kei', 3);
    expect([buttons(scene).includes('Roll'), visible(scene, 'button.main')]).to.eql([false, []]);
    expect(button(scene, 'Aim').ariaDisabled).to.equal('true');
    await tap('Guard 1');
    await press(scene, 'Attack out of turn');
    expect([rolls.length, visible(scene, 'button.main')]).to.eql([1, []]);
  });

  it('keeps the last attack on them in view until their turn', async () => {
    const { scene, strike, next, lastAttack, headline } = await phone();
    expect(lastAttack()).to.equal('');
    await strike('Guard 1', 'Kei', 0);
    expect(lastAttack()).to.match(/^Last attack on you Miss Guard 1’s tonfa.*5 against 10/);
    await strike('Guard 1', 'Kei', 3);
    await next();
    await strike('Guard 2', 'Oona', 2);
    expect(headline()).to.equal('Oona: 2 bruises');
    expect(lastAttack()).to.match(/^Last attack on you 3 bruises Guard 1’s tonfa.*20 against 10/);
    await next();
    expect([text(scene, 'whose-turn'), lastAttack()]).to.eql(['Your turn', '']);
    await next();
    expect(lastAttack()).to.equal('');
  });

  it('is not left with an attack that has been taken back', async () => {
    const { scene, strike, lastAttack } = await phone();
    await strike('Guard 1', 'Kei', 3);
    await press(scene, 'Undo');
    expect(lastAttack()).to.equal('');
  });

  it('attacks by a named button, which folds away again, and the log says that it was out of turn', async () => {
    const { scene, rolls, next } = await phone();
    await press(scene, 'Attack out of turn', 'Roll', 'Log');
    expect([rolls.length, visible(scene, '.roll')]).to.eql([1, []]);
    expect(text(scene, 'log')).to.match(/Kei acts out of turn\./);

    await press(scene, 'Undo', 'Attack out of turn');
    await next();
    expect(visible(scene, '.roll')).to.eql([]);
    await next();
    await press(scene, 'Roll');
    expect(
      visible(scene, '[part=log] li').filter((line) => /out of turn/.test(wordsIn(line))),
    ).to.have.length(1);
  });

  it('corrects such an attack, which is still out of turn', async () => {
    const { scene, headline } = await phone();
    await press(scene, 'Attack out of turn', 'Roll', 'Correct');
    await fill(scene, { 'attack-dice': '99', 'defense-dice': '11' });
    await press(scene, 'Roll', 'Log');
    expect(headline()).to.match(/^Guard 1: /);
    expect(wordsIn(visible(scene, '[part=log] li')[0]!)).to.match(/99 against 11.*Kei acts out of turn/);
  });

  it('has a try at breaking free noted too', async () => {
    const { scene, id, startInOrder } = await sceneOf(
      GEAR,
      'name="Rover" side="Rovers"',
      'name="Ada" side="Party"',
    );
    scene.playing = id('Ada');
    startInOrder();
    const pin = { maneuver: 'pin', location: 'right-arm' } as const;
    scene.attack(id('Rover'), id('Ada'), pin, { totals: { attack: 6, defense: 2 } });
    await drawn();
    await press(scene, 'Attack out of turn', 'Roll', 'Log');
    expect(wordsIn(visible(scene, '[part=log] li')[0]!)).to.match(/(free|held).*Ada acts out of turn/i);
  });
});

describe('a second Roll in one turn', () => {
  for (const screen of ['a player’s', 'the game master’s'])
    it(`reads Attack again on ${screen} screen, until the next round`, async () => {
      const { scene, id, startInOrder } = await sceneOf('', KEI, GUARDS);
      if (screen === 'a player’s') scene.playing = id('Kei');
      startInOrder();
      await drawn();
      const rolls = heard(scene, 'attack-roll');
      await press(scene, 'Aim', 'Roll', 'Attack again');
      expect([rolls.length, visible(scene, 'button.main').map(wordsIn)]).to.eql([2, ['Next']]);
      for (let turns = 0; turns < 3; turns++) scene.nextTurn();
      await drawn();
      expect(visible(scene, 'button.main').map(wordsIn)).to.eql(['Roll']);
    });

  it('reads so in the scene’s calculator', async () => {
    const { scene, startInOrder } = await sceneOf('', KEI, GUARDS, '<called-shot-calc></called-shot-calc>');
    const calculator = scene.querySelector('called-shot-calc')!;
    startInOrder();
    await drawn();
    const rolls = heard(scene, 'attack-roll');
    await press(calculator, 'Roll', 'Attack again');
    expect(rolls).to.have.length(2);
  });
});
