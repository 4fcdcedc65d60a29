import { expect } from '@open-wc/testing';
import type { CombatScene } from '../../src/embed/index.js';
import { drawn, heard, leave } from '../elements/page.js';
import { press, text } from '../elements/user.js';
import { sceneOf, wound } from './combat-scene-page.js';

const CAST = ['name="Kei" side="Party" attacks="club 12"', 'name="Thug"', 'name="Thug" body="9"'];

async function visit(attributes = '', cast = CAST) {
  leave();
  await drawn();
  return sceneOf(`id="bar" ${attributes}`, ...cast);
}

/** A fight with a newcomer, a tag and a wound, in which the second namesake comes first. */
async function play(scene: CombatScene) {
  const [kei, first, second] = scene.fighters.map(({ id }) => id) as [string, string, string];
  scene.addCopies({ name: 'Guard' });
  const guard = scene.fighters.at(-1)!.id;
  scene.startFight({ initiative: { [second]: 20, [kei]: 15, [guard]: 10, [first]: 5 } });
  scene.apply(second, wound(1));
  scene.apply(guard, wound(2));
  scene.tag(kei, { name: 'half-cover' });
  scene.nextTurn();
  await drawn();
  return fightIn(scene);
}

const fightIn = ({ round, turn, fighters, characters }: CombatScene) => ({
  round,
  characters,
  fighters: fighters.map(({ id, ...fighter }) => ({ ...fighter, hasTurn: id === turn })),
});

describe('a played scene whose `storage` changes', () => {
  it('saves its fight, with its log and Undo, and fires nothing', async () => {
    const { scene } = await visit('storage="off"');
    const played = await play(scene);
    const events = ['turn-change', 'scene-change', 'character-change'] as const;
    const fired = events.map((name) => heard(scene, name));
    scene.removeAttribute('storage');
    expect(fightIn(scene)).to.eql(played);
    await drawn();
    expect([fightIn(scene), fired.flat()]).to.eql([played, []]);

    const later = await visit();
    expect([fightIn(later.scene), text(later.scene, 'notice')]).to.eql([played, '']);
    await press(later.scene, 'Undo', 'Log');
    expect([later.tiles('turn'), later.tags('Kei').length]).to.eql([['Thug (2)'], 1]);
    expect(text(later.scene, 'log')).to.include('2 wounds');
  });

  it('takes the place of a saved fight, which one Undo brings back', async () => {
    const first = await visit();
    first.scene.addCopies({ name: 'Bouncer' });
    first.startInOrder();
    first.scene.apply(first.id('Kei'), wound(3));
    const saved = fightIn(first.scene);

    const { scene } = await visit('storage="off"');
    const played = await play(scene);
    scene.storage = true;
    await drawn();
    expect(fightIn(scene)).to.eql(played);
    const later = await visit();
    expect(fightIn(later.scene)).to.eql(played);
    later.scene.undo();
    expect(fightIn(later.scene)).to.eql(saved);
  });

  it('plays on when saving is turned off, and saves what was played meanwhile when it is back on', async () => {
    const { scene } = await visit();
    const played = await play(scene);
    scene.storage = false;
    await drawn();
    expect(fightIn(scene)).to.eql(played);
    scene.nextTurn();
    const further = fightIn(scene);
    scene.storage = true;
    await drawn();
    expect(fightIn((await visit()).scene)).to.eql(further);
  });

  it('leaves a saved fighter as they are, if nothing has been played on them', async () => {
    const cast = ['name="Kei" storage-key="kei"', 'name="Thug"'];
    const first = await visit('', cast);
    first.scene.apply('kei', wound(3));
    const [kei] = first.scene.characters;
    const { scene, id } = await visit('storage="off"', cast);
    scene.apply(id('Thug'), wound(1));
    const [, thug] = scene.characters;
    scene.storage = true;
    await drawn();
    expect(scene.characters).to.eql([kei, thug]);
  });

  it('saves nothing of a fighter who has `storage="off"` of their own', async () => {
    const cast = [CAST[0]!, CAST[1]!, 'name="Ghost" storage="off"'];
    const { scene } = await visit('storage="off"', cast);
    const played = await play(scene);
    scene.storage = true;
    await drawn();
    expect(fightIn(scene)).to.eql(played);
    const later = await visit('', cast);
    expect(later.scene.round).to.equal(1);
    expect(later.fighter('Ghost').character).to.not.have.nested.property('marks.head.wounds', 1);
  });

  it('takes a value that is set at the same time', async () => {
    const { scene, monitor, fighter } = await visit('storage="off"');
    await play(scene);
    scene.storage = true;
    monitor(0).body = 8;
    await drawn();
    expect(scene.round).to.equal(1);
    expect(fighter('Kei').character).to.include({ body: 8 });
  });
});
