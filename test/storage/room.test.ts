import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import { usedSpace, writeStored } from '../../src/storage/browser.js';
import { Site } from '../../src/storage/site.js';
import { mark, sceneIn, sent, sheetIn, woundsOf } from '../sheet/make.js';
import { fillStorage, load, storedSize } from './page-load.js';

let releases: (() => void)[] = [];

/** A page load that has not painted yet. */
function starting(): Site {
  const site = new Site();
  releases.push(site.use());
  return site;
}

function painted(): Site {
  const site = starting();
  site.tidy();
  return site;
}

afterEach(() => {
  for (const release of releases) release();
  releases = [];
});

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
