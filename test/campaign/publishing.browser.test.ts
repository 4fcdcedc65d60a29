import { expect } from '@open-wc/testing';
import { openReleased } from '../../src/campaign/page/conversion.js';
import { type Campaigns, type People } from '../../src/campaign/import/read-input.js';
import { findSnippets } from '../../src/files/import/snippets.js';
import { HOSTS } from '../../src/campaign/hosts/index.js';
import { templateCall } from '../../src/campaign/hosts/mediawiki-template.js';
import { subjectOf } from '../../src/campaign/publish/subject.js';
import type { Publishing } from '../../src/campaign/model/campaign-model.js';
import type { Campaign } from '../../src/campaign/model/campaign.js';
import { setCampaignRule, setSceneFlag, setSceneRule } from '../../src/campaign/model/house-rules.js';
import { runScene } from '../../src/campaign/model/scenes.js';
import { removeFighter } from '../../src/scene/model/cast.js';
import { characterAttributes, fromAttributes } from '../../src/notation/character.js';
import type { Outline } from '../../src/notation/outline.js';
import { writeLines, writeTag } from '../../src/notation/write-outline.js';
import released from '../fixtures/version-2/builder/campaign.json';
import played from '../fixtures/version-2/builder/played.json';
import { DOCKS, named, namesOf, newCampaign, newLogs, paste, wound, readUnder } from './campaigns.js';

const AWKWARD = `Zoë "Ace" O'Neil <b>&amp; {{x|y}} [[z]] ''a'' *b* \`c\` -- ~~~~ + 5% </code> \\ =1 #2`;

const outlineOf = (campaign: Campaign, id: string) => subjectOf(campaign, id)!.outlines[0]!;

const tick = (campaign: Campaign, id: string, publishing: Publishing) =>
  subjectOf(campaign, id)!.change(publishing);

const valuesIn = ({ children }: Outline, attribute: string) =>
  children.map(({ attributes }) => attributes[attribute]);

function docks() {
  const campaign = newCampaign();
  const plan = paste(
    campaign,
    `${DOCKS.replace('Notes', 'Notes,Reserve')}\nSniper,Guards,,4,,,On the roof,yes`,
    { into: 'Docks' },
  );
  named(campaign, 'Kei').sheet.act(wound(3));
  return { campaign, plan };
}

describe('a snippet', () => {
  it('leaves out injuries, foes’ notes and reserves until they are ticked', () => {
    const { campaign, plan } = docks();
    const told = () =>
      ['injuries', 'notes', 'reserve'].map((name) =>
        valuesIn(outlineOf(campaign, plan.id), name).filter(Boolean),
      );
    expect(told()).to.eql([[], ['Owes Jef'], []]);
    expect(writeTag(outlineOf(campaign, plan.id))).not.to.contain('Sniper');
    tick(campaign, plan.id, { injuries: true, notes: true, reserves: true });
    expect(told()).to.eql([['torso 3 wounds'], ['Owes Jef', 'Bribed', 'On the roof'], ['true']]);
  });

  it('of one foe leaves out their notes too', () => {
    const { campaign } = docks();
    expect(outlineOf(campaign, named(campaign, 'Guard').id).attributes).not.to.have.property('notes');
  });

  it('of the party is a line for each, under their own keys', () => {
    const { campaign } = docks();
    const lines = subjectOf(campaign, 'party')!.outlines.map(({ attributes }) => [
      attributes['storage-key'],
      attributes.compact,
      attributes.injuries,
    ]);
    expect(lines).to.eql(campaign.party.map(({ id }) => [id, 'true', undefined]));
  });

  it('is the same once its scene has been run, and lacks whoever is then taken out', () => {
    const { campaign, plan } = docks();
    const before = outlineOf(campaign, plan.id);
    runScene(campaign, plan);
    const scene = campaign.sceneOf(plan.id)!;
    scene.cast[3]!.sheet.act(wound(2));
    expect(outlineOf(campaign, plan.id)).to.eql(before);
    removeFighter(scene, scene.cast[2]!.id);
    expect(valuesIn(outlineOf(campaign, plan.id), 'storage-key').at(-1)).to.equal(
      `${valuesIn(before, 'storage-key')[2]!}/2`,
    );
  });

  it('has no attribute that is not ours, whatever a file’s settings hold', () => {
    const { campaign, plan } = docks();
    tick(campaign, plan.id, { settings: { onclick: 'alert(1)', theme: 'dark' } });
    expect(outlineOf(campaign, plan.id).attributes)
      .to.include({ theme: 'dark' })
      .and.not.have.property('onclick');
  });
});

