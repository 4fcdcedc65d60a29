import { expect } from '@open-wc/testing';
import { History } from '../../src/log/history.js';
import { Log } from '../../src/log/log.js';
import type { Key } from '../../src/log/records.js';
import { trim } from '../../src/log/trim.js';
import { locate } from '../../src/log/links.js';
import { addCopies } from '../../src/scene/model/cast.js';
import { readBackup } from '../../src/files/backup/backup.js';
import { deleteSaved, savedIn } from '../../src/files/backup/listing.js';
import { sweep } from '../../src/log/sweep.js';
import { describeLine } from '../../src/ui/text/log.js';
import { mark, reloaded, sceneIn, sheetIn, woundsOf } from '../sheet/make.js';
import { backUp, planOf, restored } from './backups.js';
import { load } from '../storage/page-load.js';

/** A log in which each sheet has taken hits of these sizes. */
function played(hits: Record<string, number[]>, log = new Log()): Log {
  for (const [id, amounts] of Object.entries(hits))
    for (const amount of amounts) sheetIn(log, id).act(mark(amount));
  return log;
}

const ones = (length: number) => Array<number>(length).fill(1);
const wounds = (log: Log, ...ids: string[]) => ids.map((id) => woundsOf(sheetIn(log, id)));
const logOf = (log: Log, id: string) => sheetIn(log, id).history.map((line) => describeLine(line));
const endOf = (log: Log, key: Key<'sheet'>) => locate({ log, key }, () => new Log()).address.key;

const put = (log: Log, key: Key, state: unknown) =>
  log.write({ role: 'upkeep', parts: new Map([[key, [{ type: 'restore', state }]]]) });

const place = (log: Log, ...places: [id: string, name: string][]) =>
  put(log, 'page:party', {
    places: places.map(([id, name]) => ({ of: `sheet:${id}`, name, looks: [] })),
    seen: {},
  });

function foldAll(log: Log): Log {
  log.append(log.tracks.map((track) => track.checkpoint()));
  log.prune();
  return log;
}

describe('a backup of a scene', () => {
  it('offers a fighter to whom nothing had happened yet as they were', () => {
    const scene = sceneIn(new Log(), { kei: {}, guard: { body: 9 } });
    scene.sheetOf('kei').act(mark(1));
    const file = backUp(scene.log);
    scene.sheetOf('guard').act(mark(6));
    expect(planOf(scene.log, file).choices.map(({ key, isAhead }) => [key, isAhead])).to.eql([
      ['sheet:guard', true],
    ]);
    restored(scene.log, file, new Map([['sheet:guard', true]]));
    expect(wounds(scene.log, 'kei', 'guard')).to.eql([1, 0]);
    expect(scene.sheetOf('guard').character).to.include({ body: 9 });
    expect(planOf(scene.log, file).choices).to.eql([]);
  });
});

describe('a backup of nothing that this browser has changed', () => {
  it('restores sheets, scenes, logs and undo, and changes nothing the second time', () => {
    const scene = sceneIn(new Log(), { kei: {} });
    addCopies(scene, { name: 'Guard' }, 2);
    scene.cast[2]!.sheet.act(mark(4));
    const file = backUp(scene.log);
    restored(load(), file);
    const before = { ...localStorage };
    expect(restored(load(), file).taken).to.eql([]);
    expect({ ...localStorage }).to.eql(before);
    const there = sceneIn(load(), { kei: {} });
    expect([there.cast.map(woundsOf), there.undo(), there.cast.map(woundsOf)]).to.eql([
      [0, 0, 4],
      true,
      [0, 0, 0],
    ]);
  });

  it('brings a sheet up to date with nothing to pick', () => {
    const there = played({ jeff: [1] });
    const here = played({ kei: [5] }, reloaded(there));
    const file = backUp(played({ jeff: [2] }, there));
    expect(planOf(here, file)).to.deep.include({ merges: true, choices: [] });
    restored(here, file);
    expect(wounds(here, 'jeff', 'kei')).to.eql([3, 5]);
  });

  it('deletes nothing that this browser has', () => {
    const here = played({ jeff: [2] });
    const there = reloaded(here);
    deleteSaved(savedIn(there)[0]!);
    restored(here, backUp(there));
    here.append(sweep(here));
    expect(wounds(here, 'jeff')).to.eql([2]);
  });
});

