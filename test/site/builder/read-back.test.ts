import { expect } from '@open-wc/testing';
import { readInput } from '../../../site/builder/import/read-input.js';
import { writeCampaign } from '../../../site/builder/model/campaign-file.js';
import { emptyCampaign, type Campaign } from '../../../site/builder/model/campaign.js';
import { sheetToChange } from '../../../site/builder/model/fighters.js';
import { sceneOutline } from '../../../site/builder/model/outlines.js';
import { HOSTS } from '../../../site/hosts/index.js';
import { templateCall } from '../../../site/hosts/mediawiki-template.js';
import { writeReadyPage } from '../../../site/hosts/ready-page.js';
import { RULESET_IDS } from '../../../src/notation/character.js';
import type { Outline } from '../../../src/notation/outline.js';
import { toJson } from '../../../src/notation/share.js';
import { writeLines, writeTag } from '../../../src/notation/write-outline.js';
import { createCharacter } from '../../../src/rules/index.js';
import { docks, keysOf, outlineOf, published, readBack } from './campaigns.js';

const AWKWARD = `Zoë "Ace" O'Neil <b>&amp; {{x|y}} [[z]] ''a'' *b* \`c\` -- ~~~~ + 5% </code> \\ =1 #2`;

const built = { version: '1', script: '"<damage-monitor></damage-monitor>"', liveScript: '', framePage: '' };

const FORMS: [string, (outline: Outline) => string][] = [
  ...HOSTS.map((host): (typeof FORMS)[number] => [
    host.label,
    (outline) => host.snippet(outline, { frameUrl: 'https://example.org/frame.html' }),
  ]),
  ['a template call', templateCall],
  ['a ready page', (outline) => writeReadyPage(outline, { built })],
  ['lines without their fence', writeLines],
];

function awkward() {
  const made = docks();
  const { campaign, scene, kei, guard } = made;
  campaign.houseRules.bruises = 'false';
  campaign.table = 'abc123';
  guard.houseRules.bruises = 'true';
  scene.name = '"The" docks';
  scene.settings = { readonly: 'true', 'reroll-initiative': 'true' };
  kei.labels = { name: AWKWARD, notes: 'Owes Rex.\nLeft-handed.' };
  kei.parts.calculator = true;
  kei.settings = { theme: 'dark' };
  Object.assign(sheetToChange(campaign, kei), { attack: { weapon: 'sword', difficulty: '15' } });
  sheetToChange(campaign, kei).stats.injuries = 'Head 7 Bruises';
  return made;
}

