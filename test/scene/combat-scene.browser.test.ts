import { expect } from '@open-wc/testing';
import { RulesError } from '../../src/rules/errors.js';
import { GEAR, sceneOf, wound } from './combat-scene-page.js';
import { drawn, heard } from '../elements/page.js';
import { button, buttons, doubleTap, field, fill, keys, parts, press, text, type } from '../elements/user.js';

describe('a scene’s rules', () => {
  it('are handed down, unless a character has its own', async () => {
    const { monitor } = await sceneOf(`${GEAR} fumble="one"`, '', 'fumble="zero"', 'ruleset="mekton"');
    expect(monitor(0).character).to.nested.include({ ruleset: 'heavy-gear', 'houseRules.fumble': 'one' });
    expect(monitor(1).character).to.nested.include({ ruleset: 'heavy-gear', 'houseRules.fumble': 'zero' });
    expect([monitor(2).character.ruleset, text(monitor(2), 'error')]).to.eql(['mekton', '']);
  });

  it('reach everyone when they change, copies too, and leave injuries alone', async () => {
    const { scene, monitor } = await sceneOf('', 'name="Guard"');
    monitor(0).apply(wound(2));
    scene.addCopies(monitor(0).character);
    scene.setAttribute('bruises', 'off');
    await drawn();
    expect(scene.characters).to.have.length(2);
    for (const character of scene.characters)
      expect(character).to.nested.include({ 'houseRules.bruises': false });
    expect(monitor(0).condition).to.nested.include({ 'locations.head.wounds': 2 });
  });

  it('are set in mid-fight for everyone, as one change', async () => {
    const { scene, startInOrder } = await sceneOf('', 'name="Kei"', 'name="Guard" count="2"');
    startInOrder();
    await drawn();
    await press(scene, 'House rules');
    await fill(scene, { 'death-margin': 2, 'stun-save': true });
    expect(scene.characters).to.have.length(3);
    for (const { houseRules } of scene.characters)
      expect(houseRules).to.include({ deathMargin: 2, stunSave: true });
    await press(scene, 'Undo');
    for (const { houseRules } of scene.characters)
      expect(houseRules).to.include({ deathMargin: 2, stunSave: false });
    expect(scene.round).to.equal(1);
  });

  it('keep a refused value and its error from another panel', async () => {
    const { scene } = await sceneOf('', 'name="Kei"');
    await press(scene, 'House rules');
    await type(scene, 'death-margin', 'lots');
    await press(scene, 'Share');
    expect(text(scene, 'error')).to.match(/^Death margin/);
    await press(scene, 'House rules');
    expect(field(scene, 'death-margin').value).to.equal('lots');
  });

  it('stay with a monitor that is moved out, and so do its injuries', async () => {
    const { scene, monitor } = await sceneOf(GEAR, 'name="Ada"');
    const ada = monitor(0);
    ada.apply({ type: 'mark', kind: 'wound', severity: 'deep' });
    scene.after(ada);
    await drawn();
    expect(ada.condition).to.include({ deepWounds: 1 });
  });

  it('name a house rule that cannot be read', async () => {
    const { scene } = await sceneOf('death-margin="lots"', '');
    expect(text(scene, 'error')).to.include('death-margin="lots"');
  });
});

