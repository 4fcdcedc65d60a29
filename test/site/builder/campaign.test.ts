import { expect } from '@open-wc/testing';
import { ARMOR_LIST, pieceFields } from '../../../site/builder/model/armor-list.js';
import { ATTACK_LIST, withWeapon } from '../../../site/builder/model/attack-list.js';
import { emptyCampaign } from '../../../site/builder/model/campaign.js';
import {
  addFighter,
  copyFighter,
  dropUntouched,
  newCampaign,
  partyOf,
  removeFighter,
  sheetToChange,
} from '../../../site/builder/model/fighters.js';
import { History } from '../../../site/builder/model/history.js';
import { pickedRow, rowError, rowsOf as listRows, textOf } from '../../../site/builder/model/lists.js';
import { fighterOutline, sceneOutline } from '../../../site/builder/model/outlines.js';
import { fighterProblems, sceneProblems } from '../../../site/builder/model/problems.js';
import { addScene, copyScene, join, leave } from '../../../site/builder/model/scenes.js';
import { planRoster, sceneOfRoster } from '../../../site/builder/model/take-roster.js';
import { RULESET_IDS } from '../../../src/notation/character.js';
import { RULESETS } from '../../../src/rules/rulesets.js';
import { docks, keysOf, published, rosterOf, useRoster } from './campaigns.js';

describe('a campaign’s keys', () => {
  it('are the same for a party member everywhere, and differ for a foe in each scene', () => {
    const { campaign, scene, kei, guard } = docks();
    const [first, second] = [scene, copyScene(campaign, scene)].map((each) =>
      published(campaign, each, 'storage-key'),
    );
    const own = [kei, guard].map((fighter) => fighterOutline(campaign, fighter).attributes['storage-key']);
    expect([first![0], second![0]]).to.eql([own[0], own[0]]);
    expect(new Set([first![1], second![1], own[1]]).size).to.equal(3);
  });

  it('last through renames, and through leaving a scene and joining it again', () => {
    const { campaign, scene, kei, guard } = docks();
    const keys = published(campaign, scene, 'storage-key');
    [scene.name, kei.labels.name, guard.labels.name] = ['Pier', 'Kay', 'Sentry'];
    leave(scene, guard);
    join(scene, guard);
    expect(published(campaign, scene, 'storage-key')).to.eql(keys);
  });

  it('are not copied with a character', () => {
    const { campaign, kei } = docks();
    kei.givenKeys.mekton = 'kei';
    expect(keysOf(campaign, copyFighter(campaign, kei))).not.to.include('kei');
  });

  it('are shared by no two rule sets, whether the campaign or one fighter switches', () => {
    const { campaign, scene, kei, guard } = docks();
    const all = () => [scene, kei, guard].flatMap((subject) => keysOf(campaign, subject));
    const mekton = all();
    campaign.ruleset = 'heavy-gear';
    expect(all().filter((key) => mekton.includes(key))).to.eql([]);
    campaign.ruleset = 'mekton';
    expect(all()).to.eql(mekton);
    guard.ruleset = 'heavy-gear';
    expect(keysOf(campaign, scene).map((key) => mekton.includes(key))).to.eql([true, true, false]);
  });
});

