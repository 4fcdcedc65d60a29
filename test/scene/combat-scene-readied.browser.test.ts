// What is readied in a scene, and making a roll again.
import { expect } from '@open-wc/testing';
import { GEAR, sceneOf, wound } from './combat-scene-page.js';
import { drawn, leave } from '../elements/page.js';
import { button, buttons, click, field, fill, keys, parts, press, text, visible } from '../elements/user.js';

const KEI = 'name="Kei" side="Party" attacks="combat pistol 13; punch 14"';
const OONA = 'name="Oona" side="Party" attacks="punch 14"';
const GUARDS = 'name="Guard" side="Guards" count="2" attacks="tonfa 11" defense="9"';

async function fighting(...cast: string[]) {
  const page = await sceneOf('id="bar"', ...cast);
  if (!page.scene.round) page.startInOrder();
  await drawn();
  return page;
}

const killChance = (scene: Element) => parseFloat(/Kill <?([\d.]+)%/.exec(text(scene, 'verdict'))![1]!);

describe('Take them alive', () => {
  it('readies nothing that is likely to kill someone with five head Wounds', async () => {
    const { scene, id, tap } = await fighting(KEI, GUARDS);
    scene.apply(id('Guard 1'), wound(5));
    await tap('Guard 1');
    await press(scene, 'Odds', /^Take them alive/);
    expect(button(scene, /^Take them alive/).ariaPressed).to.equal('true');
    expect(field(scene, 'location').value).not.to.equal('head');
    expect(killChance(scene)).to.be.below(5);
  });

  it('calls its shot only against the foe that it was worked out for', async () => {
    const { scene, tap } = await fighting(OONA, GUARDS);
    await press(scene, 'Odds', /^Take them alive/);
    const called = field(scene, 'location').value;
    expect(called).not.to.equal('');
    await tap('Guard 2');
    expect(field(scene, 'location').value).to.equal('');
    await tap('Guard 1');
    expect(field(scene, 'location').value).to.equal(called);
  });

  it('goes dark when Next reaches someone whose Roll would fire a pistol', async () => {
    const { scene } = await fighting(OONA, KEI, GUARDS);
    await press(scene, 'Odds', /^Take them alive/);
    expect(button(scene, /^Take them alive/).ariaPressed).to.equal('true');
    await press(scene, 'Next');
    expect([/^Take them alive/, 'Combat pistol 13'].map((name) => button(scene, name).ariaPressed)).to.eql([
      'false',
      'true',
    ]);
  });
});

describe('what is readied', () => {
  it('survives a reload, and is left alone by another scene', async () => {
    const first = await fighting(KEI, GUARDS);
    await first.tap('Guard 2');
    await press(first.scene, 'Punch 14', 'Dice & mods', 'Situations', /^Blinded/);
    await fill(first.scene, { location: 'head' });
    const readied = [first.sum(), first.tiles('target'), text(first.scene, 'verdict')];
    leave();
    const other = await sceneOf('id="docks"', KEI, GUARDS);
    expect(button(other.scene, 'Combat pistol 13').ariaPressed).to.equal('true');
    leave();
    const { scene, sum, tiles } = await fighting(KEI, GUARDS);
    expect([sum(), tiles('target'), text(scene, 'verdict')]).to.eql(readied);
    expect(sum()).to.include('blinded');
  });

  it('is not kept by a scene that saves nothing', async () => {
    const { scene } = await sceneOf('storage="off"', KEI, GUARDS);
    await press(scene, 'Punch 14');
    expect(sessionStorage.length).to.equal(0);
  });
});