describe('a scene’s tiles', () => {
  it('show what matters about everyone as it changes, and the head keeps the score', async () => {
    const { scene, monitor, stamps, id } = await sceneOf(
      '',
      'name="Kei" side="Party" injuries="left leg 9 wounds"',
      'name="Oona" side="party" injuries="head 6 bruises"',
      'name="Guard" side="Guards" count="3"',
    );
    monitor(2).apply(wound(6));
    scene.setOut(id('Guard 2'), 'fled');
    await drawn();
    const all = ['Kei', 'Oona', 'Guard 1', 'Guard 2', 'Guard 3'].map(stamps);
    expect(all).to.eql(['L leg', 'Unconscious', 'Dead', 'Fled', '']);
    expect(text(scene, 'score')).to.equal('Mekton Zeta. Party 1 of 2 up, Guards 1 of 3.');
  });

  it('name a limb that is out of use, and put a cross on one that is lost', async () => {
    const { tile, stamps } = await sceneOf(
      '',
      'name="Kei" injuries="left leg 9 bruises"',
      'name="Oona" injuries="head 6 bruises; right arm 9 wounds"',
      'name="Bo" injuries="right arm 9 wounds; left arm 9 bruises"',
    );
    const seen = (name: string) => {
      const stamp = tile(name).querySelector<HTMLElement>('.limb')!;
      return [stamps(name), stamp.ariaLabel, getComputedStyle(stamp, '::before').content];
    };
    expect(['Kei', 'Oona', 'Bo'].map(seen)).to.eql([
      ['L leg', 'Left leg impaired', 'none'],
      ['Unconscious R arm', 'Right arm lost', '"×"'],
      ['2 limbs', 'Right arm lost, left arm impaired', 'none'],
    ]);
  });

  it('count heads where there are no sides', async () => {
    const { scene } = await sceneOf('', 'name="Kei"', 'name="Oona" injuries="head 6 bruises"');
    expect(text(scene, 'header')).to.include('1 of 2 standing');
  });

  it('show a Heavy Gear fighter who is killed outright as dead', async () => {
    const { scene, id, stamps, tile } = await sceneOf(GEAR, 'name="Ada"');
    scene.apply(id('Ada'), { type: 'hit', amount: 200, source: 'ballistic' });
    await drawn();
    expect(stamps('Ada')).to.equal('Dead');
    expect(tile('Ada').querySelector('.strip')!.ariaLabel).to.match(/^Dead/);
  });

  it('follow monitors that come and go, and attributes that change', async () => {
    const { scene, monitor, tiles, stamps } = await sceneOf('', 'name="Kei"');
    monitor(0).remove();
    scene.insertAdjacentHTML('beforeend', '<div><damage-monitor name="Oona"></damage-monitor></div>');
    await drawn();
    expect(tiles()).to.eql(['Oona']);
    monitor(0).setAttribute('injuries', 'head 6 wounds');
    await drawn();
    expect(stamps('Oona')).to.equal('Dead');
  });

  it('stand in for compact monitors, and leave the others on show', async () => {
    const { monitor } = await sceneOf(
      '',
      'name="Kei" count="2"',
      '<damage-monitor name="Oona"></damage-monitor>',
    );
    expect([0, 1, 2].map((index) => parts(monitor(index), 'card').length)).to.eql([0, 1, 0]);
  });

  it('keep the number of a long name in sight', async () => {
    const { tile } = await sceneOf('', 'name="Most Honourable Imperial Guardsman" count="12"');
    const last = tile('Most Honourable Imperial Guardsman 12');
    const [start, number] = last.querySelectorAll('.name > :last-child > span');
    expect(start!.scrollWidth).to.be.above(start!.clientWidth);
    expect(number!.getBoundingClientRect().right).to.be.at.most(last.getBoundingClientRect().right);
  });

  it('open a fighter’s sheet and armor, whose changes fire one event each', async () => {
    const { scene, fighter } = await sceneOf('', 'name="Kei"', 'name="Guard" count="2"');
    const changes = heard(scene, 'character-change');
    await press(scene, 'Sheet: Guard 2');
    const monitor = scene.shadowRoot!.querySelector('damage-monitor')!;
    await fill(monitor, { amount: 3 });
    await press(monitor, 'Hit');
    expect(fighter('Guard 2').character).to.nested.include({ 'marks.torso.bruises': 3 });
    expect(changes).to.have.length(1);
    expect(text(monitor.querySelector('armor-picker')!, 'header')).to.include('Guard 2');
    await press(monitor, 'Edit');
    await type(monitor, 'notes', 'Has the key');
    await press(scene, 'Close');
    expect(fighter('Guard 2').character.notes).to.equal('Has the key');
    expect(scene.shadowRoot!.activeElement!.textContent).to.include('Guard 2');
  });

  it('show a readonly fight, with its turn and last result, and no control', async () => {
    const { scene, id, monitor, startInOrder, tiles, headline } = await sceneOf(
      'readonly',
      '<damage-monitor name="Kei"></damage-monitor>',
      'name="Guard"',
    );
    startInOrder();
    scene.attack(
      id('Kei'),
      id('Guard'),
      { location: 'torso' },
      { totals: { attack: 20, defense: 10, damage: 4 } },
    );
    scene.nextTurn();
    await drawn();
    expect([text(scene, 'whose-turn'), tiles('turn'), headline()]).to.eql([
      'Guard’s turn',
      ['Guard'],
      'Guard: 4 bruises',
    ]);
    expect([buttons(scene), buttons(monitor(0))]).to.eql([[], []]);
  });
});

