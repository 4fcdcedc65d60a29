import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import { usedSpace, writeStored } from '../../src/storage/browser.js';
import { mark, sceneIn, sent, sheetIn, woundsOf } from '../sheet/make.js';
import { fillStorage, load, storedSize, loadSite } from './page-load.js';
import { longCampaign, nextScene, pictureOf, playFight, recapsOf, strike } from './long-campaign.js';
import { campaignsIn } from '../../src/campaign/model/campaign.js';
import { removePerson } from '../../src/campaign/model/people.js';
import { resetScene } from '../../src/campaign/model/scenes.js';
import { nextTurn, startFight } from '../../src/scene/model/turns.js';
import { recapOf } from '../../src/scene/recap/describe.js';
import { deleteSaved, savedIn } from '../../src/files/backup/listing.js';
import { intoScene } from '../../src/files/import/into-scene.js';
import { createCharacter } from '../../src/rules/index.js';
import { imported, sentAs } from '../files/sent.js';

const starting = () => loadSite({ isPainted: false });
const painted = loadSite;

/** About 450,000 characters, as a server would send them. */
function tableRecords() {
  const log = new Log();
  log.player = { by: 'someone' };
  const jeff = sheetIn(log, 'jeff');
  for (let edit = 0; edit < 200; edit++)
    jeff.act({ type: 'edit', changes: { notes: `${edit}`.padEnd(2000, 'x') } });
  return sent(log.records);
}

const storedTables = () =>
  [...new Set(Object.keys(localStorage).flatMap((item) => /:table:(\w+):/.exec(item)?.[1] ?? []))].sort();

describe('a page that has not painted yet', () => {
  it('finds a change by any key that it names, and by its id', () => {
    const scene = sceneIn(load(), { kei: {}, 'o"|:{na': {} });
    scene.play((move) => move.fighters.map(({ sheet }) => move.gesture.act(sheet, mark(2))));
    const last = scene.log.track(scene.key).entries.at(-1)!;
    expect(woundsOf(sheetIn(starting().log, 'o"|:{na'))).to.equal(2);
    expect(starting().log.track(scene.key).entries.at(-1)).to.eql(last);
    expect(starting().log.get(last.id)).to.eql(last);
  });

  it('orders its first change after all that it has not read', () => {
    const jeff = sheetIn(load(), 'jeff');
    for (let hits = 0; hits < 5; hits++) jeff.act(mark(1));
    expect(starting().writer.stamp().count).to.be.above(jeff.log.track(jeff.key).entries.at(-1)!.count);
  });

  it('stores what it has not read again, if the host clears the storage', () => {
    sheetIn(load(), 'kei').act(mark(4));
    const jeff = sheetIn(starting().log, 'jeff');
    localStorage.clear();
    jeff.act(mark(1));
    expect(woundsOf(sheetIn(load(), 'kei'))).to.equal(4);
  });
});

describe('the copy of a table', () => {
  const records = tableRecords();

  it('stays while it has a change that is waiting, or this browser has a key to it', () => {
    const site = painted();
    site.table('played').merge(records);
    sheetIn(site.table('played'), 'jeff').act(mark(3));
    localStorage.setItem('blunt-trauma:pass:joined', JSON.stringify({ role: 'player', key: 'key' }));
    site.table('joined').merge(records);
    for (const id of ['a', 'b', 'c', 'd']) painted().table(id).merge(records);
    expect(storedSize()).to.be.below(2_000_000);
    expect(storedTables()).to.include.members(['joined', 'played']);
    expect(woundsOf(sheetIn(starting().table('played'), 'jeff'))).to.equal(3);
  });

  it('that is only watched gives way to a hit when the host has filled the storage, and is still shown', () => {
    const site = painted();
    const rin = sheetIn(site.log, 'rin');
    for (let hits = 0; hits < 90; hits++) rin.act(mark(1));
    const table = site.table('watched');
    table.merge(records);
    fillStorage();
    rin.act(mark(1));
    expect([storedTables(), site.isUnsaved(site.log), site.isUnsaved(table)]).to.eql([[], false, false]);
    expect([sheetIn(load(), 'rin').history.length, table.records.length]).to.eql([91, records.length]);
    sheetIn(table, 'jeff').act(mark(2));
    expect(storedTables(), 'once it is played in').to.eql(['watched']);
  });
});

