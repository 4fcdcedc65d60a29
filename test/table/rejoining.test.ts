// A table's log and its things, through going on alone, coming back, and a backup.
import { expect } from '@open-wc/testing';
import { campaignsIn } from '../../src/campaign/model/campaign.js';
import { moveToTable } from '../../src/campaign/model/to-table.js';
import { listSaved } from '../../src/files/backup/listing.js';
import type { LogRecord } from '../../src/log/records.js';
import { applyTo } from '../../src/scene/model/attacks.js';
import { Scene } from '../../src/scene/model/scene.js';
import { endFight, nextTurn, startFight } from '../../src/scene/model/turns.js';
import type { Site } from '../../src/storage/site.js';
import { leaveTable, moveOnto } from '../../src/table/model/leaving.js';
import { afterRejoining, returnToTable } from '../../src/table/model/played-alone.js';
import { putOn } from '../../src/table/model/reveal.js';
import { describeLine } from '../../src/ui/text/log.js';
import { backUpAll, restoredTo } from '../files/backups.js';
import { mark, sent, woundsOf } from '../sheet/make.js';
import { longCampaign, nextScene, strike } from '../storage/long-campaign.js';
import { loadSite } from '../storage/page-load.js';

const TABLE = 'friday';

const campaignOf = (site: Site) =>
  campaignsIn(site).find((each) => each.exists && each.state.name === 'Years')!;
const heroOf = (site: Site) => campaignOf(site).party[0]!.sheet;
const fightOf = (site: Site) => campaignOf(site).sceneOf(campaignOf(site).state.scenes[0]!.id)!;
const tableOf = (site: Site) => ({ id: TABLE, log: site.table(TABLE) });
const logsOf = (site: Site) => [site.table(TABLE), site.secretsOf(TABLE)];
const onServer = (site: Site) => logsOf(site).map(({ records }) => sent(records));

const logOf = ({ lines }: Scene) =>
  lines.all.map((line) => `${line.isTakenBack ? 'Taken back: ' : ''}${describeLine(line, true)}`);

/** A finished fight that was shown, with a hit that was taken back. A hero has been edited since. */
function played(): Site {
  const site = loadSite();
  const campaign = longCampaign(site);
  site.items.write(`blunt-trauma:pass:${TABLE}`, JSON.stringify({ role: 'owner', key: 'key' }));
  site.secretsOf(TABLE);
  moveOnto(site, tableOf(site), () => moveToTable(campaign, tableOf(site)));
  putOn(tableOf(site), nextScene(campaignOf(site)));
  const [scene, hero] = [fightOf(site), heroOf(site)];
  startFight(scene);
  applyTo(scene, hero.id, mark(2));
  applyTo(scene, hero.id, mark(3));
  scene.undo();
  strike(scene);
  nextTurn(scene);
  endFight(scene);
  for (const skill of [13, 14])
    hero.act({ type: 'edit', changes: { attacks: [{ weapon: 'punch', skill }] } });
  hero.act({ type: 'edit', changes: { armor: [] } });
  return site;
}

function leave(site: Site): void {
  for (const id of [TABLE, `${TABLE}-owner`])
    site.items.write(`blunt-trauma:confirmed:${id}`, String(site.writer.stamp().count));
  leaveTable(site, TABLE);
}

function rejoin(site: Site, fetched: LogRecord[][]): void {
  const parting = returnToTable(site, TABLE, '(alone)');
  fetched.forEach((records, at) => logsOf(site)[at]!.merge(records));
  afterRejoining(site, tableOf(site), parting!, '(alone)');
}

function hitInNewScene(site: Site): void {
  const scene = nextScene(campaignOf(site));
  for (const amount of [4, 1]) applyTo(scene, heroOf(site).id, mark(amount));
}

function restoredElsewhere(site: Site): Site {
  const file = backUpAll(site);
  localStorage.clear();
  restoredTo(loadSite(), file);
  return loadSite();
}

