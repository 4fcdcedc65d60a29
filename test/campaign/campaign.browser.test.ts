import { expect } from '@open-wc/testing';
import { addSample, EXAMPLES, exampleOf } from '../../src/campaign/page/examples.js';
import { edit } from '../../src/campaign/model/edit.js';
import { openContents, planOpening, readContents, writeCampaign } from '../../src/campaign/model/file.js';
import { setCampaignRule, setRuleset, setSceneRule } from '../../src/campaign/model/house-rules.js';
import {
  addPerson,
  copyPerson,
  hoursUntilFit,
  removePerson,
  restParty,
} from '../../src/campaign/model/people.js';
import {
  addOne,
  castOfPlan,
  copyScene,
  removeScene,
  resetScene,
  runScene,
  setPart,
} from '../../src/campaign/model/scenes.js';
import { Log } from '../../src/log/log.js';
import { removeFighter } from '../../src/scene/model/cast.js';
import { endFight, startFight } from '../../src/scene/model/turns.js';
import { fromAttributes } from '../../src/notation/character.js';
import { oldestHistory } from '../../src/storage/budget.js';
import { sweep } from '../../src/log/sweep.js';
import { campaignsIn, type Campaign } from '../../src/campaign/model/campaign.js';
import { recapOf } from '../../src/scene/recap/describe.js';
import { castIn, DOCKS, named, namesOf, newCampaign, newLogs, paste, wound } from './campaigns.js';
import { backUp, planOf, restored } from '../files/backups.js';

const sheetsIn = ({ log }: Campaign) =>
  log
    .tracksOf('sheet')
    .flatMap(({ state }) => state?.character.name ?? [])
    .sort();

function docks() {
  const campaign = newCampaign();
  return { campaign, plan: paste(campaign, DOCKS, { into: 'Docks' }) };
}

/** Kei has 3 wounds and Guard 2 has 4, in round 1. */
function played() {
  const { campaign, plan } = docks();
  runScene(campaign, plan);
  const scene = campaign.sceneOf(plan.id)!;
  startFight(scene);
  scene.cast[0]!.sheet.act(wound(3));
  scene.cast[3]!.sheet.act(wound(4));
  return { campaign, plan, scene };
}

const PLAYED = [
  'Kei, Party, 7, 3 wounds',
  'Jef, Party, 4, unhurt',
  'Guard 1, Guards, 5, unhurt',
  'Guard 2, Guards, 5, 4 wounds',
];

describe('a campaign’s scene', () => {
  it('has no foes’ sheets until it is run', () => {
    const { campaign, plan } = docks();
    expect(sheetsIn(campaign)).to.eql(['Guard', 'Jef', 'Kei']);
    runScene(campaign, plan);
    expect(sheetsIn(campaign)).to.eql(['Guard', 'Guard 1', 'Guard 2', 'Jef', 'Kei']);
  });

  it('follows its patterns until it is run, and no longer', () => {
    const { campaign, plan } = docks();
    const { sheet } = named(campaign, 'Guard');
    sheet.act({ type: 'edit', changes: { body: 8 } });
    runScene(campaign, plan);
    sheet.act({ type: 'edit', changes: { body: 10 } });
    expect(castIn(campaign, plan).at(-1)).to.equal('Guard 2, Guards, 8, unhurt');
  });

  it('shares the party’s sheets with a copy, and none of its foes’', () => {
    const { campaign, plan } = played();
    const copy = campaign.plan(copyScene(campaign, plan, 'Palace'))!;
    runScene(campaign, copy);
    expect(castIn(campaign, copy)).to.eql(PLAYED.with(3, 'Guard 2, Guards, 5, unhurt'));
  });

  it('is the scene that is played, whoever is taken out or added', () => {
    const { campaign, plan, scene } = played();
    removeFighter(scene, scene.cast[2]!.id);
    edit(campaign, (made) => addOne(made, plan.id, named(campaign, 'Guard').id), plan.id);
    expect(namesOf(castOfPlan(campaign, plan))).to.eql(['Kei', 'Jef', 'Guard 2', 'Guard 3']);
    campaign.undoable.travel('undo');
    campaign.undoable.travel('undo');
    expect(castIn(campaign, plan)).to.eql(PLAYED);
  });

  it('is reset to its list, leaves the party alone, and comes back with one Undo', () => {
    const { campaign, plan } = played();
    resetScene(campaign, plan);
    expect(sheetsIn(campaign)).to.eql(['Guard', 'Jef', 'Kei']);
    expect(castIn(campaign, plan)).to.eql(PLAYED.with(3, 'Guard 2, Guards, 5, unhurt'));
    campaign.log.append(sweep(campaign.log));
    campaign.undoable.travel('undo');
    expect([castIn(campaign, plan), campaign.sceneOf(plan.id)?.round]).to.eql([PLAYED, 1]);
  });

  it('starts unhurt when it is run after a reset', () => {
    const { campaign, plan } = played();
    resetScene(campaign, plan);
    runScene(campaign, plan);
    expect([castIn(campaign, plan)[3], campaign.sceneOf(plan.id)?.round]).to.eql([
      'Guard 2, Guards, 5, unhurt',
      0,
    ]);
  });

  it('tells nothing of its earlier run after a reset, but for what happened to the party', () => {
    const { campaign, plan } = played();
    resetScene(campaign, plan);
    runScene(campaign, plan);
    const { standing } = campaign.sceneOf(plan.id)!.lines;
    expect(
      standing.map(({ accounts, otherScene }) => [
        accounts.map(({ character }) => character?.name),
        !!otherScene,
      ]),
    ).to.eql([[['Kei'], true]]);
  });

  it('gains a new party member only while it has all the others and has not been run', () => {
    const { campaign, plan } = played();
    const all = paste(campaign, 'Name,Count\nThug,2');
    const solo = paste(campaign, 'Name,Side\nKei,Party\nRat,Vermin');
    addPerson(campaign, { ...campaign.blank, name: 'Oona' }, 'party');
    const hasOona = [plan, all, solo].map((each) => castIn(campaign, each).join().includes('Oona'));
    expect(hasOona).to.eql([false, true, false]);
  });

  it('refuses more than 250 fighters, and changes nothing', () => {
    const { campaign, plan } = docks();
    const crowd = () =>
      edit(campaign, (made) => setPart(made, plan.id, { id: named(campaign, 'Guard').id, count: 249 }));
    expect(crowd).to.throw('fighters: too-long');
    expect(castIn(campaign, plan)).to.have.length(4);
  });
});