describe('making room', () => {
  /** Sheets as they stand, which nothing may delete, of more than the whole budget. */
  function pileUp(log: Log): void {
    for (let at = 0; at < 260; at++)
      sheetIn(log, `extra${at}`, { portrait: pictureOf(1000 + at) }).act(mark(1));
    expect(storedSize()).to.be.above(2_200_000);
  }

  /** A fight that has stopped in the middle of round 2. */
  function brokenOff() {
    const campaign = longCampaign(painted());
    const scene = nextScene(campaign);
    startFight(scene);
    for (let turns = 0; turns < 16; turns++) {
      strike(scene);
      nextTurn(scene);
    }
    return { campaign, scene };
  }

  it('leaves the last fifty changes to undo, and takes older ones', () => {
    const log = load();
    pileUp(log);
    for (let hits = 0; hits < 90; hits++) sheetIn(log, 'jeff').act(mark(1));
    const jeff = sheetIn(load(), 'jeff');
    while (jeff.undo());
    expect(woundsOf(jeff)).to.equal(40);
  });

  it('leaves a roll its result and a fight its recap, and can undo a Reset and a deletion', () => {
    const site = painted();
    pileUp(site.log);
    const campaign = longCampaign(site);
    const scene = playFight(campaign, 2);
    const recap = recapOf(scene);
    expect(recap.join(' ')).to.match(/Round 1\..*Round 2\./);
    resetScene(campaign, campaign.state.scenes[0]!);
    removePerson(campaign, campaign.party[0]!.id);
    const [later] = campaignsIn(painted());
    expect([later!.undoable.travel('undo'), later!.undoable.travel('undo')]).to.eql([true, true]);
    expect([later!.party.length, recapsOf(later!)]).to.eql([5, [recap]]);

    const next = nextScene(later!);
    startFight(next);
    strike(next);
    const { accounts } = campaignsIn(painted())[0]!.sceneOf(next.id)!.lines.last!;
    expect(accounts.flatMap(({ dice }) => dice)).to.have.length(1);
  });

  it('on another page costs a fight that was broken off in mid-round nothing of its recap', () => {
    const { campaign, scene } = brokenOff();
    sheetIn(scene.log, campaign.party[0]!.id).act(mark(3));
    const recaps = recapsOf(campaign);
    expect(recaps[0]!.join(' ')).to.match(/Round 2\..*3 wounds/);
    pileUp(load());
    const [later] = campaignsIn(painted());
    expect(later!.log.track(scene.key).leader, 'its first round is folded').to.be.an('object');
    expect(recapsOf(later!)).to.eql(recaps);
  });

  it('costs such a fight nothing of its recap when a hero plays on in another', () => {
    const { campaign, scene } = brokenOff();
    const next = nextScene(campaign);
    const rounds = recapOf(scene).slice(1, -1);
    expect(rounds).to.have.length(2);
    const hero = next.sheetOf(campaign.party[0]!.id);
    for (let edits = 0; edits < 200; edits++)
      hero.act({ type: 'edit', changes: { notes: `${edits}`.padEnd(2000, 'x') } });
    expect(recapsOf(campaignsIn(painted())[0]!)[0]!.slice(1, -1)).to.eql(rounds);
  });

  it('leaves the last change to undo, however large it is', () => {
    const site = painted();
    pileUp(site.log);
    const scene = sceneIn(site.log, { kei: {} });
    scene.sheetOf('kei').act(mark(1));
    const guards = Array.from({ length: 100 }, (_, at) =>
      createCharacter({ name: `Guard ${at}`, notes: 'x'.repeat(2000) }),
    );
    intoScene(scene, imported(sentAs.link(guards)), 'same').run();
    const later = sceneIn(painted().log, { kei: {} });
    expect([later.cast.length, later.undo(), later.cast.length]).to.eql([100, true, 1]);
  });

  it('does not sweep away a sheet whose deletion is among the last changes', () => {
    const { log } = painted();
    const jeff = sheetIn(log, 'jeff');
    pileUp(log);
    jeff.act(mark(4));
    deleteSaved(savedIn(log).find(({ name }) => name === 'jeff')!);
    for (let at = 0; at < 20; at++) sheetIn(log, `more${at}`, { portrait: pictureOf(at) }).act(mark(1));
    expect([jeff.undo(), woundsOf(jeff)]).to.eql([true, 4]);
  });
});

describe('the budget', () => {
  it('counts two bytes a character where Safari does', () => {
    const taken = (name: string, text: string) => {
      const before = usedSpace();
      writeStored(`blunt-trauma:${name}`, text);
      return usedSpace() - before - `blunt-trauma:${name}`.length;
    };
    expect([taken('latin', 'Zoë'), taken('wide', 'Zoë’s')]).to.eql([3, 10]);
  });
});