describe('a backup from a browser that has played apart', () => {
  it('sets every state with one entry, which one Undo takes back with its history', () => {
    const here = played({ jeff: [1], kei: [2] });
    const ownLog = logOf(here, 'jeff');
    restored(here, backUp(played({ jeff: [3, 4], kei: [5], oona: [6] })));
    expect(wounds(here, 'jeff', 'kei', 'oona')).to.eql([7, 5, 6]);
    expect(logOf(here, 'jeff').join(' ')).to.match(/1 wound.*3 wounds.*4 wounds/);
    expect(logOf(here, 'oona').join(' ')).to.include('6 wounds');
    sheetIn(here, 'kei').undo();
    expect([wounds(here, 'jeff', 'kei'), here.state('sheet:oona')]).to.eql([[1, 2], undefined]);
    expect(logOf(here, 'jeff')).to.eql(ownLog);
  });

  it('tells its history once when it is restored again after an Undo', () => {
    const [here, file] = [played({ jeff: [1] }), backUp(played({ jeff: [3] }))];
    restored(here, file);
    const once = logOf(here, 'jeff');
    sheetIn(here, 'jeff').undo();
    restored(here, file);
    expect(logOf(here, 'jeff')).to.eql(once);
  });

  it('takes what is picked for each, and skips what is equal', () => {
    const here = played({ jeff: [1], kei: [2], oona: [1, 2] });
    const file = backUp(played({ jeff: [4], kei: [5], oona: [3] }));
    expect(planOf(here, file).choices.map(({ key }) => key)).to.eql(['sheet:jeff', 'sheet:kei']);
    restored(here, file, new Map([['sheet:kei', false]]));
    expect(wounds(here, 'jeff', 'kei', 'oona')).to.eql([4, 2, 3]);
  });

  it('adds its log, once, to a sheet that is the same in both', () => {
    const [here, file] = [played({ jeff: [7] }), backUp(played({ jeff: [3, 4] }))];
    expect([restored(here, file).taken.length, restored(here, file).taken.length]).to.eql([1, 0]);
    expect(wounds(here, 'jeff')).to.eql([7]);
    expect(logOf(here, 'jeff').join(' ')).to.match(/3 wounds.*4 wounds/);
  });

  it('can be undone however long both histories are', () => {
    const here = played({ jeff: ones(115) });
    const { entry } = restored(here, backUp(played({ jeff: ones(110), kei: ones(118) })));
    here.append(here.tracks.flatMap(({ key }) => trim(here, key) ?? []));
    here.prune();
    new History(() => [{ log: here, key: 'sheet:jeff' }]).takeBack(entry!);
    expect([wounds(here, 'jeff'), here.state('sheet:kei')]).to.eql([[115], undefined]);
  });

  it('goes on top of a sheet when both have only checkpoints', () => {
    const [here, file] = [foldAll(played({ jeff: [5] })), backUp(foldAll(played({ jeff: [3] })))];
    restored(here, file);
    restored(here, file);
    const jeff = sheetIn(here, 'jeff');
    expect([woundsOf(jeff), jeff.undo(), woundsOf(jeff)]).to.eql([3, true, 5]);
  });

  it('brings a scene’s added fighters only with that scene', () => {
    const [mine, theirs] = ['Thug', 'Guard'].map((name) => {
      const scene = sceneIn(new Log(), { kei: {} });
      addCopies(scene, { name }, 2);
      return scene;
    });
    const file = backUp(theirs!.log);
    expect(restored(mine!.log, file, new Map([['scene:bar', false]])).taken).to.eql([]);
    restored(mine!.log, file);
    expect(sceneIn(mine!.log, { kei: {} }).cast.map(({ name }) => name)).to.eql([
      'kei',
      'Guard 1',
      'Guard 2',
    ]);
  });
});

