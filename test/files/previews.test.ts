// An import leaves what its preview showed, for each kind of input and each place that takes it.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { previewOpening } from '../../src/campaign/import/file-offers.js';
import { campaignPlace } from '../../src/campaign/import/into-campaign.js';
import { Campaign } from '../../src/campaign/model/campaign.js';
import { readContents, writeCampaign } from '../../src/campaign/model/file.js';
import { addPerson } from '../../src/campaign/model/people.js';
import { runScene } from '../../src/campaign/model/scenes.js';
import { intoScene, scenePlace } from '../../src/files/import/into-scene.js';
import { intoSheet, sheetPlace } from '../../src/files/import/into-sheet.js';
import type { Place, Preview, Subject } from '../../src/files/import/preview.js';
import { Log } from '../../src/log/log.js';
import { keysOf } from '../../src/log/records.js';
import { toAttributes } from '../../src/notation/character.js';
import { toOutline, writeFence, writeFragment } from '../../src/notation/write-outline.js';
import { heldBy } from '../../src/notation/shared-fight.js';
import type { Character, RulesetId } from '../../src/rules/rulesets.js';
import { withoutUids } from '../../src/rules/uids.js';
import { endFight, nextTurn, setOut, startFight } from '../../src/scene/model/turns.js';
import { newCampaign, newLogs, paste, preview } from '../campaign/campaigns.js';
import { characters } from '../rules/arbitraries.js';
import { seeded } from '../rules/seeded.js';
import { reloaded, sceneIn, sheetIn } from '../sheet/make.js';
import { foundry, roll20 } from './exports.js';
import { fileOf, imported, sentAs } from './sent.js';

/** Few enough that namesakes, near names and mobs are common. */
const NAMES = ['Kei', 'KEI', 'Kai', 'Guard', 'Guard 1', 'Guard 2'];

const casts = (ruleset: RulesetId) =>
  fc.array(
    fc
      .tuple(characters(ruleset), fc.constantFrom(...NAMES), fc.constantFrom('Party', 'Guards', ''))
      .map(([character, name, side]) => ({ ...character, name, side })),
    { minLength: 1, maxLength: 4 },
  );

interface Case {
  ruleset: RulesetId;
  here: Character[];
  coming: Character[];
  /** It settles whatever else varies. */
  seed: number;
}

/** A scene that is set up, being fought, or finished. */
function sceneOf(log: Log, cast: Character[], seed: number) {
  const scene = sceneIn(log, Object.fromEntries(cast.entries()), { ruleset: cast[0]!.ruleset });
  scene.random = seeded(seed);
  if (seed % 3 === 0) return scene;
  startFight(scene);
  nextTurn(scene);
  setOut(scene, '0', 'fled');
  if (seed % 3 === 2) endFight(scene);
  return scene;
}

function rosterOf({ coming }: Case): string {
  const rows = coming.map(toAttributes);
  const headers = ['name', 'side', 'armor', 'attacks', 'injuries', 'defense'];
  const cells = rows.map((row) => headers.map((header) => `"${(row[header] ?? '').replaceAll('"', '""')}"`));
  return [headers, ...cells].map((row) => row.join(',')).join('\n');
}

function roll20Of({ ruleset, coming: [first], seed }: Case): string {
  const attributes =
    ruleset === 'mekton'
      ? { Body_Type: 2 + (seed % 9), hitsTorso: `${seed % 8}/8`, spHead: seed % 3 }
      : { Build: seed % 3, Fitness: 1, 'Flesh_Wound-number': seed % 4 };
  return JSON.stringify({ ...roll20(attributes), name: first!.name });
}

const published = ({ coming: [first] }: Case) => toOutline(first!, { 'storage-key': 'hero-0' });

const INPUTS: Record<string, (given: Case) => string> = {
  'a sheet’s file': ({ coming }) => sentAs.file(coming[0]!),
  'a sheet’s link': ({ coming }) => sentAs.link(coming[0]!),
  'a sheet’s summary': ({ coming }) => sentAs.summary(coming[0]!),
  'a scene’s file': ({ coming, seed }) => fileOf(sceneOf(new Log(), coming, seed >> 2)),
  'a scene’s link': ({ coming }) => sentAs.link(coming),
  'a scene’s summary': ({ coming }) => sentAs.summary(coming),
  'a snippet': (given) => writeFence(published(given)),
  'a published link': (given) => `frame.html${writeFragment(published(given))}`,
  Roll20: roll20Of,
  Foundry: ({ coming, seed }) =>
    JSON.stringify({ ...foundry(2 + (seed % 9), { head: { hits: seed % 5 } }), name: coming[0]!.name }),
};

