import { expect } from '@open-wc/testing';
import { sceneOf, wound } from './combat-scene-page.js';

describe('a scene that is forgotten', () => {
  it('starts anew, but for a fighter with a storage-key, and comes back with one Undo', async () => {
    const { scene, id } = await sceneOf('id="bar"', 'name="Kei" storage-key="kei"', 'name="Thug"');
    const standing = () => [
      scene.round,
      ...scene.characters.map((each) => ('marks' in each && each.marks.head?.wounds) || 0),
    ];
    expect(scene.forget()).to.equal(false);
    scene.startFight();
    for (const name of ['Kei', 'Thug']) scene.apply(id(name), wound(1));
    expect([scene.forget(), standing()]).to.eql([true, [0, 1, 0]]);
    expect([scene.undo(), standing()]).to.eql([true, [1, 1, 1]]);
  });
});