describe('what a campaign deletes', () => {
  it('comes back with its keys and wounds, though storage has been swept', () => {
    const { campaign, plan } = played();
    const { state } = campaign;
    removeScene(campaign, plan);
    removePerson(campaign, named(campaign, 'Guard').id);
    campaign.log.append(sweep(campaign.log));
    campaign.undoable.travel('undo');
    campaign.undoable.travel('undo');
    expect([campaign.state, castIn(campaign, plan)]).to.eql([state, PLAYED]);
  });

  it('is swept away once that entry is folded, and nothing else is', () => {
    const { campaign, plan } = played();
    copyPerson(campaign, named(campaign, 'Guard').id, 'foe', 'Thug', 'Thugs');
    removeScene(campaign, plan);
    removePerson(campaign, named(campaign, 'Guard').id);
    campaign.log.append(oldestHistory(campaign.log, Infinity));
    campaign.log.append(sweep(campaign.log));
    expect(sheetsIn(campaign)).to.eql(['Jef', 'Kei', 'Thug']);
  });

  it('leaves every scene’s list', () => {
    const { campaign, plan } = docks();
    removePerson(campaign, named(campaign, 'Jef').id);
    expect(campaign.plan(plan.id)!.cast).to.have.length(2);
  });
});

describe('a campaign’s house rules', () => {
  const marginsIn = (campaign: Campaign, id: string) =>
    castOfPlan(campaign, campaign.plan(id)!).map(
      ({ character }) => 'deathMargin' in character.houseRules && character.houseRules.deathMargin,
    );

  it('reach everyone with no rule of their own, in a running fight too, as one change', () => {
    const { campaign, plan } = played();
    named(campaign, 'Jef').sheet.act({ type: 'edit', changes: { houseRules: { deathMargin: 5 } } });
    setCampaignRule(campaign, 'death-margin', '2');
    expect(marginsIn(campaign, plan.id)).to.eql([2, 5, 2, 2]);
    campaign.undoable.travel('undo');
    expect([campaign.state.rules, marginsIn(campaign, plan.id)]).to.eql([{}, [0, 5, 0, 0]]);
  });

  it('give way to a scene’s own, for its foes', () => {
    const { campaign, plan } = docks();
    setSceneRule(campaign, plan, 'death-margin', '4');
    setCampaignRule(campaign, 'death-margin', '2');
    expect(marginsIn(campaign, plan.id)).to.eql([2, 2, 4, 4]);
  });

  it('are refused where they cannot be read, and so is another rule set for its people', () => {
    const { campaign } = docks();
    expect(() => setCampaignRule(campaign, 'death-margin', 'lots')).to.throw();
    expect(() => setRuleset(campaign, 'heavy-gear')).to.throw('conflict');
  });
});

describe('the party', () => {
  it('rests as one change', () => {
    const { campaign, plan } = played();
    named(campaign, 'Jef').sheet.act(wound(4));
    restParty(campaign, { type: 'recover', days: 1, care: true });
    // With care BODY 7 heals three Wounds a day, and BODY 4 two.
    expect(castIn(campaign, plan)).to.eql(
      PLAYED.with(0, 'Kei, Party, 7, unhurt').with(1, 'Jef, Party, 4, 2 wounds'),
    );
    campaign.undoable.travel('undo');
    expect(castIn(campaign, plan)).to.eql(PLAYED.with(1, 'Jef, Party, 4, 4 wounds'));
  });

  it('will be fit when the rules have healed them', () => {
    const hours = (body: string, injuries: string) =>
      [false, true].map((care) => hoursUntilFit(fromAttributes({ body, injuries }).character, care));
    expect(hours('6', '')).to.eql([0, 0]);
    expect(hours('6', 'head 3 bruises')).to.eql([3, 3]);
    expect(hours('6', 'torso 7 wounds')).to.eql([7 * 24, 3 * 24]);
    expect(hours('4', 'torso 3 wounds')).to.eql([undefined, 2 * 24]);
    expect(hours('6', 'head 6 wounds')).to.eql([undefined, undefined]);
  });
});

