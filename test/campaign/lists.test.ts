// A scene's list: what Run carries over, what play leaves alone, and two devices editing it.
import { expect } from '@open-wc/testing';
import { campaignsIn, type Campaign } from '../../src/campaign/model/campaign.js';
import { edit } from '../../src/campaign/model/edit.js';
import { setSceneRule } from '../../src/campaign/model/house-rules.js';
import { addPerson } from '../../src/campaign/model/people.js';
import {
  addOne,
  addScene,
  castOfPlan,
  changePlan,
  removeScene,
  renameScene,
  resetScene,
  runScene,
  setPart,
  setSceneAmbush,
  setSceneForce,
} from '../../src/campaign/model/scenes.js';
import { Log } from '../../src/log/log.js';
import { createCharacter } from '../../src/rules/index.js';
import { removeFighter } from '../../src/scene/model/cast.js';
import { startFight } from '../../src/scene/model/turns.js';
import { mark } from '../sheet/make.js';
import { newCampaign, newLogs } from './campaigns.js';

const ID = 'docks';
const planIn = (campaign: Campaign) => campaign.plan(ID)!;
const namesIn = (campaign: Campaign, id = ID) =>
  castOfPlan(campaign, campaign.plan(id)!).map(
    ({ character, reserve }) => character.name + (reserve ? '*' : ''),
  );

/** Kei and Rin against three guards. The campaign also has a Thug and a Sniper. */
function docks() {
  const campaign = newCampaign();
  const person = (name: string, side: string) =>
    addPerson(campaign, createCharacter({ name, side }), side === 'Party' ? 'party' : 'foe');
  const [kei, rin] = [person('Kei', 'Party'), person('Rin', 'Party')];
  const [guard, thug, sniper] = [
    person('Guard', 'Guards'),
    person('Thug', 'Guards'),
    person('Sniper', 'Guards'),
  ];
  edit(campaign, (made) => setPart(made, addScene(made, { id: ID, name: 'Docks' }), { id: guard, count: 3 }));
  return { campaign, kei, rin, guard, thug, sniper };
}

const add = (campaign: Campaign, id: string, reserve?: boolean) =>
  edit(campaign, (made) => addOne(made, ID, id, reserve), ID);

describe('a scene’s list', () => {
  it('is as it was prepared after two guards are taken out, one is added, and it is Reset', () => {
    const { campaign, guard, thug } = docks();
    const prepared = planIn(campaign);
    runScene(campaign, prepared);
    const scene = campaign.sceneOf(ID)!;
    for (const { id } of scene.cast.slice(3)) removeFighter(scene, id);
    add(campaign, guard);
    add(campaign, thug, true);
    add(campaign, thug, true);
    expect(namesIn(campaign)).to.eql(['Kei', 'Rin', 'Guard 1', 'Guard 4', 'Thug*', 'Thug 2*']);
    resetScene(campaign, planIn(campaign));
    expect(planIn(campaign)).to.eql(prepared);
    runScene(campaign, prepared);
    expect(namesIn(campaign)).to.eql(['Kei', 'Rin', 'Guard 1', 'Guard 2', 'Guard 3']);
  });

  it('has an Ambush by and a force, which Run carries over and play leaves alone', () => {
    const { campaign } = docks();
    setSceneAmbush(campaign, planIn(campaign), 'Guards');
    setSceneForce(campaign, planIn(campaign), 'brawl');
    runScene(campaign, planIn(campaign));
    const scene = campaign.sceneOf(ID)!;
    startFight(scene);
    expect([scene.force, scene.cast.filter(({ acted }) => acted).map(({ name }) => name)]).to.eql([
      'brawl',
      ['Kei', 'Rin'],
    ]);
    setSceneForce(campaign, planIn(campaign), 'lethal');
    expect([scene.force, planIn(campaign).rules.force]).to.eql(['lethal', 'brawl']);
  });

  it('brings none of the dead to a new scene', () => {
    const { campaign, rin } = docks();
    campaign.sheetOf(rin).act(mark(50));
    const later = edit(campaign, (made) => addScene(made, { name: 'Later' }));
    expect(campaign.plan(later)!.cast).to.have.length(1);
    addPerson(campaign, createCharacter({ name: 'Oona', side: 'Party' }), 'party');
    expect(namesIn(campaign, later)).to.eql(['Kei', 'Oona']);
    runScene(campaign, planIn(campaign));
    expect(namesIn(campaign)).to.include('Kei').and.not.include('Rin');
  });

  it('puts no foe on an ally’s side, and no ally on the foes’', () => {
    const { campaign, guard } = docks();
    const foe = (name: string, side: string) => addPerson(campaign, createCharacter({ name, side }), 'foe');
    const [vance, trooper, medic] = [
      foe('Vance', 'Ally'),
      foe('Trooper', 'Army'),
      foe('Medic', 'the allies'),
    ];
    edit(campaign, (made) => changePlan(made, ID, { cast: planIn(campaign).cast.slice(0, 1) }));
    for (const id of [vance, trooper, medic, guard]) add(campaign, id);
    const sides = castOfPlan(campaign, planIn(campaign)).map(({ character }) => character.side);
    expect(sides).to.eql(['Party', 'Ally', 'Army', 'the allies', 'Army']);
  });

  it('keeps a new order of its lines', () => {
    const { campaign } = docks();
    edit(campaign, (made) => changePlan(made, ID, { cast: planIn(campaign).cast.toReversed() }));
    expect(namesIn(campaign)).to.eql(['Guard 1', 'Guard 2', 'Guard 3', 'Rin', 'Kei']);
  });
});

describe('two devices that edit one list', () => {
  function apart(campaign: Campaign) {
    const log = new Log();
    log.merge(campaign.log.records);
    const other = campaignsIn(newLogs(log))[0]!;
    const meet = () => {
      campaign.log.merge(log.records);
      log.merge(campaign.log.records);
    };
    return { other, meet };
  }

  it('both have both sets of changes', () => {
    const { campaign, rin, guard, thug, sniper } = docks();
    const { other, meet } = apart(campaign);
    edit(campaign, (made) => setPart(made, ID, { id: guard, count: 2 }));
    add(campaign, thug);
    setSceneForce(campaign, planIn(campaign), 'lethal');
    renameScene(campaign, ID, 'Pier 9');
    add(other, sniper);
    edit(other, (made) => changePlan(made, ID, { cast: planIn(other).cast.filter(({ id }) => id !== rin) }));
    setSceneAmbush(other, planIn(other), 'Guards');
    setSceneRule(other, planIn(other), 'ammo', 'on');
    meet();
    expect(planIn(other)).to.eql(planIn(campaign)).and.include({ name: 'Pier 9', ambush: 'Guards' });
    expect(planIn(other).rules).to.have.keys('force', 'ammo');
    expect(namesIn(other)).to.have.members(['Kei', 'Guard 1', 'Guard 2', 'Thug', 'Sniper']);
  });

  it('do not bring back a scene that one of them has deleted', () => {
    const { campaign, thug, sniper } = docks();
    const { other, meet } = apart(campaign);
    removeScene(campaign, planIn(campaign));
    add(other, thug);
    add(other, sniper);
    meet();
    expect([campaign.state.scenes, other.state.scenes]).to.eql([[], []]);
  });
});