describe('a snippet that is read back', () => {
  const writers: [string, (outline: Outline) => string][] = [
    ...HOSTS.map((host): (typeof writers)[number] => [
      host.label,
      (outline) => host.snippet(outline, { frameUrl: 'https://example.invalid/frame.html' }),
    ]),
    ['a template call', templateCall],
    ['lines without their fence', writeLines],
  ];
  for (const [form, write] of writers)
    it(`gives the same sheet and scene, keys and all, from ${form}`, () => {
      const { campaign, plan } = docks();
      const { id, sheet } = named(campaign, 'Kei');
      sheet.act({ type: 'edit', changes: { name: AWKWARD } });
      setCampaignRule(campaign, 'death-margin', '2');
      setSceneRule(campaign, plan, 'stun-save', 'yes');
      setSceneFlag(campaign, campaign.plan(plan.id)!, 'reroll-initiative', true);
      tick(campaign, id, {
        injuries: true,
        settings: { theme: 'dark' },
        elements: { monitor: true, picker: true, calculator: true },
        attack: { weapon: 'sword' },
      });
      for (const key of [id, plan.id]) {
        const [outline, other] = [outlineOf(campaign, key), newCampaign()];
        paste(other, `\n${write(outline)}\n`.replaceAll('\n', '\r\n'));
        expect(outlineOf(other, key)).to.eql(outline);
      }
    });

  it('changes nothing in its own campaign, not even what it left out', () => {
    const { campaign, plan } = docks();
    const [people, outline] = [
      campaign.people.map(({ character }) => character),
      outlineOf(campaign, plan.id),
    ];
    paste(campaign, writeTag(outline));
    expect(campaign.people.map(({ character }) => character)).to.eql(people);
    expect([
      campaign.state.scenes.length,
      campaign.plan(plan.id)!.cast.length,
      outlineOf(campaign, plan.id),
    ]).to.eql([1, 4, outline]);
  });

  it('erases nothing where it only names what is on a table', () => {
    const { campaign } = docks();
    const { id, character } = named(campaign, 'Kei');
    paste(campaign, `<damage-monitor table="abc" storage-key="${id}" name="Kei"></damage-monitor>`);
    expect(named(campaign, 'Kei').character).to.equal(character);
  });

  it('keeps keys that were typed by hand, and a namesake with another key apart', () => {
    const { campaign } = docks();
    const plan = paste(
      campaign,
      `<combat-scene storage-key="bar"><damage-monitor storage-key="kei" name="Kei" side="Party"></damage-monitor>
       <damage-monitor storage-key="thug" name="Thug" side="Thugs" count="2"></damage-monitor></combat-scene>`,
    );
    expect([plan.id, ...valuesIn(outlineOf(campaign, 'bar'), 'storage-key')]).to.eql(['bar', 'kei', 'thug']);
    expect(namesOf(campaign.party)).to.eql(['Kei', 'Jef', 'Kei']);
  });

  it('leaves the rules of a campaign that has people alone', () => {
    const { campaign } = docks();
    const plan = paste(
      campaign,
      '<combat-scene death-margin="3"><damage-monitor name="Rat" side="Rats"></damage-monitor></combat-scene>',
    );
    expect([campaign.state.rules, plan.rules]).to.eql([{}, { 'death-margin': '3' }]);
  });

  it('names what it leaves out, and keeps no event handler', () => {
    const { batches, notes } = readUnder(
      'mekton',
      '<damage-monitor name="Kei" onclick="alert(1)"></damage-monitor>',
    ) as People;
    expect(notes).to.eql(['Left out: onclick: alert(1)']);
    expect(JSON.stringify(batches)).not.to.contain('alert');
  });
});

// Version 0.2.0's own builder made the fixtures, and they never change.
describe('a file of the released builder', () => {
  const file = JSON.stringify(released, null, 2);

  /** What a page makes of an outline: each element's character, and its other attributes. */
  function meaning({ tag, attributes, children }: Outline, inherited = {}): unknown {
    const { described = [], others = [] } = Object.groupBy(Object.entries(attributes), ([name]) =>
      characterAttributes().includes(name) ? 'described' : 'others',
    );
    const given = { ...inherited, ...Object.fromEntries(described) };
    return {
      tag,
      character: fromAttributes(given).character,
      others: Object.fromEntries(others),
      children: children.map((child) => meaning(child, given)),
    };
  }

  function opened() {
    const logs = newLogs();
    const { campaigns } = readUnder('mekton', file) as Campaigns;
    return campaigns.map((contents) => openReleased(logs, contents, 'gesture'));
  }

  it('becomes a campaign for each rule set that it has numbers under', () => {
    expect(
      opened().map((each) => [
        each.state.ruleset,
        namesOf(each.people),
        each.state.scenes.map(({ name }) => name),
      ]),
    ).to.eql([
      ['mekton', ['Rin', 'Kei', 'Guard', 'Sniper', 'Giant'], ['Docks', 'Palace']],
      ['heavy-gear', ['Rin'], []],
    ]);
  });

  it('publishes what it did, with the same keys and injuries, once foes’ notes are ticked', () => {
    const campaigns = opened();
    const { snippets } = played;
    for (const [name, snippet] of Object.entries(snippets)) {
      const [before] = findSnippets(snippet).outlines;
      const key = before!.attributes['storage-key']!;
      const campaign = campaigns.find((each) => subjectOf(each, key))!;
      tick(campaign, key, { ...subjectOf(campaign, key)!.publishing, notes: true });
      const complete = { ...before!, attributes: { ...before!.attributes, complete: 'true' } };
      expect(meaning(outlineOf(campaign, key)), name).to.eql(meaning(complete));
    }
  });

  it('says what was typed and cannot be read', () => {
    expect(opened()[0]!.state.remarks).to.eql(['BODY “tall” could not be read for Giant, and is left out.']);
  });

  it('is refused when it is cut short or from a newer version', () => {
    for (const text of [
      file.slice(0, -20),
      file.replace('"version": 1', '"version": 3'),
      file.replace('"fighters"', '"people"'),
    ])
      expect(readUnder('mekton', text)).to.have.property('problems');
  });
});