describe('an older backup of this browser', () => {
  it('by default takes back none of what was played since', () => {
    const file = backUp(played({ jeff: [2] }, load()));
    played({ jeff: ones(300) }, load());
    expect(restored(load(), file).kept).to.have.length(1);
    expect(wounds(load(), 'jeff')).to.eql([302]);
    restored(load(), file, new Map([['sheet:jeff', true]]));
    expect(wounds(load(), 'jeff')).to.eql([2]);
  });

  it('by default takes back none of what was played since it was last restored', () => {
    const [here, file] = [played({ jeff: [1] }), backUp(played({ jeff: [3] }))];
    restored(here, file);
    restored(played({ jeff: [2] }, here), file);
    expect(wounds(here, 'jeff')).to.eql([5]);
  });

  for (const reloads of [0, 1, 2]) {
    for (const hits of [[], [1]]) {
      it(`brings back a sheet that was deleted ${reloads} loads and ${hits.length} hits ago`, () => {
        let log = played({ jeff: [2, 2] }, load());
        const file = backUp(log);
        deleteSaved(savedIn(log)[0]!);
        for (let made = 0; made < reloads; made++) log = load();
        restored(played({ jeff: hits }, log), file);
        expect(wounds(load(), 'jeff')).to.eql([4]);
      });
    }
  }

  it('leaves a sheet that has since been put on a table there, and says so', () => {
    const log = played({ jeff: [2] });
    const file = backUp(log);
    put(played({ jeff: [1] }, log), 'link:sheet:jeff', { to: 'jeff', table: 'friday' });
    expect(planOf(log, file).onTables.map(({ key }) => key)).to.eql(['sheet:jeff']);
    expect(restored(log, file).taken).to.eql([]);
    expect(log.state('link:sheet:jeff')?.table).to.equal('friday');
  });
});

describe('the pages of a site', () => {
  it('find what only the backup has, beside what only this browser has', () => {
    const [here, there] = [played({ jeff: [1] }), played({ kei: [2] })];
    place(here, ['jeff', 'jeff']);
    place(there, ['kei', 'kei']);
    restored(foldAll(here), backUp(foldAll(there)));
    expect(here.state('page:party')?.places.map(({ of }) => of)).to.eql(['sheet:jeff', 'sheet:kei']);
  });

  it('lead to the backup’s sheet where each browser gave the element another key', () => {
    const [here, there] = [played({ y: [1] }), played({ x: [7] })];
    place(here, ['y', 'jeff']);
    place(there, ['x', 'jeff']);
    const file = backUp(there);
    expect(planOf(here, file).choices.map(({ key }) => key)).to.eql(['sheet:y']);
    restored(here, file);
    expect([endOf(here, 'sheet:y'), wounds(here, 'x'), restored(here, file).taken]).to.eql([
      'sheet:x',
      [7],
      [],
    ]);
    sheetIn(here, 'x').undo();
    expect(endOf(here, 'sheet:y')).to.equal('sheet:y');
  });

  it('follow the backup’s link if that is picked, and this browser’s sheet is still listed', () => {
    const [here, there] = [played({ 13: [1] }), played({ 12: [7] })];
    put(there, 'link:sheet:13', { to: '12' });
    restored(here, backUp(there), new Map([['sheet:13', false]]));
    expect(endOf(here, 'sheet:13')).to.equal('sheet:13');
    restored(here, backUp(there));
    expect(endOf(here, 'sheet:13')).to.equal('sheet:12');
    expect(savedIn(here).map(({ name }) => name)).to.have.members(['12', '13']);
  });

  it('give up this browser’s link for the backup’s sheet if that is picked', () => {
    const here = played({ 12: [7] });
    put(here, 'link:sheet:13', { to: '12' });
    restored(here, backUp(played({ 13: [1] })));
    expect([endOf(here, 'sheet:13'), wounds(here, '12', '13')]).to.eql(['sheet:13', [7, 1]]);
  });
});

describe('a backup that is damaged or newer', () => {
  it('is refused whole', () => {
    const checkpoint = played({ jeff: [1] })
      .track('sheet:jeff')
      .checkpoint();
    expect(() => readBackup([{ version: 2 }])).to.throw('broken-json');
    expect(() => readBackup([{ ...checkpoint, state: 'Jeff' }])).to.throw('broken-json');
    expect(() => readBackup([{ version: 5 }])).to.throw('newer-version');
  });
});