/** Changes that were made in the same millisecond cannot be told from those before them. */
function nextMillisecond(): void {
  for (const now = Date.now(); Date.now() === now;);
}

describe('a fight’s log', () => {
  it('is the table’s, line for line, in a restored backup', () => {
    const site = played();
    const live = logOf(fightOf(site));
    expect(live.join('\n')).to.match(/Taken back: Hero Aa: Torso, by hand: 3 wounds.*12.*13.*13.*14/s);
    expect(logOf(fightOf(restoredElsewhere(site)))).to.eql(live);
  });

  it('has nothing that was played alone, in a backup that was made after rejoining', () => {
    const site = played();
    const [live, fetched] = [logOf(fightOf(site)), onServer(site)];
    leave(site);
    expect(logOf(fightOf(site))).to.eql(live);
    nextMillisecond();
    hitInNewScene(site);
    rejoin(site, fetched);
    expect(logOf(fightOf(restoredElsewhere(site)))).to.eql(live);
  });

  it('has none of it either where the browser kept its own beside the table’s', () => {
    const site = played();
    const [live, fetched] = [logOf(fightOf(site)), onServer(site)];
    leave(site);
    hitInNewScene(site);
    site.setAlone(TABLE, undefined);
    fetched.forEach((records, at) => logsOf(site)[at]!.merge(records));
    const log = logOf(fightOf(restoredElsewhere(site)));
    expect(log.filter((line) => !line.endsWith('Sheet replaced.'))).to.eql(live);
  });
});

describe('rejoining', () => {
  const ownNames = () => listSaved(loadSite()).flatMap(({ table, name }) => (table ? [] : name));

  /** A player's browser that has left the table, where the owner may have played on. */
  function phoneAlone(meanwhile?: (owner: Site) => void) {
    const owner = played();
    const [{ key }, [before]] = [fightOf(owner), onServer(owner)];
    meanwhile?.(owner);
    const fetched = onServer(owner).slice(0, 1);
    localStorage.clear();
    const site = loadSite();
    site.table(TABLE).merge(before!);
    leave(site);
    nextMillisecond();
    return { site, fetched, scene: new Scene({ log: site.log, key }) };
  }

  it('leaves a player one copy of a scene that they played alone', () => {
    const { site, fetched, scene } = phoneAlone();
    startFight(scene);
    applyTo(scene, scene.cast.at(-1)!.id, mark(1));
    rejoin(site, fetched);
    expect(ownNames()).to.eql(['Fight 1 (alone)']);
  });

  it('leaves a player nothing of what only the others played on with', () => {
    const { site, fetched } = phoneAlone((owner) => {
      startFight(fightOf(owner));
      heroOf(owner).act(mark(1));
    });
    rejoin(site, fetched);
    expect([ownNames(), site.log.tracks.filter(({ state }) => state)]).to.eql([[], []]);
  });

  it('keeps a whole copy of a campaign whose table has lost changes', () => {
    const site = played();
    const [older, wounds] = [onServer(site), woundsOf(heroOf(site))];
    nextMillisecond();
    heroOf(site).act(mark(1));
    leave(site);
    rejoin(site, older);
    const all = campaignsIn(loadSite()).filter(({ exists }) => exists);
    expect(
      all.map(({ state, party, foes }) => [state.name, woundsOf(party[0]!.sheet), foes.length]),
    ).to.have.deep.members([
      ['Years', wounds, 40],
      ['Years (alone)', wounds + 1, 40],
    ]);
  });

  it('keeps a campaign that the table does not send, as to an owner who has only the play link', () => {
    const site = played();
    const [live, fetched] = [logOf(fightOf(site)), onServer(site).slice(0, 1)];
    leave(site);
    rejoin(site, fetched);
    const later = loadSite();
    expect([campaignOf(later).foes.length, logOf(fightOf(later))]).to.eql([40, live]);
  });
});