describe('a roster', () => {
  it('updates people by name, whatever its case, and only in its own columns', () => {
    const { campaign, scene } = docks();
    const keys = published(campaign, scene, 'storage-key');
    useRoster(campaign, scene, 'Name,Body', 'guard,', 'KEI,6');
    expect(published(campaign, scene, 'storage-key')).to.eql(keys);
    expect(published(campaign, scene, 'body')).to.eql(['6', undefined]);
    expect(published(campaign, scene, 'armor')).to.eql(['Flight Jacket', 'light mesh']);
    expect(published(campaign, scene, 'count')).to.eql([undefined, '4']);
  });

  it('matches namesakes in order', () => {
    const campaign = emptyCampaign();
    const scene = addScene(campaign);
    useRoster(campaign, scene, 'Name,Body', 'Guard,4', 'Guard,5');
    const keys = published(campaign, scene, 'storage-key');
    useRoster(campaign, scene, 'Name,Body', 'Guard,7', 'Guard,8', 'Guard,9');
    expect(published(campaign, scene, 'body')).to.eql(['7', '8', '9']);
    expect(published(campaign, scene, 'storage-key').slice(0, 2)).to.eql(keys);
  });

  it('gives a foe another side in one scene only', () => {
    const { campaign, scene } = docks();
    const palace = addScene(campaign);
    useRoster(campaign, palace, 'Name,Side', 'Guard,Royals');
    expect([scene, palace].map((each) => published(campaign, each, 'side').at(-1))).to.eql([
      'Guards',
      'Royals',
    ]);
  });

  for (const [what, lines, here, later] of [
    ['renames its side', ['Oona,PCs', 'Rex,Thugs'], 'PCs Guards PCs Thugs', 'PCs PCs PCs'],
    [
      'gives it a name of its own',
      ['Oona,Marshals', 'Rex,Thugs'],
      'Marshals Guards Marshals Thugs',
      'Marshals Marshals Marshals',
    ],
    ['splits it', ['Oona,Heroes', 'Kei,Rivals'], 'Rivals Guards Heroes', 'Party Party Party'],
    ['makes a traitor', ['Kei,Guards'], 'Guards Guards', 'Party Party'],
  ] as const)
    it(`leaves the party on one side in later scenes when it ${what}`, () => {
      const { campaign, scene } = docks();
      useRoster(campaign, scene, 'Name,Side', ...lines);
      addFighter(campaign, 'party');
      const next = addScene(campaign);
      for (const fighter of partyOf(campaign)) join(next, fighter);
      expect([scene, next].map((each) => published(campaign, each, 'side').join(' '))).to.eql([here, later]);
    });

  it('knows a name whichever quotes it is typed with', () => {
    const campaign = emptyCampaign();
    const [typed] = useRoster(campaign, undefined, 'Name', `Zoë "Sparks" O'Neil`);
    expect(useRoster(campaign, undefined, 'Name', 'Zoë “Sparks” O’Neil')[0]).to.equal(typed);
  });

  for (const [what, lines, roles] of [
    ['a side that is named like a party', ['Name,Side', 'Rex,Thugs', 'Kei,Heroes'], 'foe party'],
    ['the first of several sides', ['Name,Side', 'Kei,North', 'Rex,South'], 'party foe'],
    ['one side of another name', ['Name,Side', 'Rex,Thugs', 'Max,Thugs'], 'foe foe'],
    ['a side that is named like foes', ['Name,Side', 'Rex,Enemies', 'Kei,North'], 'foe party'],
    ['any name of the party', ['Name,Side', 'Kei,The Party', 'Oona,PC', 'Rex,Thugs'], 'party party foe'],
    ['merged cells', ['Name,Side', 'Kei,Party', 'Oona,', 'Rex,Thugs', 'Max,'], 'party party foe foe'],
    ['the header Enemy', ['Enemy,Body,Side', 'Rex,5,North', 'Max,5,South'], 'foe foe'],
    ['the header PC', ['PC,Body', 'Kei,7', 'Name,Body', 'Rex,5'], 'party foe'],
    ['a title', ['Bad guys', 'as of May', 'Name,Body', 'Rex,5'], 'foe'],
    ['a title that names both', ['Heroes and villains', 'Name,Body', 'Kei,5'], 'party'],
    ['a second title', ['THE CREW', 'Name,Body', 'Kei,7', '', 'Bad guys', 'Name,Body', 'Rex,5'], 'party foe'],
    ['sides under a title', ['Party roster', 'Name,Side', 'Kei,North', 'Rex,South'], 'party foe'],
    [
      'headings',
      ['Name,Body', 'Enemies,', 'Rex,5', 'PARTY,', 'Kei,7', 'DOCK GANG,', 'Max,5'],
      'foe party foe',
    ],
    ['headings in a list of names', ['Name', 'PARTY', 'Kei', 'ENEMIES', 'Rex'], 'party foe'],
    ['a count', ['Name,Count', 'Kei,', 'Guard,3'], 'party foe'],
    ['numbered namesakes', ['Name', 'Kei', 'Guard 1', 'Guard 2'], 'party foe foe'],
  ] as const)
    it(`tells party from foes by ${what}`, () => {
      const arrivals = planRoster(emptyCampaign(), rosterOf(...lines));
      expect(arrivals.map(({ role }) => role).join(' ')).to.equal(roles);
    });

  it('goes back into the scene that it made, but not into another fight of the same party', () => {
    const { campaign, scene } = docks();
    expect(sceneOfRoster(campaign, rosterOf('Name', 'Kei', 'Guard', 'Oona').characters)).to.equal(scene);
    expect(sceneOfRoster(campaign, rosterOf('Name', 'Kei', 'Dragon').characters)).to.equal(undefined);
  });
});

