// What a campaign has is deleted there, and nowhere else.
import { expect } from '@open-wc/testing';
import { campaignsIn } from '../../src/campaign/model/campaign.js';
import { createCampaign, deleteCampaign } from '../../src/campaign/model/edit.js';
import { contentsOf, openContents, planOpening } from '../../src/campaign/model/file.js';
import { removePerson } from '../../src/campaign/model/people.js';
import { dropLostFighters, runScene } from '../../src/campaign/model/scenes.js';
import { moveToTable } from '../../src/campaign/model/to-table.js';
import { deleteSaved, listSaved, savedIn } from '../../src/files/backup/listing.js';
import { Log } from '../../src/log/log.js';
import { EMPTY_PAGE } from '../../src/log/page-model.js';
import { endFight, nextTurn, startFight } from '../../src/scene/model/turns.js';
import { recapOf } from '../../src/scene/recap/describe.js';
import { strandedSheet } from '../../src/sheet/pages/stranded.js';
import type { Site } from '../../src/storage/site.js';
import { moveOnto } from '../../src/table/model/leaving.js';
import { mark, sheetIn } from '../sheet/make.js';
import { loadSite } from '../storage/page-load.js';
import { DOCKS, named, newLogs, paste } from './campaigns.js';

function docks() {
  const site = loadSite();
  const campaign = createCampaign(site, 'Port', 'mekton');
  const plan = paste(campaign, DOCKS, { into: 'Docks' });
  runScene(campaign, plan);
  return { site, campaign, plan, scene: campaign.sceneOf(plan.id)! };
}

const homesIn = (site: Site) =>
  Object.fromEntries(listSaved(site).map(({ name, campaign }) => [name!, campaign?.name]));

/** Opens someone in the campaign's page, whose monitor names their key. */
function openInBuilder(site: Site, of: string) {
  const ops = [
    { type: 'start', state: EMPTY_PAGE },
    { type: 'see', of, seen: { shown: [] } },
  ];
  site.log.write({ role: 'upkeep', parts: new Map([['page:/builder.html', ops]]) });
}

describe('a monitor with nothing saved', () => {
  const offered = ({ log }: { log: Log }, name: string) =>
    strandedSheet(
      sheetIn(log, 'new', { name }),
      () => new Set(),
      () => log,
    )?.to;

  it('is offered one of a campaign’s party, but never a pattern, even a deleted one', () => {
    const { site, campaign } = docks();
    expect(offered(site, 'Kei')).to.equal(named(campaign, 'Kei').sheet.key);
    expect(offered(site, 'Guard')).to.equal(undefined);
    removePerson(campaign, named(campaign, 'Guard').id);
    expect(offered(site, 'Guard')).to.equal(undefined);
  });

  it('is offered no pattern of a campaign that was opened from its file', () => {
    const contents = contentsOf(docks().campaign);
    const log = new Log();
    openContents(planOpening(newLogs(log), contents), { overwrites: true, role: 'upkeep' });
    expect(['Kei', 'Guard'].map((name) => !!offered({ log }, name))).to.eql([true, false]);
  });
});

describe('Saved sheets', () => {
  const IN_PORT = { Docks: 'Port', Kei: 'Port', Jef: 'Port' };

  it('knows a campaign’s party and scenes from a stray, until the campaign is deleted', () => {
    const { site, campaign } = docks();
    sheetIn(site.log, 'stray').act(mark(1));
    expect(homesIn(site)).to.eql({ ...IN_PORT, stray: undefined });
    deleteCampaign(campaign);
    expect(Object.values(homesIn(site))).to.eql([undefined, undefined, undefined, undefined]);
  });

  it('knows someone who has left the party, and is still in a fight', () => {
    const { site, campaign } = docks();
    removePerson(campaign, named(campaign, 'Jef').id);
    expect(homesIn(site)).to.eql(IN_PORT);
  });

  it('lists no foe who has been opened and then deleted', () => {
    const { site, campaign } = docks();
    const { id, sheet } = named(campaign, 'Guard');
    openInBuilder(site, sheet.key);
    removePerson(campaign, id);
    expect(homesIn(site)).to.eql(IN_PORT);
  });

  it('knows them on a table, and lists no foe who has been opened, there or here', () => {
    const { site, campaign } = docks();
    openInBuilder(site, named(campaign, 'Guard').sheet.key);
    expect(savedIn(site.log).map(({ name }) => name)).to.include('Guard');
    expect(homesIn(site)).to.eql(IN_PORT);
    site.items.write('blunt-trauma:pass:friday', JSON.stringify({ role: 'owner', key: 'key' }));
    site.secretsOf('friday');
    const table = { id: 'friday', log: site.table('friday') };
    moveOnto(site, table, () => moveToTable(campaign, table));
    expect(homesIn(site)).to.eql(IN_PORT);
  });
});

describe('a campaign that has lost a hero’s sheet', () => {
  function withoutJef(site: Site) {
    deleteSaved(listSaved(site).find(({ name }) => name === 'Jef')!);
    const campaign = campaignsIn(loadSite())[0]!;
    dropLostFighters(campaign);
    return campaign.sceneOf(campaign.state.scenes[0]!.id)!;
  }

  it('fights on without them, though it was their turn', () => {
    const { site, campaign, scene } = docks();
    startFight(scene);
    while (scene.turn !== named(campaign, 'Jef').id) nextTurn(scene);
    const after = withoutJef(site);
    expect(after.cast.map(({ name }) => name)).to.eql(['Kei', 'Guard 1', 'Guard 2']);
    expect(after.turn).to.be.oneOf(after.cast.map(({ id }) => id));
  });

  it('keeps the recap of a fight that is over', () => {
    const { site, campaign, scene } = docks();
    startFight(scene);
    scene.act(scene.sheetOf(named(campaign, 'Jef').id), mark(2));
    endFight(scene);
    const recap = recapOf(scene);
    expect(recap.join()).to.contain('Jef');
    const after = withoutJef(site);
    expect([after.cast.length, recapOf(after)]).to.eql([3, recap]);
  });
});