describe('reading back', () => {
  for (const [form, write] of FORMS)
    it(`gives the same sheet and scene, keys and all, from ${form}`, () => {
      const { campaign, scene, kei } = awkward();
      for (const subject of [kei, scene]) {
        const outline = outlineOf(campaign, subject);
        const elsewhere = emptyCampaign();
        const { taken, notes } = readBack(elsewhere, `\n${write(outline)}\n`.replaceAll('\n', '\r\n'));
        expect(taken.map((each) => outlineOf(elsewhere, each))).to.eql([outline]);
        expect(notes).to.eql([]);
      }
    });

  it('tells foes from the party by their keys', () => {
    const { campaign, scene } = docks();
    const elsewhere = emptyCampaign();
    readBack(elsewhere, writeTag(sceneOutline(campaign, scene)));
    const who = (each: Campaign) => each.fighters.map((fighter) => [keysOf(each, fighter), fighter.role]);
    expect(who(elsewhere)).to.eql(who(campaign));
  });

  it('replaces what has the same key, whatever it is called by now', () => {
    const { campaign, scene, kei } = docks();
    const outline = sceneOutline(campaign, scene);
    [scene.name, kei.labels.name] = ['Pier', 'Kay'];
    readBack(campaign, writeTag(outline));
    expect([campaign.scenes.length, campaign.fighters.length]).to.eql([1, 2]);
    expect(sceneOutline(campaign, scene)).to.eql(outline);
  });

  for (const [ruleset, other] of [RULESET_IDS, RULESET_IDS.toReversed()])
    it(`keeps keys that were typed by hand for ${ruleset!}, and lends them to no other rule set`, () => {
      const campaign = emptyCampaign();
      const monitors =
        '<damage-monitor storage-key="kei"></damage-monitor><damage-monitor storage-key="pier.rex"></damage-monitor>';
      readBack(campaign, `<combat-scene ruleset="${ruleset!}" storage-key="pier">${monitors}</combat-scene>`);
      const keys = () => keysOf(campaign, campaign.scenes[0]!);
      expect(keys()).to.eql(['pier', 'kei', 'pier.rex']);
      campaign.ruleset = other!;
      expect(keys().join()).not.to.match(/pier|kei|rex/);
    });

  it('knows a snippet that was published before the rule set was switched', () => {
    const { campaign, scene } = docks();
    const outline = sceneOutline(campaign, scene);
    campaign.ruleset = 'heavy-gear';
    readBack(campaign, writeTag(outline));
    expect([campaign.scenes.length, campaign.fighters.length]).to.eql([1, 2]);
    expect(sceneOutline(campaign, scene)).to.eql(outline);
  });

  it('keeps a namesake with another key apart', () => {
    const { campaign } = docks();
    readBack(campaign, '<damage-monitor name="Kei" storage-key="other-kei"></damage-monitor>');
    expect(keysOf(campaign, campaign.fighters.at(-1)!)).to.eql(['other-kei']);
    expect(campaign.fighters).to.have.length(3);
  });

  it('leaves the campaign’s rules alone, and gives the snippet its own', () => {
    const { campaign } = docks();
    campaign.houseRules = { bruises: 'false' };
    const { taken } = readBack(
      campaign,
      '<damage-monitor name="A"></damage-monitor> <damage-monitor ruleset="Heavy Gear" name="B"></damage-monitor>',
    );
    const [first, second] = taken.map((each) => outlineOf(campaign, each).attributes);
    expect(campaign).to.deep.include({ ruleset: 'mekton', houseRules: { bruises: 'false' } });
    expect([first?.bruises, second?.ruleset]).to.eql(['true', 'heavy-gear']);
  });

  it('puts a newcomer on the party’s side, outside the scene that they came in', () => {
    const { campaign } = docks();
    const oona = '<damage-monitor name="Oona" side="PCs" storage-key="oona"></damage-monitor>';
    readBack(campaign, `<combat-scene>${oona}</combat-scene>`);
    expect(published(campaign, campaign.scenes[1]!, 'side')).to.eql(['PCs']);
    expect(campaign.fighters.at(-1)?.labels.side).to.equal('Party');
  });

  it('keeps a calculator alone', () => {
    const campaign = emptyCampaign();
    const { taken } = readBack(
      campaign,
      '<called-shot-calc weapon="sword" defense="11" compact></called-shot-calc>',
    );
    expect(outlineOf(campaign, taken[0]!)).to.eql({
      tag: 'called-shot-calc',
      attributes: { ruleset: 'mekton', defense: '11', weapon: 'sword', compact: 'true' },
      children: [],
    });
  });

  it('updates the namesake of an exported sheet, who keeps their key', () => {
    const { campaign, scene } = docks();
    const keys = keysOf(campaign, scene);
    readBack(campaign, toJson(createCharacter({ ruleset: 'mekton', name: 'Kei', body: 9 })));
    expect(published(campaign, scene, 'body')[0]).to.equal('9');
    expect(keysOf(campaign, scene)).to.eql(keys);
  });

  it('takes an exported scene’s numbered guards as the mob that they were, and keeps every key', () => {
    const { campaign, scene } = docks();
    scene.settings.readonly = 'true';
    const keys = published(campaign, scene, 'storage-key');
    const guard = (name: string, wounds: number) =>
      createCharacter({ ruleset: 'mekton', name, body: 9, marks: { torso: { wounds } } });
    const cast = [
      createCharacter({ ruleset: 'mekton', name: 'Kei' }),
      guard('Guard 1', 2),
      guard('Guard 2', 0),
    ];
    const { notes } = readBack(campaign, toJson(cast, { name: 'Docks' }));
    expect(published(campaign, scene, 'storage-key')).to.eql(keys);
    expect(sceneOutline(campaign, scene).children[1]?.attributes)
      .to.include({ name: 'Guard', count: '2', body: '9' })
      .and.not.have.property('injuries');
    expect(scene).to.deep.include({ compact: true, settings: { readonly: 'true' } });
    expect(notes).to.eql(['Guard 1 to Guard 2 are taken as one foe with a count, without their injuries.']);
  });

  it('takes no injuries and no wear for those whom the campaign has, and takes the rest', () => {
    const { campaign, scene, kei } = docks();
    sheetToChange(campaign, kei).stats.injuries = 'head 1 bruise';
    const played = (name: string, armor: string) =>
      `<damage-monitor name="${name}" body="9" injuries="torso 4 wounds" armor="${armor}"></damage-monitor>`;
    const cast = [
      played('Kei', 'flight-jacket (sp 9, worn torso 2, worn left-arm 1), light-helmet'),
      played('Guard 1', 'light-mesh (worn torso 1)'),
      played('Guard 2', 'light-mesh'),
      played('Dog', 'light-mesh (worn torso 3)'),
    ];
    readBack(campaign, `<combat-scene name="Docks">${cast.join('')}</combat-scene>`);
    expect(['body', 'injuries', 'armor'].map((name) => published(campaign, scene, name))).to.eql([
      ['9', '9', '9'],
      ['head 1 bruise', undefined, 'torso 4 wounds'],
      ['flight-jacket (sp 9), light-helmet', 'light-mesh', 'light-mesh (worn torso 3)'],
    ]);

    readBack(campaign, played('Dog', 'light-mesh (worn torso 5)').replace('torso 4', 'torso 6'));
    expect(sceneOutline(campaign, scene).children[2]?.attributes).to.include({
      injuries: 'torso 4 wounds',
      armor: 'light-mesh (worn torso 3)',
    });
  });

  it('keeps numbered fighters apart when their keys or their numbers are their own', () => {
    const namesIn = (second: string) => {
      const campaign = emptyCampaign();
      const monitors = `<damage-monitor name="G 1" storage-key="a"></damage-monitor><damage-monitor name="G 2" ${second}></damage-monitor>`;
      readBack(campaign, `<combat-scene>${monitors}</combat-scene>`);
      return campaign.fighters.map(({ labels }) => labels.name).join();
    };
    expect(namesIn('storage-key="a/2"')).to.equal('G');
    expect(namesIn('storage-key="b"')).to.equal('G 1,G 2');
    expect(namesIn('storage-key="a/2" body="9"')).to.equal('G 1,G 2');
  });

  it('names what it leaves out, and keeps no event handler', () => {
    const campaign = emptyCampaign();
    const { notes } = readBack(
      campaign,
      '<combat-scene onclick="go()"><damage-monitor name="A"></damage-monitor><armor-picker></armor-picker></combat-scene>',
    );
    expect(notes).to.eql(['Left out: onclick: go()', 'Left out: armor-picker']);
    expect(JSON.stringify(campaign)).not.to.include('go()');
  });
});

describe('a campaign’s file', () => {
  const problemOf = (text: string) => {
    const input = readInput(text, 'mekton');
    return 'problems' in input ? input.problems.join() : 'no problem';
  };

  it('opens as it was saved', () => {
    const { campaign } = awkward();
    expect(readInput(writeCampaign(campaign), 'mekton')).to.eql({ campaign });
  });

  it('is refused when it is cut short, from a newer version, or holds an attribute that is not ours', () => {
    const text = writeCampaign(docks().campaign);
    expect(problemOf(text.slice(0, -20))).to.match(/cut|damaged/i);
    expect(problemOf(text.replace('"version": 1', '"version": 2'))).to.match(/newer/);
    expect(problemOf(text.replace('"body"', '"onclick"'))).to.match(/cut|damaged/i);
  });
});
