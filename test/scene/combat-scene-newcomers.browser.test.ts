// Those whom the game master adds under Cast.
import { expect } from '@open-wc/testing';
import { sceneOf } from './combat-scene-page.js';
import { drawn } from '../elements/page.js';
import { field, fill, press, text } from '../elements/user.js';

const CAST = ['name="Kei" side="Party"', 'name="Thug" side="Thugs"'];

describe('a newcomer', () => {
  it('leaves the readied target as it was, whatever their initiative', async () => {
    const { scene, id, tiles, order } = await sceneOf('', ...CAST);
    // Any roll beats the Thug's total.
    scene.startFight({ initiative: { [id('Kei')]: 30, [id('Thug')]: 1 } });
    await drawn();
    await press(scene, 'Cast', 'Add');
    expect([order(), tiles('target')]).to.eql([['Kei', 'Thug 1', 'Thug'], ['Thug']]);
  });

  it('with a name is added once for two presses, and leaves no side behind', async () => {
    const { scene, names } = await sceneOf('', ...CAST);
    await press(scene, 'Cast');
    await fill(scene, { name: 'Boss Kray', side: 'Bosses' });
    await press(scene, 'Add', 'Add');
    expect([names(), field(scene, 'side').value]).to.eql([['Kei', 'Thug', 'Boss Kray'], '']);
    await fill(scene, { copies: 1 });
    await press(scene, 'Add');
    expect(scene.characters.at(-1)).to.include({ name: 'Boss Kray 1', side: 'Bosses' });
  });

  it('is named as lost before a new fight clears them', async () => {
    const { scene, startInOrder } = await sceneOf('', ...CAST);
    await press(scene, 'Cast', 'Add');
    startInOrder();
    scene.endFight();
    await drawn();
    expect(text(scene, 'aftermath')).to.match(/Gone for good[^.]*: Thug 1\./);
  });
});
