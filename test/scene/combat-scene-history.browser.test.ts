import { expect } from '@open-wc/testing';
import { goTo } from '../storage/visit.js';
import { sceneOf, wound } from './combat-scene-page.js';
import { drawn, heard, leave, showOne } from '../elements/page.js';
import { buttons, fill, parts, press, text } from '../elements/user.js';

describe('a scene’s history', () => {
  it('redoes the last change that was undone, whoever it was on', async () => {
    const { scene, monitor, stamps } = await sceneOf('', 'name="Kei"', 'name="Guard"');
    monitor(0).apply(wound(6));
    await press(scene, 'Undo');
    monitor(1).apply(wound(6));
    await drawn();
    await press(scene, 'Undo', 'Redo');
    expect([stamps('Kei'), stamps('Guard'), scene.redo()]).to.eql(['', 'Dead', false]);
  });

  it('tells namesakes apart, as their tiles do', async () => {
    const { scene, id } = await sceneOf('', 'name="Thug" side="Party"', 'name="Thug" side="Foes"');
    scene.apply(id('Thug (2)'), wound(1));
    await press(scene, 'Log');
    expect(text(scene, 'log')).to.include('Thug (2): ');
  });

  it('takes back the same change from every Undo button, and says which', async () => {
    const { scene, monitor, names } = await sceneOf(
      '',
      'name="Kei" side="A"',
      'name="Guard" side="B"',
      '<called-shot-calc></called-shot-calc>',
    );
    monitor(1).apply(wound(2));
    scene.addCopies(monitor(1).character, 3);
    await drawn();
    await press(scene.querySelector('called-shot-calc')!, 'Undo');
    expect(names()).to.eql(['Kei', 'Guard']);
    expect(monitor(1).condition).to.nested.include({ 'locations.head.wounds': 2 });
    expect(text(scene, 'result')).to.equal('Undone Guard 1, Guard 2, Guard 3 joined.');
  });

  it('keeps in the log what happened to someone who has left', async () => {
    const { scene, id } = await sceneOf('', 'name="Kei"');
    scene.addCopies({ name: 'Guard' });
    scene.attack(
      id('Kei'),
      id('Guard 1'),
      { location: 'head' },
      { totals: { attack: 20, defense: 9, damage: 30 } },
    );
    await drawn();
    await press(scene, 'Cast', 'Remove: Guard 1', 'Log');
    expect(text(scene, 'log')).to.match(/Guard 1 left.*Guard 1: Kei’s kick hits by 11.*Dead/);
  });

  it('tells what a fighter went through in another scene apart from its own results', async () => {
    const kei = 'name="Kei" side="A" storage-key="kei"';
    const pier = await sceneOf('name="Pier 9"', kei, 'name="Guard" side="B"');
    pier.scene.apply(pier.id('Kei'), wound(2));
    leave();
    const { scene } = await sceneOf('name="Palace"', kei, 'name="Guard" side="B"');
    expect(text(scene, 'result')).to.equal('Each roll shows here.');
    await press(scene, 'Log');
    expect(text(scene, 'log')).to.match(/In “Pier 9”: Kei: .*2 wounds/);
    await press(scene, 'Undo');
    expect(text(scene, 'result')).to.match(/^Undone .*In “Pier 9”: Kei: .*2 wounds/);
  });

  it('offers the page’s values for all its fighters in one line, which is one Undo', async () => {
    const party = (kei: string, dex: string) => [
      `name="Kei" storage-key="kei" ${kei}`,
      `name="Dex" storage-key="dex" ${dex}`,
    ];
    const first = await sceneOf('name="Pier 9"', ...party('body="7"', 'side="Party"'));
    for (const name of ['Kei', 'Dex']) first.scene.apply(first.id(name), wound(1));
    leave();
    goTo('/next-week');
    const { scene } = await sceneOf('name="Palace"', ...party('body="12"', 'side="Traitor"'));
    const sheets = () => scene.characters.map((each) => [(each as { body: number }).body, each.side]);
    expect(text(scene, 'notice')).to.match(
      /^This page says: for Kei, BODY 7 → 12; for Dex, Side “Party” → “Traitor”\./,
    );
    await press(scene, 'Use these');
    expect([sheets(), parts(scene, 'notice')]).to.eql([
      [
        [12, ''],
        [6, 'Traitor'],
      ],
      [],
    ]);
    await press(scene, 'Undo', 'Keep mine');
    expect([sheets(), parts(scene, 'notice')]).to.eql([
      [
        [7, ''],
        [6, 'Party'],
      ],
      [],
    ]);
  });

  it('lets a script undo one monitor’s last change, and leave a later one to someone else', async () => {
    const { monitor, stamps } = await sceneOf('', 'name="Kei"', 'name="Guard"');
    for (const index of [0, 1]) monitor(index).apply(wound(6));
    monitor(0).undo();
    await drawn();
    expect([stamps('Kei'), stamps('Guard')]).to.eql(['', 'Dead']);
  });

  it('does not open with a hit that was marked on a fighter’s own page', async () => {
    (await showOne('damage-monitor', 'name="Kei" storage-key="kei"')).apply(wound(2));
    leave();
    const { scene } = await sceneOf('', 'name="Kei" storage-key="kei"');
    expect(text(scene, 'result')).to.equal('Each roll shows here.');
  });

  it('has one log, in order', async () => {
    const { scene, monitor } = await sceneOf('', 'name="Kei"', 'name="Oona"');
    monitor(1).apply(wound(1));
    monitor(0).apply(wound(2));
    monitor(1).apply(wound(3));
    await press(scene, 'Log');
    expect(text(scene, 'log')).to.match(/Oona: .*3 wounds.*Kei: .*2 wounds.*Oona: .*1 wound/);
  });

  it('has one fighter, and logs a change once, for two monitors that show one sheet', async () => {
    const kei = 'name="Kei" storage-key="kei"';
    const { scene, monitor, tiles } = await sceneOf('', kei, kei);
    monitor(0).apply(wound(1));
    monitor(0).apply(wound(2));
    await press(scene, 'Log', 'Undo');
    expect([tiles(), text(scene, 'log').match(/1 wound/g)]).to.eql([['Kei'], ['1 wound']]);
    expect(monitor(1).condition).to.nested.include({ 'locations.head.wounds': 1 });
  });

  it('goes on where it was when the scene is shown again, and fires nothing for that', async () => {
    const cast = ['name="Kei"', 'name="Guard" count="2"'];
    const first = await sceneOf('id="bar"', ...cast);
    first.scene.addCopies({ name: 'Dog' });
    first.startInOrder();
    first.scene.apply(first.id('Dog 1'), wound(6));
    first.scene.nextTurn();
    const { fighters, turn } = first.scene;
    leave();
    await drawn();
    const events = [heard(document, 'turn-change'), heard(document, 'scene-change')];
    const { scene, headline } = await sceneOf('id="bar"', ...cast);
    expect([scene.fighters, scene.turn, headline()]).to.eql([fighters, turn, 'Dog 1: 6 wounds, dead']);
    expect(events).to.eql([[], []]);
  });
});

