// A restore leaves what its preview showed. A monitor, a scene and a campaign all show the one plan, and run it.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { campaignsIn } from '../../src/campaign/model/campaign.js';
import { createCampaign, deleteCampaign } from '../../src/campaign/model/edit.js';
import { addPerson, removePerson } from '../../src/campaign/model/people.js';
import { resetScene, runScene } from '../../src/campaign/model/scenes.js';
import { moveToTable } from '../../src/campaign/model/to-table.js';
import { isThing } from '../../src/files/backup/histories.js';
import { deleteSaved, savedIn } from '../../src/files/backup/listing.js';
import { isFoe, type Version, type Versions } from '../../src/files/backup/versions.js';
import { planSiteRestore, SiteRestore } from '../../src/files/backup/whole-site.js';
import { consequencesOf, headlinesOf, nameOf } from '../../src/files/panels/version-words.js';
import type { Log } from '../../src/log/log.js';
import { createCharacter } from '../../src/rules/index.js';
import { addCopies } from '../../src/scene/model/cast.js';
import { nextTurn, startFight } from '../../src/scene/model/turns.js';
import type { Site } from '../../src/storage/site.js';
import { moveOnto } from '../../src/table/model/leaving.js';
import { describeChanges } from '../../src/ui/text/changes.js';
import { DOCKS, paste } from '../campaign/campaigns.js';
import { seeded } from '../rules/seeded.js';
import { mark, sceneIn, sheetIn } from '../sheet/make.js';
import { loadSite, putTextsBack } from '../storage/page-load.js';
import { backUpAll, opened } from './backups.js';

const campaignOf = (site: Site) => campaignsIn(site).find(({ exists }) => exists);
const barOf = ({ log }: Site) => Object.assign(sceneIn(log, { ann: {}, bo: {} }), { random: seeded(1) });

/** What a user can do, each with a number that settles the rest. */
const DEEDS: Record<string, (site: Site, number: number) => unknown> = {
  'hit a lone sheet': ({ log }, number) => sheetIn(log, number % 2 ? 'jeff' : 'rin').act(mark(number)),
  'hit a fighter': (site, number) => barOf(site).sheetOf('ann').act(mark(number)),
  'play a scene on': (site) => (barOf(site).round ? nextTurn : startFight)(barOf(site)),
  'add foes': (site, number) => addCopies(barOf(site), { name: 'Thug' }, number),
  delete({ log }, number) {
    const saved = savedIn(log).filter(({ name }) => ['jeff', 'rin', 'Bar'].includes(name ?? ''));
    if (saved.length) deleteSaved(saved[number % saved.length]!);
  },
  'hit a hero': (site, number) => campaignOf(site)?.party[0]?.sheet.act(mark(number)),
  'add or remove a hero'(site, number) {
    const campaign = campaignOf(site);
    const last = campaign?.party.at(-1);
    if (campaign && number % 2) addPerson(campaign, createCharacter({ name: `Hero ${number}` }), 'party');
    else if (campaign && last) removePerson(campaign, last.id);
  },
  'run or reset'(site) {
    const campaign = campaignOf(site);
    const plan = campaign?.state.scenes[0];
    if (campaign && plan) (campaign.sceneOf(plan.id) ? resetScene : runScene)(campaign, plan);
  },
  'leave the campaign'(site, number) {
    const campaign = campaignOf(site);
    if (!campaign || campaign.table) return;
    if (number === 1) return deleteCampaign(campaign);
    site.items.write('blunt-trauma:pass:friday', JSON.stringify({ role: 'owner', key: 'key' }));
    site.secretsOf('friday');
    const table = { id: 'friday', log: site.table('friday') };
    moveOnto(site, table, () => moveToTable(campaign, table));
  },
};

const deeds = fc.array(fc.tuple(fc.constantFrom(...Object.keys(DEEDS)), fc.integer({ min: 1, max: 3 })), {
  maxLength: 5,
});

