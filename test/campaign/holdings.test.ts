// What a campaign has is deleted there, and nowhere else.
import { expect } from '@open-wc/testing';
import { campaignsIn } from '../../src/campaign/model/campaign.js';
import { createCampaign, deleteCampaign } from '../../src/campaign/model/edit.js';
import { removePerson } from '../../src/campaign/model/people.js';
import { dropLostFighters, runScene } from '../../src/campaign/model/scenes.js';
import { moveToTable } from '../../src/campaign/model/to-table.js';
import { deleteSaved, listSaved, savedIn } from '../../src/files/backup/listing.js';
import { EMPTY_PAGE } from '../../src/log/page-model.js';
import { endFight, nextTurn, startFight } from '../../src/scene/model/turns.js';
import { recapOf } from '../../src/scene/recap/describe.js';
import type { Site } from '../../src/storage/site.js';
import { moveOnto } from '../../src/table/model/leaving.js';
import { mark, sheetIn } from '../sheet/make.js';
import { loadSite } from '../storage/page-load.js';
import { DOCKS, named, paste } from './campaigns.js';

function docks() {
  const site = loadSite();
  const campaign = createCampaign(site, 'Port', 'mekton');
  const plan = paste(campaign, DOCKS, { into: 'Docks' });
  runScene(campaign, plan);
  return { site, campaign, plan, scene: campaign.sceneOf(plan.id)! };
}

const homesIn = (site: Site) =>
  Object.fromEntries(listSaved(site).map(({ name, campaign }) => [name!, campaign?.name]));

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

  it('knows them on a table, and lists no foe who has been opened, there or here', () => {
    const { site, campaign } = docks();
    const see = { type: 'see', of: named(campaign, 'Guard').sheet.key, seen: { shown: [] } };
    const start = { type: 'start', state: EMPTY_PAGE };
    site.log.write({ role: 'upkeep', parts: new Map([['page:/builder.html', [start, see]]]) });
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