describe('the examples', () => {
  for (const ruleset of ['mekton', 'heavy-gear'] as const)
    it(`are ten armed foes and a sample that runs, in ${ruleset}`, () => {
      const campaign = newCampaign(ruleset);
      const foes = EXAMPLES.map((example) => exampleOf(campaign, example));
      expect(foes.filter(({ attacks, portrait }) => attacks.length && portrait)).to.have.length(10);
      // Armor that could not be read would be left out without a word.
      expect(foes.filter(({ armor }) => armor.length)).to.have.length(ruleset === 'mekton' ? 7 : 6);
      addSample(campaign);
      expect(
        campaign.party.filter(({ character }) => character.attacks.length === 2 && character.armor.length),
      ).to.have.length(3);
      for (const plan of campaign.state.scenes) runScene(campaign, plan);
      expect(campaign.state.scenes.map(({ id }) => campaign.sceneOf(id)?.cast.length)).to.eql([8, 6, 6]);
    });
});

describe('a campaign’s file', () => {
  const open = (logs: ReturnType<typeof newLogs>, text: string) =>
    openContents(planOpening(logs, readContents(JSON.parse(text))), { overwrites: true, role: 'gesture' });

  it('has its wounds, its keys and the fight as it stands', () => {
    const { campaign, plan } = played();
    const opened = open(newLogs(), writeCampaign(campaign));
    expect([opened.state, castIn(opened, plan)]).to.eql([campaign.state, PLAYED]);
    expect(opened.sceneOf(plan.id)?.turn).to.equal(campaign.sceneOf(plan.id)!.turn).and.be.a('string');
  });

  it('has a finished scene’s recap, which stays as it was while the party heals and the log is folded', () => {
    const { campaign, plan, scene } = played();
    endFight(scene);
    const recap = recapOf(scene);
    expect(recap.join(' ')).to.match(/Round 1.*Kei.*3 wounds/);
    restParty(campaign, { type: 'recover', days: 9, care: true });
    expect(recapOf(open(newLogs(), writeCampaign(campaign)).sceneOf(plan.id)!)).to.eql(recap);
    campaign.log.append(oldestHistory(campaign.log, Infinity));
    expect(recapOf(campaign.sceneOf(plan.id)!)).to.eql(recap);
  });

  it('takes the place of a later version, which one Undo brings back', () => {
    const { campaign, plan } = played();
    const file = writeCampaign(campaign);
    named(campaign, 'Kei').sheet.act(wound(2));
    resetScene(campaign, plan);
    expect(castIn(open(campaign.logs, file), plan)).to.eql(PLAYED);
    campaign.undoable.travel('undo');
    expect([castIn(campaign, plan)[0], campaign.sceneOf(plan.id)]).to.eql([
      'Kei, Party, 7, 5 wounds',
      undefined,
    ]);
  });

  it('is refused when it is damaged or past a limit', () => {
    const file = JSON.parse(writeCampaign(docks().campaign));
    const crowd = Array.from({ length: 501 }, (_, at) => ({ id: `p${at}`, role: 'foe' }));
    for (const damaged of [
      { ...file, sheets: [['kei', { character: { body: 'tall' } }]] },
      { ...file, campaign: { ...file.campaign, people: crowd } },
    ])
      expect(() => readContents(damaged)).to.throw('broken-json');
  });
});

describe('a backup', () => {
  it('has the campaigns, with their foes', () => {
    const { campaign, plan } = played();
    const log = new Log();
    restored(log, backUp(campaign.log));
    const [there] = campaignsIn(newLogs(log));
    expect([castIn(there!, plan), namesOf(there!.foes)]).to.eql([PLAYED, ['Guard']]);
  });

  it('never mixes two versions of a campaign', () => {
    const { campaign } = docks();
    const log = new Log();
    restored(log, backUp(campaign.log));
    const [other] = campaignsIn(newLogs(log));
    paste(campaign, 'Name,Count\nThug,2', { into: 'Alley' });
    paste(other!, 'Name,Count\nRat,9', { into: 'Sewer' });
    const backup = backUp(campaign.log);
    const plan = planOf(log, backup);
    expect(plan.choices.map(({ key }) => key)).to.eql([campaign.key]);
    restored(log, backup);
    expect([other!.state, namesOf(other!.foes)]).to.eql([campaign.state, ['Guard', 'Thug']]);
  });
});