describe('rules', () => {
  it('come from the fighter, then the scene, then the campaign', () => {
    const { campaign, scene, guard } = docks();
    campaign.houseRules = { bruises: 'false', 'death-margin': '1', fumble: 'one' };
    scene.houseRules = { 'death-margin': '2' };
    guard.houseRules = { bruises: 'true' };
    const { attributes } = sceneOutline(campaign, scene);
    expect(attributes).to.include({ bruises: 'false', 'death-margin': '2' }).and.not.have.property('fumble');
    expect(published(campaign, scene, 'bruises')).to.eql([undefined, 'true']);
  });

  it('are spelled out for a fighter of another rule set than the scene’s', () => {
    const { campaign, scene, guard } = docks();
    campaign.houseRules = { fumble: 'one' };
    guard.ruleset = 'heavy-gear';
    expect(published(campaign, scene, 'ruleset')).to.eql([undefined, 'heavy-gear']);
    expect(published(campaign, scene, 'fumble')).to.eql([undefined, 'one']);
  });
});

describe('picked lists', () => {
  for (const ruleset of RULESET_IDS)
    it(`write each of ${ruleset}’s catalog pieces and weapons by its id`, () => {
      const { armor, weapons } = RULESETS[ruleset];
      for (const id of Object.keys(armor))
        expect(pickedRow(ARMOR_LIST, ruleset, pieceFields(ruleset, id)).text).to.equal(id);
      for (const id of Object.keys(weapons))
        expect(pickedRow(ATTACK_LIST, ruleset, { weapon: id, skill: '3' }).text).to.equal(`${id} 3`);
    });

  it('keep all that the notation said', () => {
    const armor = 'light-mesh (sp 9, torso, worn torso 2), Coat (sp 8, padded, torso, mobility 1)';
    expect(textOf(ARMOR_LIST, listRows(ARMOR_LIST, 'mekton', armor))).to.equal(armor);
    const attacks = 'fist 4+1 (specialization segal); knife 2';
    expect(textOf(ATTACK_LIST, listRows(ATTACK_LIST, 'heavy-gear', attacks))).to.equal(attacks);
  });

  it('keep a mistaken item as it was typed, beside those that can be read', () => {
    const rows = listRows(ARMOR_LIST, 'mekton', 'Light Mesh, tinfoil');
    expect(rows.map(({ text }) => text)).to.eql(['light-mesh', 'tinfoil']);
    expect(rows.map((row) => !!rowError(ARMOR_LIST, 'mekton', row))).to.eql([false, true]);
  });

  it('drop a custom weapon’s numbers when a catalog weapon is picked', () => {
    const custom = withWeapon('mekton', { weapon: 'kick', skill: '9' }, 'custom');
    expect(withWeapon('mekton', custom, 'sword')).to.eql({ weapon: 'sword', skill: '9' });
  });
});

describe('problems', () => {
  it('include a mistyped row, though its last good text is still there', () => {
    const { campaign, scene, kei } = docks();
    sheetToChange(campaign, kei).attacks = [
      pickedRow(ATTACK_LIST, 'mekton', { weapon: 'kick', skill: 'x' }, 'kick 1'),
    ];
    for (const problems of [fighterProblems(campaign, kei), sceneProblems(campaign, scene)])
      expect(problems.map(({ owner, attribute }) => `${owner} ${attribute}`)).to.eql(['Kei attacks']);
  });

  it('include more than 250 fighters in a scene', () => {
    const { campaign, scene, guard } = docks();
    join(scene, guard).attributes.count = '249';
    expect(sceneProblems(campaign, scene)).to.eql([]);
    join(scene, guard).attributes.count = '250';
    expect(sceneProblems(campaign, scene).map(({ error }) => error.code)).to.eql(['too-many-elements']);
  });
});

describe('a campaign', () => {
  it('takes a deleted character out of every scene', () => {
    const { campaign, scene, guard } = docks();
    removeFighter(campaign, guard);
    expect(scene.cast).to.have.length(1);
  });

  it('drops its first character only while nothing is typed', () => {
    const [untouched, typed] = [newCampaign(), newCampaign()];
    sheetToChange(typed, typed.fighters[0]!).stats.body = '4';
    [untouched, typed].forEach(dropUntouched);
    expect([untouched.fighters.length, typed.fighters.length]).to.eql([0, 1]);
  });

  it('undoes a run of typing in one field as one step, and forgets redo at the next change', () => {
    const history = new History();
    const at = (open: string) => ({ campaign: emptyCampaign(), open });
    history.record('name', at('a'), 'name');
    history.record('name', at('b'), 'name');
    history.record('body', at('c'), 'body');
    expect(history.take('undo', at('d'))?.open).to.equal('c');
    expect(history.take('undo', at('c'))?.open).to.equal('a');
    expect(history.take('redo', at('a'))?.open).to.equal('c');
    history.record('name', at('c'), 'name');
    expect(history.take('redo', at('e'))).to.equal(undefined);
  });
});
