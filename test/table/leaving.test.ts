// Each move is of a campaign that takes up most of the room that the host site has left.
import { expect } from '@open-wc/testing';
import { previewOpening } from '../../src/campaign/import/file-offers.js';
import { campaignsIn } from '../../src/campaign/model/campaign.js';
import { edit } from '../../src/campaign/model/edit.js';
import { planOpening, readContents, writeCampaign, staysUndoable } from '../../src/campaign/model/file.js';
import { moveToTable } from '../../src/campaign/model/to-table.js';
import { listSaved } from '../../src/files/backup/listing.js';
import type { Log } from '../../src/log/log.js';
import { locate } from '../../src/log/links.js';
import { keysOf } from '../../src/log/records.js';
import { isInCampaign } from '../../src/scene/model/in-campaign.js';
import { nextTurn, startFight } from '../../src/scene/model/turns.js';
import { Gesture } from '../../src/sheet/gesture.js';
import { Sheet } from '../../src/sheet/sheet.js';
import { continueFrom, strandedSheet } from '../../src/sheet/pages/stranded.js';
import type { Site } from '../../src/storage/site.js';
import { leaveTable, moveOnto } from '../../src/table/model/leaving.js';
import { afterRejoining, playedAlone, returnToTable } from '../../src/table/model/played-alone.js';
import { keep } from '../../src/table/model/moves.js';
import { putOn } from '../../src/table/model/reveal.js';
import { newLogs } from '../campaign/campaigns.js';
import { backUp, backUpAll, restoredTo, opened } from '../files/backups.js';
import { codeOf, mark, sent, sheetIn, woundsOf } from '../sheet/make.js';
import { longCampaign, nextScene, pictureOf, playFight, recapsOf, strike } from '../storage/long-campaign.js';
import { fillStorage, inAnotherTab, loadSite, storedSize } from '../storage/page-load.js';

const TABLE = 'friday';
const FIGHTS = 12;

/** Less than a tenth of what the campaign takes. */
const LEFT = 40_000;

const original = longCampaign(newLogs());
for (let fights = 0; fights < FIGHTS; fights++) playFight(original, 1);
const [FILE, RECAPS] = [writeCampaign(original), recapsOf(original)];

const campaignOf = (site: Site) => campaignsIn(site).find(({ exists }) => exists)!;
const heroOf = (site: Site) => campaignOf(site).party[0]!.sheet;
const logsOf = (site: Site) => [site.table(TABLE), site.secretsOf(TABLE)];
const itemsWith = (text: string) => Object.keys(localStorage).filter((item) => item.includes(text));

function open(site = loadSite()): Site {
  site.allOrNothing(previewOpening(site, readContents(JSON.parse(FILE)), false).run);
  return site;
}

function owning(site: Site) {
  site.items.write(`blunt-trauma:pass:${TABLE}`, JSON.stringify({ role: 'owner', key: 'key' }));
  site.secretsOf(TABLE);
  return { id: TABLE, log: site.table(TABLE) };
}

/** The server says that it has all that there is. */
function confirm(site: Site): void {
  for (const id of [TABLE, `${TABLE}-owner`])
    site.items.write(`blunt-trauma:confirmed:${id}`, String(site.writer.stamp().count));
}

function start(site = open()): Site {
  const table = owning(site);
  moveOnto(site, table, () => moveToTable(campaignOf(site), table));
  confirm(site);
  return site;
}

function expectWhole({ table }: { table?: string }): void {
  const campaign = campaignOf(loadSite());
  expect([campaign.table, campaign.party.length, campaign.foes.length]).to.eql([table, 5, 40]);
  expect(recapsOf(campaign)).to.eql(RECAPS);
}

/** Play counts as alone only if it is later than the leaving, which a test can outrun and a person cannot. */
function nextMillisecond(): void {
  for (const now = Date.now(); Date.now() === now;);
}