/** A browser that starts with some items, and does some things. */
function played(items: Record<string, string>, done: [deed: string, number: number][]): Site {
  localStorage.clear();
  putTextsBack(items);
  const site = loadSite();
  for (const [deed, number] of done) DEEDS[deed]!(site, number);
  return loadSite();
}

const statesIn = (log: Log) =>
  new Map(log.tracks.flatMap(({ key, state }) => (isThing(key) && state ? [[key, state] as const] : [])));

const recordsOnTables = ({ tables }: Site) =>
  [...tables].map(([id, log]) => [id, log.records.map((record) => record.id).sort()]).sort();

/** Those of some things that a log has. */
const versionIn = (log: Log, { kept }: Version): Version => ({
  log,
  at: 0,
  kept: kept.flatMap(({ key }) => (log.state(key) ? { key, state: log.state(key)! } : [])),
});

/** Each change that was listed was made, and no other. So it is with what was said to go. */
function expectConsequences(choice: Versions, shown: ReturnType<typeof consequencesOf>, log: Log): void {
  const made = choice.mine.kept.flatMap(({ key, state }) => {
    const after = log.state(key);
    return after && 'character' in after && 'character' in state
      ? describeChanges(state.character, after.character)
      : [];
  });
  for (const change of made) expect(shown.changes.join('; ')).to.include(change);
  expect(shown.changes.length > 0).to.equal(made.length > 0);
  const gone = choice.mine.kept.filter((each) => !log.state(each.key) && !isFoe(each));
  expect(shown.gone).to.eql(gone.map(nameOf));
}

/** Gives the ways in which things came out, so that the test can tell that it met each. */
function restoreAndCheck(site: Site, file: string, takes: boolean[]): string[] {
  const [items, expected, onTables] = [{ ...localStorage }, statesIn(site.log), recordsOnTables(site)];
  const plan = planSiteRestore(site, opened(file));
  expect({ ...localStorage }, 'storage after the preview').to.eql(items);
  const picks = new Map(plan.choices.map(({ key }, at) => [key, takes[at % takes.length]!]));
  const picked = plan.choices.filter(({ key }) => picks.get(key));
  const kept = plan.choices.filter(({ key }) => !picks.get(key));
  const taken = [...plan.taken, ...picked];
  const ending = [...taken.map(({ theirs }) => theirs), ...kept.map(({ mine }) => mine)];
  const [headlines, consequences] = [ending.map(headlinesOf), picked.map(consequencesOf)];
  for (const { things, theirs } of taken) {
    for (const key of things) expected.delete(key);
    for (const { key, state } of theirs.kept) expected.set(key, state);
  }

  // The button makes its plan afresh.
  new SiteRestore(site, planSiteRestore(site, opened(file)), picks);
  const later = loadSite({ isPainted: false });
  expect(statesIn(later.log)).to.eql(expected);
  expect(ending.map((version) => headlinesOf(versionIn(later.log, version)))).to.eql(headlines);
  for (const [at, choice] of picked.entries()) expectConsequences(choice, consequences[at]!, later.log);
  expect(recordsOnTables(later)).to.eql(onTables);

  const ways = { taken: plan.taken, picked, kept, skipped: plan.onTables, alone: plan.left };
  return Object.entries(ways).flatMap(([way, { length }]) => (length ? way : []));
}

describe('a restore leaves what its preview showed', () => {
  it('for lone sheets, scenes and campaigns, on a table or not, whatever is picked', () => {
    const first = loadSite();
    paste(createCampaign(first, 'Friday', 'mekton'), DOCKS);
    const start = { ...localStorage } as Record<string, string>;
    const met = new Set<string>();
    const takes = fc.array(fc.boolean(), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(deeds, deeds, deeds, takes, (together, there, here, picks) => {
        played(start, together);
        const shared = { ...localStorage } as Record<string, string>;
        const file = backUpAll(played(shared, there));
        for (const way of restoreAndCheck(played(shared, here), file, picks)) met.add(way);
      }),
      { seed: 25, numRuns: 60 },
    );
    expect([...met]).to.have.members(['taken', 'picked', 'kept', 'skipped', 'alone']);
  });
});