/** Newcomers get ids of their own each time. */
const withoutIds = (subjects: Subject[]) =>
  subjects.map(({ name, facts, character }) => ({
    name,
    facts,
    character: character && heldBy(withoutUids(character)),
  }));

/** `reopen` finds the place again in its log, as a reload does. */
function expectAsShown<Held>(
  log: Log,
  show: () => Preview<unknown>,
  reopen: (log: Log) => Place<Held>,
): void {
  const [earlier, { revision }] = [new Set(log.records), log];
  const { differences, run } = show();
  expect(log.revision, 'the log after the preview').to.equal(revision);
  run();
  const written = new Set(log.records.filter((record) => !earlier.has(record)).flatMap(keysOf));
  const place = reopen(reloaded(log));
  const shown = differences.flatMap(({ after }) => after ?? []);
  expect(withoutIds(place.subjectsIn(place.held, written))).to.have.deep.members(withoutIds(shown));
}

/** Its first person is published under `hero-0`. It has a scene, which has been run or not. */
function campaignOf({ ruleset, here, seed }: Case): Campaign {
  const campaign = newCampaign(ruleset);
  if (seed % 5 === 0) return campaign;
  paste(campaign, writeFence(toOutline({ ...here[0]!, side: 'Party' }, { 'storage-key': 'hero-0' })));
  for (const character of here.slice(1)) addPerson(campaign, character, character.side ? 'foe' : 'party');
  const plan = paste(campaign, 'Name,Side,Count\nGuard,Guards,2');
  if (seed % 2) runScene(campaign, plan);
  return campaign;
}

const reopened =
  ({ key }: Campaign) =>
  (log: Log) =>
    campaignPlace(new Campaign({ log, key }, newLogs(log)));

function inCampaign(given: Case, text: string): void {
  const campaign = campaignOf(given);
  const into = [campaign.state.scenes[0], null, 'New'][given.seed % 3];
  expectAsShown(campaign.log, () => preview(campaign, text, { into }), reopened(campaign));
}

const inScene = (mode: 'same' | 'add') => (given: Case, text: string) => {
  const { ruleset, here, seed } = given;
  const scene = sceneOf(new Log(), here, seed);
  expectAsShown(
    scene.log,
    () => intoScene(scene, imported(text), mode),
    (log) => scenePlace(sceneIn(log, Object.fromEntries(here.entries()), { ruleset })),
  );
};

const PLACES: Record<string, (given: Case, text: string) => void> = {
  'a monitor': ({ here: [own] }, text) => {
    const sheet = sheetIn(new Log(), 'own', own);
    expectAsShown(
      sheet.log,
      () => intoSheet(sheet, imported(text)),
      (log) => sheetPlace(sheetIn(log, 'own', own)),
    );
  },
  'a scene that is made the same': inScene('same'),
  'a scene that is added to': inScene('add'),
  'a campaign': inCampaign,
};

function forAnyCase(rulesets: RulesetId[], check: (given: Case) => void): void {
  const cases = rulesets.map((ruleset) =>
    fc.record({
      ruleset: fc.constant(ruleset),
      here: casts(ruleset),
      coming: casts(ruleset),
      seed: fc.nat(999),
    }),
  );
  fc.assert(fc.property(fc.oneof(...cases), check), { seed: 25, numRuns: 8 });
}

const BOTH: RulesetId[] = ['mekton', 'heavy-gear'];

describe('an import leaves what its preview showed', () => {
  for (const [input, write] of Object.entries(INPUTS))
    for (const [place, check] of Object.entries(PLACES))
      it(`for ${input} in ${place}`, () =>
        forAnyCase(input === 'Foundry' ? ['mekton'] : BOTH, (given) => check(given, write(given))));

  it('for a roster in a campaign', () => forAnyCase(BOTH, (given) => inCampaign(given, rosterOf(given))));

  it('for a campaign’s file over a later version of it', () =>
    forAnyCase(BOTH, (given) => {
      const campaign = campaignOf(given);
      const contents = readContents(JSON.parse(writeCampaign(campaign)));
      paste(campaign, rosterOf(given));
      expectAsShown(campaign.log, () => previewOpening(campaign.logs, contents, false), reopened(campaign));
    }));
});
