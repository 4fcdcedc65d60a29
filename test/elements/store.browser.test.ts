// The store writes. Getters and drawing do not.
import { expect } from '@open-wc/testing';
import '../../src/embed/index.js';
import { site } from '../../src/storage/site.js';
import { sceneOf, wound } from '../scene/combat-scene-page.js';
import { drawn, leave, show, showOne } from './page.js';
import { buttons, fill, press } from './user.js';

describe('a getter', () => {
  it('gives what a script has just set, and writes nothing', async () => {
    const host = await show(
      '<damage-monitor name="Jeff" body="4"><armor-picker></armor-picker></damage-monitor>',
    );
    const [jeff, picker] = [host.querySelector('damage-monitor')!, host.querySelector('armor-picker')!];
    jeff.apply(wound(1));
    const { revision } = site().log;
    jeff.setAttribute('body', '8');
    picker.setAttribute('armor', 'light helmet');
    expect(jeff.character).to.include({ body: 8 });
    expect([picker.armor[0]!.id, site().log.revision]).to.eql(['light-helmet', revision]);
    await drawn();
    expect(site().log.state(jeff.sheet.key)!.character).to.nested.include({
      body: 8,
      'armor[0].id': 'light-helmet',
    });
  });

  it('between two attributes does not take the first for an edit', async () => {
    const monitor = await showOne('damage-monitor', 'storage-key="jeff" name="Jeff"');
    monitor.apply(wound(1));
    monitor.setAttribute('name', 'Kei');
    expect(monitor.character.name).to.equal('Kei');
    monitor.setAttribute('storage-key', 'kei');
    await drawn();
    expect(site().log.state('sheet:jeff')!.character.name).to.equal('Jeff');
  });

  it('of a scene has a new rule for everyone at once', async () => {
    const { scene } = await sceneOf('', 'name="Kei"');
    scene.addCopies(scene.characters[0]!);
    const { revision } = site().log;
    scene.setAttribute('death-margin', '3');
    for (const character of scene.characters)
      expect(character).to.nested.include({ 'houseRules.deathMargin': 3 });
    expect([scene.characters.length, site().log.revision]).to.eql([2, revision]);
  });
});

it('elements that arrive together are drawn after they have all declared', async () => {
  const host = await show('');
  host.innerHTML = '<damage-monitor name="Guard"></damage-monitor>'.repeat(2);
  expect([...host.querySelectorAll('damage-monitor')].map(({ hasUpdated }) => hasUpdated)).to.eql([
    false,
    false,
  ]);
});

it('drawing a fight again writes nothing', async () => {
  const { scene, startInOrder, monitor } = await sceneOf('', 'name="Kei"', 'name="Guard" count="2"');
  startInOrder();
  await drawn();
  const { revision } = site().log;
  for (const element of [scene, monitor(0), monitor(1)]) element.requestUpdate();
  await press(scene, 'Cast');
  expect(site().log.revision).to.equal(revision);
});

describe('a fighter with `out`', () => {
  it('comes into a scene out of the fight, until the game master says otherwise', async () => {
    const cast = ['name="Kei"', 'name="Guard" out="Captured"'];
    const first = await sceneOf('name="Bar"', ...cast);
    expect(first.stamps('Guard')).to.equal('Captured');
    first.scene.setOut(first.id('Guard'), null);
    leave();
    expect((await sceneOf('name="Bar"', ...cast)).fighter('Guard').out).to.equal(null);
  });
});

describe('embed code that names added fighters', () => {
  it('does not put back those who were taken out since, but can bring them back', async () => {
    const first = await sceneOf('storage-key="bar"', 'name="Kei"');
    first.scene.addCopies({ name: 'Thug' }, 2);
    const thugs = ['Thug 1', 'Thug 2'].map((name) => `name="${name}" storage-key="${first.id(name)}"`);
    for (const name of ['Thug 1', 'Thug 2']) first.scene.removeFighter(first.id(name));
    leave();
    const { scene, names } = await sceneOf('storage-key="bar"', 'name="Kei"', ...thugs);
    expect(names()).to.eql(['Kei']);
    await press(scene, 'Cast', 'Bring back: Thug 2');
    expect([names(), buttons(scene).includes('Bring back: Thug 1')]).to.eql([['Kei', 'Thug 2'], true]);
  });
});

it('an unplayed fighter follows a house rule of the scene that is undone after a reload', async () => {
  const first = await sceneOf('name="Bar"', 'name="Kei"');
  await press(first.scene, 'House rules');
  await fill(first.scene, { 'stun-save': true });
  leave();
  const { scene, fighter } = await sceneOf('name="Bar"', 'name="Kei"', 'name="Oona"');
  expect(fighter('Oona').character).to.nested.include({ 'houseRules.stunSave': true });
  await press(scene, 'Undo');
  expect(fighter('Oona').character).to.nested.include({ 'houseRules.stunSave': false });
});