describe('an import into a scene', () => {
  async function pasted(sheets: string, ...cast: string[]) {
    const page = await sceneOf('', ...cast);
    await press(page.scene, 'Share');
    await fill(page.scene, { pasted: sheets });
    return page;
  }

  it('says whom each of its two choices affects', async () => {
    const { scene } = await pasted('name: Kei\n---\nname: Rex', 'name="Kei"', 'name="Oona"');
    expect(text(scene))
      .to.include('“Make the scene the same” replaces Kei; adds Rex; removes Oona.')
      .and.include('“Add, or replace namesakes” replaces Kei; adds Rex.');
  });

  it('heads a large import briefly, and names everyone below', async () => {
    const thugs = [1, 2, 3, 4, 5, 6].map((number) => `name: Dock thug ${number}`);
    const { scene, headline } = await pasted(thugs.join('\n---\n'), 'name="Kei"', 'name="Oona"');
    await press(scene, 'Make the scene the same');
    expect(headline()).to.equal('The cast changed');
    expect(text(scene, 'result')).to.include('Kei, Oona left.').and.include('Dock thug 6 joined.');
  });

  it('adds newcomers and replaces namesakes as one change', async () => {
    const { scene, names, stamps } = await pasted(
      'name: Kei\ninjuries: head 6 wounds\n---\nname: Rex',
      'name="Kei"',
      'name="Oona"',
    );
    await press(scene, 'Add, or replace namesakes');
    expect([names(), stamps('Kei')]).to.eql([['Kei', 'Oona', 'Rex'], 'Dead']);
    await press(scene, 'Undo');
    expect([names(), stamps('Kei'), parts(scene, 'error')]).to.eql([['Kei', 'Oona'], '', []]);
  });

  it('leaves a readonly character alone', async () => {
    const { scene, monitor } = await pasted('name: Kei\nbody: 10', 'name="Kei" readonly');
    await press(scene, 'Add, or replace namesakes');
    expect(monitor(0).character).to.include({ body: 6 });
  });

  it('refuses a character of the other rule set', async () => {
    const { scene } = await pasted('name: Ada\nruleset: heavy-gear', 'name="Kei"');
    expect(text(scene, 'error')).to.include('Heavy Gear').and.include('Mekton');
    expect(buttons(scene)).not.to.include('Add, or replace namesakes');
  });
});