describe('a scene’s cast', () => {
  it('gains Guard 1 to Guard 5 in one step, unhurt and each with its own sheet', async () => {
    const { scene, monitor, names, stamps } = await sceneOf(
      '',
      'name="Guard" body="4" injuries="head 1 wound"',
    );
    await press(scene, 'Cast');
    await fill(scene, { copies: 5 });
    await press(scene, 'Add');
    expect(names()).to.eql(['Guard', 'Guard 1', 'Guard 2', 'Guard 3', 'Guard 4', 'Guard 5']);
    expect(scene.characters[1]).to.deep.include({ body: 4, marks: {} });
    monitor(2).apply(wound(5));
    await drawn();
    expect(['Guard 1', 'Guard 2', 'Guard 3'].map(stamps)).to.eql(['', 'Dead', '']);
    await press(scene, 'Undo', 'Undo');
    expect([names(), scene.querySelectorAll('damage-monitor').length]).to.eql([['Guard'], 1]);
    await press(scene, 'Redo', 'Redo');
    expect(stamps('Guard 2')).to.equal('Dead');
  });

  it('copies whoever is shown once the chosen one has left, and uses no number again', async () => {
    const { scene, names } = await sceneOf('', 'name="Guard" body="9"');
    scene.addCopies(scene.characters[0]!, 3);
    await press(scene, 'Cast');
    await fill(scene, { original: 'Guard 3' });
    await press(scene, 'Remove: Guard 3');
    expect(field(scene, 'original').querySelector('option:checked')!.textContent).to.equal('Guard 2');
    await press(scene, 'Add');
    expect(names()).to.eql(['Guard', 'Guard 1', 'Guard 2', 'Guard 4']);
    expect(scene.characters.at(-1)).to.include({ body: 9 });
  });

  it('gives one named newcomer no number', async () => {
    const { scene } = await sceneOf('', 'name="Guard" body="9"');
    await press(scene, 'Cast');
    await fill(scene, { original: 'New character', side: 'Dogs' });
    await type(scene, 'name', 'Rex');
    await keys('Enter');
    expect(scene.characters.at(-1)).to.include({ name: 'Rex', side: 'Dogs', body: 6 });
  });

  for (const by of ['mouse', 'touch'] as const) {
    it(`loses one fighter to a double tap by ${by}`, async () => {
      const { scene, names } = await sceneOf('', 'name="Guard"');
      scene.addCopies(scene.characters[0]!, 3);
      await press(scene, 'Cast');
      await doubleTap(button(scene, 'Remove: Guard 1'), by);
      expect(names()).to.eql(['Guard', 'Guard 2', 'Guard 3']);
    });
  }

  it('takes out someone whom the page names, and brings them back with their wounds', async () => {
    const { scene, monitor, names, stamps } = await sceneOf('', 'name="Kei"', 'name="Oona"');
    monitor(0).apply(wound(6));
    await press(scene, 'Cast', 'Remove: Kei');
    expect(names()).to.eql(['Oona']);
    await press(scene, 'Bring back: Kei');
    expect([names(), stamps('Kei')]).to.eql([['Kei', 'Oona'], 'Dead']);
  });

  it('refuses a number of copies that it cannot make', async () => {
    const { scene, names } = await sceneOf('', 'name="Guard"');
    await press(scene, 'Cast');
    await fill(scene, { copies: 0 });
    await press(scene, 'Add');
    expect(text(scene, 'error')).to.match(/^Copies: .*from 1/);
    expect(names()).to.eql(['Guard']);
  });
});

describe('a scene’s members', () => {
  it('give each fighter as plain JSON, in turn order', async () => {
    const { scene, id } = await sceneOf('', 'name="Kei" side="Party" armor="light mesh"', 'name="Guard"');
    expect([scene.round, scene.turn]).to.eql([0, null]);
    scene.startFight({ initiative: { [id('Kei')]: 3, [id('Guard')]: 9 } });
    scene.setOut(id('Kei'), 'captured');
    const [kei, guard] = scene.characters;
    const fresh = { tags: [], waiting: false, reserve: false };
    expect(scene.fighters).to.eql([
      { id: scene.turn, name: 'Guard', side: '', initiative: 9, out: null, ...fresh, character: guard },
      { id: id('Kei'), name: 'Kei', side: 'Party', initiative: 3, out: 'captured', ...fresh, character: kei },
    ]);
    expect(JSON.stringify(kei)).not.to.include('uid');
  });

  it('refuse an unknown fighter or fate, and change nothing', async () => {
    const { scene, id } = await sceneOf('', 'name="Kei"');
    expect(() => scene.setOut('nobody', 'fled')).to.throw(RulesError);
    expect(() => scene.setOut(id('Kei'), 'asleep' as 'fled')).to.throw(RulesError);
    expect(() => scene.setInitiative(id('Kei'), NaN)).to.throw(RulesError);
    expect(scene.undo()).to.equal(false);
  });

  it('fire a monitor’s events once for every fighter, at once', async () => {
    const { scene, id } = await sceneOf('', 'name="Guard" count="2"');
    const [changes, statuses] = [heard(scene, 'character-change'), heard(scene, 'status-change')];
    scene.addCopies(scene.characters[0]!);
    for (const name of ['Guard 1', 'Guard 2', 'Guard 3']) scene.apply(id(name), wound(6));
    expect([changes.length, statuses.length]).to.eql([3, 3]);
  });

  it('fire scene-change when anyone joins, leaves or is put out, and for nothing else', async () => {
    const changes = heard(document, 'scene-change');
    const { scene, id, monitor } = await sceneOf('', 'name="Kei"', 'name="Oona"');
    scene.apply(id('Kei'), wound(1));
    scene.startFight();
    expect(changes).to.eql([]);
    scene.setOut(id('Kei'), 'fled');
    expect(changes).to.eql([{ fighters: scene.fighters }]);
    scene.addCopies(scene.characters[0]!);
    scene.removeFighter(id('Kei 1'));
    scene.undo();
    monitor(1).remove();
    await drawn();
    expect(changes).to.have.length(5);
    expect(changes.at(-1)).to.eql({ fighters: scene.fighters });
  });
});
