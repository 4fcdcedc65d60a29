import { expect } from '@open-wc/testing';
import { GEAR, sceneOf, wound } from './combat-scene-page.js';
import { drawn, heard } from '../elements/page.js';
import { buttons, fill, parts, press, text, wordsIn } from '../elements/user.js';

const totals = (attack: number, defense: number, damage?: number) => ({
  totals: { attack, defense, damage },
});

/** Two rounds that leave one guard dead, one unconscious and one fled. */
async function fought() {
  const page = await sceneOf(
    'name="Last orders"',
    'name="Kei" side="Party" attacks="sword 15; kick 12"',
    'name="Guard" side="Guards" count="3" attacks="sword 9"',
  );
  const { scene, id } = page;
  page.startInOrder();
  scene.attack(id('Kei'), id('Guard 1'), { location: 'head' }, totals(20, 10, 7));
  scene.nextTurn();
  scene.attack(id('Guard 2'), id('Kei'), { location: 'torso' }, totals(20, 10, 5));
  scene.nextTurn();
  scene.attack(id('Guard 3'), id('Kei'), {}, totals(9, 10));
  scene.nextTurn();
  scene.attack(id('Kei'), id('Guard 2'), { weapon: 'kick', location: 'head' }, totals(20, 10, 6));
  scene.setOut(id('Guard 3'), 'fled');
  await drawn();
  await press(scene, 'End fight');
  return page;
}

describe('the aftermath', () => {
  it('says who is dead, captured or fled', async () => {
    const { scene } = await fought();
    expect(text(scene, 'fates')).to.equal('Dead Guard 1 Fled Guard 3 Unconscious Guard 2 Still standing Kei');
    await press(scene, 'Capture the fallen foes');
    expect(text(scene, 'fates')).to.equal('Dead Guard 1 Captured Guard 2 Fled Guard 3 Still standing Kei');
    expect(buttons(scene)).not.to.include('Roll');
  });

  it('keeps the score as the fight ended, whoever has woken since', async () => {
    const { scene } = await fought();
    await press(scene, 'Wake: Guard 2');
    expect(parts(scene, 'beaten')).to.have.length(2);
    expect(text(scene, 'score')).to.equal('Aftermath. Party 1 of 1 up, Guards 0 of 3.');
  });

  it('tells the fight round by round, whatever has healed since', async () => {
    const { scene } = await fought();
    scene.rest(24);
    await drawn();
    expect([...parts(scene, 'recap')[0]!.children].map(wordsIn)).to.eql([
      'Last orders',
      'Round 1. Kei’s sword kills Guard 1: 7 wounds to the head. Guard 2’s sword hits Kei in the torso: 5 wounds. Guard 3’s sword misses Kei.',
      'Round 2. Kei’s kick knocks out Guard 2: 6 bruises to the head. Guard 3 flees.',
      'Dead: Guard 1. Fled: Guard 3. Unconscious: Guard 2. Still standing: Kei (5 wounds).',
    ]);
  });

  it('shows the whole of a long recap', async () => {
    const { scene } = await fought();
    const recap = parts(scene, 'recap')[0]!;
    (recap as HTMLElement).style.width = '6em';
    expect(recap.scrollHeight).to.be.above(600).and.equal(recap.clientHeight);
  });

  it('heals wounds over days that are typed as people say them', async () => {
    const { scene, fighter, headline } = await fought();
    await fill(scene, { hours: '1 day', care: true });
    await press(scene, 'Rest everybody');
    // BODY 6 heals 3 a day under care.
    expect(fighter('Kei').character).to.nested.include({ 'marks.torso.wounds': 2 });
    expect(headline()).to.equal('1 day of rest');
  });

  it('starts a new fight with the party and its wounds, and Undo brings the rest back', async () => {
    const { scene, names, fighter } = await fought();
    await press(scene, 'New fight with this party');
    expect(names()).to.eql(['Kei']);
    expect(fighter('Kei')).to.nested.include({ 'character.marks.torso.wounds': 5, initiative: null });
    await press(scene, 'Cast');
    await fill(scene, { original: 'Guard 1', copies: 2 });
    await press(scene, 'Add', 'Start fight');
    expect(text(scene, 'score')).to.equal('Round 1. Party 1 of 1 up, Guards 2 of 2.');
    await press(scene, 'Undo', 'Undo', 'Undo');
    expect(text(scene, 'fates')).to.include('Dead Guard 1');
  });

  it('treats every injury once', async () => {
    const { scene, startInOrder } = await sceneOf(
      GEAR,
      'name="Ada" injuries="torso light wound; left arm light wound"',
    );
    startInOrder();
    scene.endFight();
    await drawn();
    await press(scene, 'Treat everybody');
    expect(scene.characters[0]).to.nested.include({
      'injuries[0].treated': true,
      'injuries[1].treated': true,
    });
    expect(buttons(scene)).not.to.include('Treat: Ada');
  });

  it('repairs worn armor', async () => {
    const { scene, id, startInOrder } = await sceneOf('armor-wear="on"', 'name="Kei" armor="light mesh"');
    startInOrder();
    scene.apply(id('Kei'), { type: 'hit', location: 'torso', amount: 11, source: 'ballistic' });
    scene.endFight();
    await drawn();
    expect(scene.characters[0]).to.nested.include({ 'armor[0].wear.torso': 1 });
    await press(scene, 'Repair all armor');
    expect(scene.characters[0]).to.deep.nested.include({ 'armor[0].wear': {} });
  });

  it('is not offered while two sides can fight', async () => {
    const { scene, id, startInOrder } = await sceneOf('', 'name="Kei"', 'name="Oona"', 'name="Rex"');
    startInOrder();
    scene.apply(id('Rex'), wound(6));
    await drawn();
    expect(buttons(scene)).not.to.include('End fight');
  });
});

describe('a rest in a scene', () => {
  const BRUISED = ['name="Kei" injuries="head 6 bruises"', 'name="Oona" injuries="torso 12 bruises"'];

  it('is one change for everybody', async () => {
    const { scene, tiles } = await sceneOf('', ...BRUISED);
    const statuses = heard(scene, 'status-change');
    await press(scene, 'Rest');
    await fill(scene, { hours: 2 });
    await press(scene, 'Rest everybody');
    expect(scene.characters[0]).to.nested.include({ 'marks.head.bruises': 4 });
    expect(scene.characters[1]).to.nested.include({ 'marks.torso.bruises': 10 });
    expect(statuses).to.have.length(2);
    await press(scene, 'Undo');
    expect(tiles('beaten')).to.eql(['Kei', 'Oona']);
  });

  it('refuses a time that it cannot read, and changes nobody', async () => {
    const { scene } = await sceneOf('', ...BRUISED);
    await press(scene, 'Rest');
    await fill(scene, { hours: 'a while' });
    await press(scene, 'Rest everybody');
    expect(text(scene, 'error')).to.include('a while');
    expect(scene.undo()).to.equal(false);
  });
});