describe('Correct', () => {
  const DICE = { 'attack-dice': 9, 'defense-dice': 2, 'location-dice': 2, 'damage-dice': 2 };
  const typed = (scene: Element) => Object.keys(DICE).map((name) => Number(field(scene, name).value));

  async function punched() {
    const page = await fighting(KEI, GUARDS);
    await page.tap('Guard 2');
    await press(page.scene, 'Punch 14', 'Dice & mods');
    await fill(page.scene, DICE);
    await press(page.scene, 'Roll', 'Combat pistol 13', 'Dice & mods', 'Next');
    return page;
  }

  it('works after Next and a reload, with the weapon, the target and the dice', async () => {
    await punched();
    leave();
    sessionStorage.clear();
    const { scene, tiles, headline } = await fighting(KEI, GUARDS);
    await press(scene, 'Correct undoes 1 more');
    expect([tiles('turn'), tiles('target'), typed(scene)]).to.eql([
      ['Kei'],
      ['Guard 2'],
      Object.values(DICE),
    ]);
    await fill(scene, { 'damage-dice': 1 });
    await press(scene, 'Roll');
    expect(headline()).to.equal('Guard 2: 1 bruise');
  });

  it('works from the log, on a roll before the last', async () => {
    const { scene, tiles } = await punched();
    await press(scene, 'Roll', 'Log', /^Correct, and undo 2 later steps of the fight: Guard 2: Kei’s punch/);
    expect([tiles('turn'), typed(scene)]).to.eql([['Kei'], Object.values(DICE)]);
    expect(scene.characters.map((each) => 'marks' in each && each.marks)).to.eql([{}, {}, {}]);
  });

  it('leaves the edits that were made since, and tells no undone Next as a late one', async () => {
    const { scene, id, tiles } = await punched();
    scene.apply(id('Kei'), { type: 'edit', changes: { portrait: '🦊' } });
    scene.nextTurn();
    scene.addCopies({ name: 'Bouncer', side: 'Guards' });
    scene.nextTurn();
    await drawn();
    await press(scene, 'Log', /^Correct, and undo 3 later steps/);
    expect(text(scene, 'log')).not.to.match(/moved on|skipped, as/);
    await press(scene, 'Roll');
    expect([tiles('turn'), scene.characters[0]!.portrait, scene.characters.length]).to.eql([
      ['Kei'],
      '🦊',
      4,
    ]);
  });

  it('gives each of a mob their own dice, and Roll makes all their attacks again', async () => {
    const { scene, tiles } = await fighting(GUARDS, 'name="Kei" side="Party" hits="head 60; torso 60"');
    const blows = () => visible(scene, '.blows li').map(({ title }) => title);
    await press(scene, 'Both attack & end turn');
    const [first] = blows();
    await press(scene, 'Correct');
    const second = visible(scene, '[name=attack-dice]')[1] as HTMLInputElement;
    await click(second);
    second.select();
    await keys('9', '9', 'Enter');
    expect(blows()[0]).to.equal(first);
    expect(blows()[1]).to.match(/^Guard 2’s tonfa hits by \d+ \(99 against/);
    expect([tiles('acted'), visible(scene, '[name=attack-dice]').length]).to.eql([['Guard 1', 'Guard 2'], 1]);
  });

  it('keeps a total that could pass for a die a total', async () => {
    const { scene, id } = await fighting(KEI, GUARDS);
    scene.attack(id('Kei'), id('Guard 1'), {}, { totals: { attack: 7, defense: 8 } });
    await drawn();
    await press(scene, 'Correct', 'Roll');
    expect(text(scene, 'result')).to.include('7 against 8');
  });
});

describe('dice that cannot be read', () => {
  it('say how many are due', async () => {
    const { scene } = await sceneOf(GEAR, 'side="A" attacks="fist 4"', 'side="B"');
    await press(scene, 'Dice & mods');
    await fill(scene, { 'attack-dice': '5 3' });
    await press(scene, 'Roll');
    expect(text(scene, 'error')).to.equal('Attack dice: needs 4 dice.');
  });

  it('give an example with one die for a d10', async () => {
    const { scene } = await fighting(KEI, GUARDS);
    await press(scene, 'Dice & mods');
    await fill(scene, { 'location-dice': 'x' });
    await press(scene, 'Roll');
    expect(text(scene, 'error'))
      .to.match(/^Location dice: .*\b4\b/)
      .and.not.include('4.6');
  });
});

describe('the result', () => {
  it('draws each die as what it is', async () => {
    const { scene, id } = await fighting('name="Kei" side="A" body="6" attacks="sword 12"', GUARDS);
    const dice = { attack: [9], defense: [2], location: [3], damage: [5, 1] };
    scene.attack(id('Kei'), id('Guard 1'), {}, { dice });
    await drawn();
    const pips = (die: Element) => die.querySelector('.pips')?.getAttribute('d')?.match(/M/g)?.length;
    expect(parts(scene, 'die').map((die) => (die.matches('.d10') ? 'd10' : pips(die)))).to.eql([
      ...['d10', 'd10', 'd10'],
      ...dice.damage,
    ]);
    const ends = parts(scene, 'result')[0]!
      .getAnimations({ subtree: true })
      .map(({ effect }) => Number(effect!.getComputedTiming().endTime));
    expect(Math.max(...ends)).to.be.within(300, 1000);
  });

  it('stays when someone leaves, which is a line in the log', async () => {
    const { scene, id, headline } = await fighting(KEI, GUARDS);
    scene.apply(id('Guard 1'), wound(6));
    await press(scene, 'Cast', 'Remove: Guard 2', 'Log');
    expect([headline(), text(scene, 'log').includes('Guard 2 left')]).to.eql([
      'Guard 1: 6 wounds, dead',
      true,
    ]);
  });

  it('says so when a rest heals nothing', async () => {
    const { scene } = await sceneOf('', 'name="Kei" injuries="head 2 bruises"');
    await press(scene, 'Rest');
    await fill(scene, { hours: '0.5' });
    await press(scene, 'Rest everybody');
    expect(text(scene)).to.include('of rest heals nothing.');
    expect(buttons(scene)).not.to.include('Correct');
  });
});