describe('a campaign, in a storage that is nearly full,', () => {
  it('opens from its file in little more room than that has, also in place of itself', () => {
    expect(RECAPS.filter((recap) => recap?.[1]?.startsWith('Round 1.'))).to.have.length(FIGHTS);
    fillStorage(FILE.length + LEFT);
    open();
    open();
    expectWhole({});
  });

  it('goes to a table, and leaves nothing behind but links', () => {
    const site = open();
    fillStorage(LEFT);
    start(site);
    expectWhole({ table: TABLE });
    expect(itemsWith('trauma:log:').filter((item) => !item.includes(':log:link:'))).to.eql([]);
  });

  it('takes along a foe whom a page has shown', () => {
    const site = open();
    const { key } = campaignOf(site).foes[0]!.sheet;
    const seen = new Gesture();
    seen.add(
      { log: site.log, key: 'page:builder' },
      { type: 'start', state: { places: [], seen: { [key]: { shown: [] } } } },
    );
    seen.commit('upkeep');
    expect(site.log.state('page:builder')!.seen).to.have.keys(key);
    start(site);
    expectWhole({ table: TABLE });
    expect(loadSite().log.state(key)).to.equal(undefined);
  });

  for (const [how, isDeleted] of [
    ['goes on alone', false],
    ['outlasts the deletion of its table', true],
  ] as const) {
    it(`${how}, and leaves no copy of the table`, () => {
      const site = start();
      fillStorage(LEFT);
      leaveTable(site, TABLE, { isDeleted });
      expectWhole({});
      expect(itemsWith(':table:')).to.eql([]);
    });
  }

  it('is restored in place of another version', () => {
    const site = open();
    heroOf(site).act(mark(1));
    const file = backUp(site.log);
    heroOf(site).act(mark(2));
    const wounds = woundsOf(heroOf(site));
    fillStorage(LEFT);
    restoredTo(site, file, new Map([[original.key, true]]));
    expectWhole({});
    expect(woundsOf(heroOf(loadSite()))).to.equal(wounds - 2);
  });
});

describe('a file that takes the place of a campaign', () => {
  it('is known to be too large for Undo only by what it changes', () => {
    const site = open();
    const contents = readContents(JSON.parse(FILE));
    expect(staysUndoable(planOpening(site, contents))).to.equal(true);
    for (const [, { character }] of contents.sheets) Object.assign(character, { notes: 'x'.repeat(2000) });
    expect(staysUndoable(planOpening(site, contents))).to.equal(false);
  });

  it('can be undone after a reload just when its preview says so, with storage over its budget', () => {
    const site = open();
    localStorage.setItem('blunt-trauma:other', 'x'.repeat(2_000_000));
    const said = [40, 60, 120].map((amount) => {
      const contents = readContents(JSON.parse(FILE));
      for (const [, { character }] of contents.sheets.slice(0, amount))
        Object.assign(character, { notes: `${amount}`.padEnd(2000, 'x') });
      const [before, isSaid] = [writeCampaign(campaignOf(site)), staysUndoable(planOpening(site, contents))];
      site.allOrNothing(previewOpening(site, contents, false).run);
      const later = campaignOf(loadSite());
      expect([later.undoable.travel('undo'), writeCampaign(later) === before]).to.eql([isSaid, isSaid]);
      site.log.merge(later.log.records);
      return isSaid;
    });
    expect(said).to.eql([true, true, false]);
  });
});

describe('a campaign’s file', () => {
  it('has the round in which a fight was broken off, and takes back what was played since', () => {
    const campaign = longCampaign(newLogs());
    const scene = nextScene(campaign);
    startFight(scene);
    strike(scene);
    const [recaps, contents] = [recapsOf(campaign), readContents(JSON.parse(writeCampaign(campaign)))];
    expect(recaps[0]![1]).to.match(/^Round 1\. .*punch/);
    nextTurn(scene);
    strike(scene);
    for (const logs of [newLogs(), campaign.logs])
      expect(recapsOf(previewOpening(logs, contents, false).run())).to.eql(recaps);
  });
});

describe('a picture', () => {
  it('reaches the shared log only with a sheet that is revealed', () => {
    const site = start();
    const shared = () => new Set(JSON.stringify(site.table(TABLE).records).match(/data:image[^"]+/g));
    const pictures = (...numbers: number[]) => new Set(numbers.map(pictureOf));
    expect(shared()).to.eql(pictures(0, 1, 2, 3, 4));
    putOn({ id: TABLE, log: site.table(TABLE) }, campaignOf(site).sceneOf(original.state.scenes[0]!.id)!);
    expect(shared()).to.eql(pictures(0, 1, 2, 3, 4, 5, 6));
  });
});

describe('where there is no room', () => {
  const WAYS: Record<string, (site: Site) => unknown> = {
    'opening a file': open,
    'a restore': (site) => restoredTo(site, backUp(original.log)),
  };
  for (const [way, bringIn] of Object.entries(WAYS)) {
    it(`${way} says so, and changes nothing`, () => {
      const site = loadSite();
      sheetIn(site.log, 'jeff').act(mark(2));
      fillStorage(LEFT);
      const [items, { records }] = [{ ...localStorage }, site.log];
      expect(codeOf(() => bringIn(site))).to.equal('no-room');
      expect({ ...localStorage })
        .to.have.keys(Object.keys(items))
        .and.eql(items);
      expect(site.log.records).to.have.deep.members(records);
      expect(site.isUnsaved(site.log)).to.equal(false);
    });
  }

  it('starting a table says so, and leaves the campaign where it was', () => {
    const site = open();
    const table = owning(site);
    fillStorage();
    expect(codeOf(() => moveOnto(site, table, () => moveToTable(campaignOf(site), table)))).to.equal(
      'no-room',
    );
    expect([campaignOf(site).table, logsOf(site).flatMap(({ records }) => records)]).to.eql([undefined, []]);
    expectWhole({});
  });

  it('going on alone says so, and stays at the table', () => {
    const site = start();
    // Every change is waiting, so the copy cannot give its room up.
    for (const item of itemsWith(':confirmed:')) site.items.remove(item);
    fillStorage(LEFT);
    expect([codeOf(() => leaveTable(site, TABLE)), site.isAlone(TABLE)]).to.eql(['no-room', false]);
    expect(campaignOf(site).table).to.equal(TABLE);
    expectWhole({ table: TABLE });
  });
});

describe('a browser that has gone on alone', () => {
  it('keeps the changes that were waiting, for the table', () => {
    const site = start();
    const { key } = heroOf(site);
    heroOf(site).act(mark(2));
    leaveTable(site, TABLE);
    expect(loadSite().table(TABLE).records.map(keysOf)).to.eql([[key]]);
  });

  it('has its other tabs let go of the table’s copy too', () => {
    const tab = start();
    const wounds = woundsOf(heroOf(tab));
    inAnotherTab(() => leaveTable(loadSite(), TABLE));
    heroOf(tab).act(mark(1));
    expect([itemsWith(':table:'), woundsOf(heroOf(loadSite()))]).to.eql([[], wounds + 1]);
  });

  /** Leaves the table, and gives the way to fetch it again. */
  function leave(site: Site): () => void {
    const onServer = logsOf(site).map(({ records }) => sent(records));
    leaveTable(site, TABLE);
    nextMillisecond();
    return () => {
      const parting = returnToTable(site, TABLE, '(alone)')!;
      logsOf(site).forEach((log, at) => log.merge(onServer[at]!));
      afterRejoining(site, { id: TABLE, log: site.table(TABLE) }, parting, '(alone)');
    };
  }

  /** What a monitor with nothing saved is offered. */
  const offerIn = (site: Site, name: string) =>
    strandedSheet(
      sheetIn(site.log, `new-${name}`, { name }),
      () => new Set(),
      (table) => site.playedAt(table),
    );

  it('rejoins with no second copy, if nothing was played alone', () => {
    const site = start();
    const size = storedSize();
    leave(site)();
    expectWhole({ table: TABLE });
    expect(storedSize()).to.be.below(size + 5000);
  });

  it('keeps what was played alone as a campaign of its own, with every recap', () => {
    const site = start();
    const rejoin = leave(site);
    const hero = heroOf(site);
    const wounds = woundsOf(hero);
    hero.act(mark(1));
    expect(playedAlone(site, TABLE).map(({ changed }) => changed)).to.eql([[hero.character]]);
    rejoin();
    const all = campaignsIn(loadSite()).filter(({ exists }) => exists);
    expect(
      all.map((each) => [each.state.name, each.anyTable, woundsOf(each.party[0]!.sheet), recapsOf(each)]),
    ).to.have.deep.members([
      [original.state.name, TABLE, wounds, RECAPS],
      [`${original.state.name} (alone)`, undefined, wounds + 1, RECAPS],
    ]);
  });

  it('offers a page none of the campaign’s foes, and the table’s hero before the one who was played alone', () => {
    const site = start();
    const offerFor = (name: string) => offerIn(site, name);
    const offeredFoes = () => original.foes.filter(({ character }) => offerFor(character.name));
    const rejoin = leave(site);
    const { key, character } = heroOf(site);
    expect([offeredFoes().length, offerFor(character.name)?.to]).to.eql([0, key]);
    heroOf(site).act(mark(1));
    rejoin();
    expect(offeredFoes()).to.eql([]);
    expect(offerFor(character.name)).to.include({ to: key, isOnTable: true });
    confirm(site);
    leave(site);
    expect(offerFor(character.name)).to.include({ to: key, isOnTable: false });
  });

  it('has whoever and whatever was added alone in that copy, and nowhere else', () => {
    const site = start();
    const rejoin = leave(site);
    const oona = { ...heroOf(site).character, name: 'Oona' };
    edit(campaignOf(site), (made) => made.addPerson(oona, { role: 'party' }));
    const { name } = playFight(campaignOf(site), 1);
    rejoin();
    const later = loadSite();
    const copy = campaignsIn(later).find((each) => each.exists && !each.anyTable)!;
    const named = listSaved(later).flatMap((saved) =>
      ['Oona', name].includes(saved.name!) ? saved.name : [],
    );
    expect(named).to.have.members(['Oona', name]);
    expect([copy.party.length, recapsOf(copy).length]).to.eql([6, FIGHTS + 1]);
    const fetched = campaignsIn(later).find(({ anyTable }) => anyTable)!;
    expect([fetched.party.length, fetched.foes.length, recapsOf(fetched)]).to.eql([5, 40, RECAPS]);
  });

  it('stays alone, and whole, if there is no room for that copy', () => {
    const site = start();
    const rejoin = leave(site);
    heroOf(site).act(mark(1));
    fillStorage(0);
    expect([codeOf(rejoin), loadSite().isAlone(TABLE)]).to.eql(['no-room', true]);
    expectWhole({});
  });

  it('has a player’s own page follow a hero back to the table, and offers nobody from the scene’s copy', () => {
    const owner = start();
    const shown = campaignOf(owner).sceneOf(original.state.scenes[0]!.id)!;
    const [hero, other, foe] = [0, 1, -1].map((at) => shown.cast.at(at)!);
    const { name } = hero!.character;
    const { key } = hero!.sheet;
    putOn({ id: TABLE, log: owner.table(TABLE) }, shown);
    const onServer = sent(owner.table(TABLE).records);
    localStorage.clear();
    const site = loadSite();
    site.table(TABLE).merge(onServer);
    leaveTable(site, TABLE);
    nextMillisecond();
    new Sheet({ log: site.log, key: foe!.sheet.key }, foe!.character).act(mark(1));
    const offer = offerIn(site, name)!;
    continueFrom([offer]);

    const parting = returnToTable(site, TABLE, '(alone)')!;
    site.table(TABLE).merge(onServer);
    afterRejoining(site, { id: TABLE, log: site.table(TABLE) }, parting, '(alone)');
    const { address } = locate({ log: site.log, key: offer.from.key }, (table) => site.playedAt(table));
    expect([address.key, address.log === site.table(TABLE)]).to.eql([key, true]);
    expect([other, foe].map((each) => offerIn(site, each!.character.name)?.to)).to.eql([
      undefined,
      undefined,
    ]);
  });

  it('has a player keep a scene or a sheet that they played alone under Saved sheets', () => {
    const owner = start();
    const shown = campaignOf(owner).sceneOf(original.state.scenes[0]!.id)!;
    const { name, cast } = shown;
    const foe = cast.at(-1)!.sheet.key;
    putOn({ id: TABLE, log: owner.table(TABLE) }, shown);
    const onServer = sent(owner.table(TABLE).records);
    localStorage.clear();
    const site = loadSite();
    site.table(TABLE).merge(onServer);
    const apart = { ...site.table(TABLE).state(foe)!, origin: undefined };
    keep((upkeep) => upkeep.start({ log: site.table(TABLE), key: 'sheet:apart' }, apart));
    leaveTable(site, TABLE);
    nextMillisecond();
    expect(isInCampaign({ log: site.log, key: shown.key })).to.equal(true);
    const played = [foe, 'sheet:apart' as const].map(
      (key) => new Sheet({ log: site.log, key }, apart.character),
    );
    for (const sheet of played) sheet.act(mark(1));
    const { marks } = played[0]!.character;
    returnToTable(site, TABLE, '(alone)');
    const kept = listSaved(loadSite()).filter((saved) => saved.name?.endsWith('(alone)'));
    expect(
      kept.map((saved) => [saved.name, [saved.shared].flat().length, [saved.shared].flat().at(-1)!.marks]),
    ).to.have.deep.members([
      [`${name} (alone)`, cast.length, marks],
      [`${apart.character.name} (alone)`, 1, marks],
    ]);
  });
});

describe('a backup of a campaign that is on a table', () => {
  function backedUp(change: (site: Site) => void = () => undefined): string {
    const site = start();
    const table = { id: TABLE, log: site.table(TABLE) };
    putOn(table, campaignOf(site).sceneOf(original.state.scenes[0]!.id)!);
    change(site);
    const file = backUpAll(site);
    localStorage.clear();
    return file;
  }

  it('is played alone in another browser at once, and restored only once', () => {
    const file = backedUp();
    restoredTo(loadSite(), file);
    expectWhole({});
    expect([itemsWith(':table:'), restoredTo(loadSite(), file).restored]).to.eql([
      [],
      { taken: [], kept: [] },
    ]);
  });

  it('has its party and scenes though the table was moved, with or without a word of that', () => {
    const file = backedUp((site) => site.move(TABLE, 'saturday'));
    for (const each of [file, file.replace(/"formerIds":\[.*?\],/, '')]) {
      localStorage.clear();
      restoredTo(loadSite(), each);
      expectWhole({});
    }
  });

  it('is skipped by a browser that has the table', () => {
    const site = start();
    const file = backUpAll(site);
    heroOf(site).act(mark(1));
    const items = { ...localStorage };
    restoredTo(site, file);
    expect({ ...localStorage }).to.eql(items);
  });

  it('is taken back by Undo, with the leaving of its table', () => {
    const file = backedUp();
    const site = loadSite();
    restoredTo(site, file).undo();
    expect([site.isAlone(TABLE), storedSize() < 100]).to.eql([false, true]);
  });

  it('that format 3 has restored as a copy to look at is played alone', async () => {
    const { log, tables } = opened(backedUp());
    const store = (space: string, each: Log) => {
      for (const record of each.records)
        localStorage.setItem(
          `blunt-trauma:${space}log:${keysOf(record)[0]}|${record.id}|${record.count}`,
          JSON.stringify({ ...record, version: 3 }),
        );
    };
    store('', log);
    for (const copy of tables) store(`restored:${copy.table}:`, copy.log);
    const site = loadSite();
    await new Promise((resolve) => site.log.subscribe(resolve));
    expect(itemsWith(':restored:')).to.eql([]);
    expectWhole({});
  });
});

describe('a site’s own script that clears the storage', () => {
  it('costs an open page none of a table’s keys', () => {
    const site = start();
    localStorage.clear();
    heroOf(site).act(mark(1));
    expect(localStorage.getItem(`blunt-trauma:pass:${TABLE}`)).to.include('"owner"');
    expectWhole({ table: TABLE });
  });
});
