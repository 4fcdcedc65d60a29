import { expect } from '@open-wc/testing';
import { createCampaign, edit } from '../../src/campaign/model/edit.js';
import { Log } from '../../src/log/log.js';
import type { Key } from '../../src/log/records.js';
import { locate } from '../../src/log/links.js';
import { addCopies } from '../../src/scene/model/cast.js';
import { readBackup, writeBackup } from '../../src/files/backup/backup.js';
import { deleteSaved, savedIn } from '../../src/files/backup/listing.js';
import { sweep } from '../../src/log/sweep.js';
import { describeLine } from '../../src/ui/text/log.js';
import { mark, reloaded, sceneIn, sheetIn, woundsOf } from '../sheet/make.js';
import { backUp, planOf, restored, restoredTo } from './backups.js';
import { load, inAnotherTab, loadSite } from '../storage/page-load.js';
import { withoutUids } from '../../src/rules/uids.js';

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

const keysToPick = (log: Log, file: string) => planOf(log, file).choices.map(({ key }) => key);
const pick = (key: Key, takesBackup: boolean) => new Map([[key, takesBackup]]);

describe('a backup of a scene', () => {
  it('is one choice with its fighters, also one to whom nothing had happened yet', () => {
    const scene = sceneIn(new Log(), { kei: {}, guard: { body: 9 } });
    scene.sheetOf('kei').act(mark(1));
    const file = backUp(scene.log);
    scene.sheetOf('guard').act(mark(6));
    expect(planOf(scene.log, file).choices.map(({ key, isNewer }) => [key, isNewer])).to.eql([
      ['scene:bar', true],
    ]);
    restored(scene.log, file, pick('scene:bar', true));
    expect(wounds(scene.log, 'kei', 'guard')).to.eql([1, 0]);
    expect(keysToPick(scene.log, file)).to.eql([]);
  });

  it('brings its added fighters only with that scene', () => {
    const [mine, theirs] = ['Thug', 'Guard'].map((name) => {
      const scene = sceneIn(new Log(), { kei: {} });
      addCopies(scene, { name }, 2);
      return scene.log;
    });
    const file = backUp(theirs!);
    expect(restored(mine!, file, pick('scene:bar', false)).taken).to.eql([]);
    restored(mine!, file);
    expect(mine!.records).to.have.deep.members(theirs!.records);
  });
});

describe('a backup of nothing that this browser has changed', () => {
  it('restores sheets, scenes, logs and undo, and changes nothing the second time', () => {
    const scene = sceneIn(new Log(), { kei: {} });
    addCopies(scene, { name: 'Guard' }, 2);
    scene.cast[2]!.sheet.act(mark(4));
    const file = backUp(scene.log);
    restoredTo(loadSite(), file);
    const before = { ...localStorage };
    expect(restoredTo(loadSite(), file).restored.taken).to.eql([]);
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
    expect(keysToPick(here, file)).to.eql([]);
    restored(here, file);
    expect(wounds(here, 'jeff', 'kei')).to.eql([3, 5]);
  });

  it('deletes no sheet that only this browser has', () => {
    const here = played({ jeff: [2] });
    const there = reloaded(here);
    deleteSaved(savedIn(there)[0]!);
    restored(here, backUp(there));
    here.append(sweep(here));
    expect(wounds(here, 'jeff')).to.eql([2]);
  });
});

describe('a backup from a browser that has played apart', () => {
  it('gives a sheet exactly its log, and none of the hits that are discarded', () => {
    const there = played({ jeff: [1] });
    const here = played({ jeff: [5] }, reloaded(there));
    restored(here, backUp(played({ jeff: [3, 4] }, there)));
    expect([wounds(here, 'jeff'), logOf(here, 'jeff')]).to.eql([[8], logOf(there, 'jeff')]);
  });

  it('gives its log, without asking, to a sheet that was imported from there', () => {
    const [here, there] = [new Log(), played({ jeff: [3, 4] })];
    sheetIn(here, 'jeff').act({ type: 'replace', character: withoutUids(sheetIn(there, 'jeff').character) });
    expect(keysToPick(here, backUp(there))).to.eql([]);
    restored(here, backUp(there));
    expect(here.records).to.eql(there.records);
  });

  it('takes what is picked for each, and adds what this browser lacks', () => {
    const here = played({ jeff: [1], kei: [2] });
    const file = backUp(played({ jeff: [4], kei: [5], oona: [3] }));
    expect(keysToPick(here, file)).to.eql(['sheet:jeff', 'sheet:kei']);
    restored(here, file, pick('sheet:kei', false));
    expect(wounds(here, 'jeff', 'kei', 'oona')).to.eql([4, 2, 3]);
  });

  it('takes the place of a sheet when both have only checkpoints', () => {
    const [here, file] = [foldAll(played({ jeff: [5, 1, 1] })), backUp(foldAll(played({ jeff: [3] })))];
    restored(here, file);
    expect(wounds(reloaded(here), 'jeff')).to.eql([3]);
  });
});

describe('an address that was stored with a key in it', () => {
  function visited(): Log {
    const log = played({ jeff: [2] });
    const where = { title: 'Demo', url: '/demo#server-key=secret' };
    log.write({ role: 'upkeep', parts: new Map([['sheet:jeff', [{ type: 'visit', where }]]]) });
    return log;
  }

  it('is linked to without it', () => expect(savedIn(visited())[0]!.where!.url).to.equal('/demo'));

  it('is backed up without it, and what was played there is restored', () => {
    const [file, here] = [backUp(visited()), new Log()];
    expect(file).not.to.include('secret');
    restored(here, file);
    expect([wounds(here, 'jeff'), savedIn(here)[0]!.where!.url]).to.eql([[2], '/demo']);
  });
});

describe('a campaign in which nothing was ever done', () => {
  const namesIn = (log: Log) => log.tracksOf('campaign').flatMap(({ state }) => state?.name ?? []);

  it('gives way to one that is restored, and to nothing else', () => {
    const site = loadSite();
    createCampaign(site, 'Blank', 'mekton');
    edit(createCampaign(site, '', 'mekton'), (made) => made.change({ head: { name: 'Named' } }));
    restoredTo(site, backUp(played({ jeff: [1] })));
    expect(namesIn(site.log)).to.have.members(['Blank', 'Named']);

    const other = new Log();
    put(other, 'campaign:old', { name: 'Old', ruleset: 'mekton', rules: {}, people: [], scenes: [] });
    const made = restoredTo(site, backUp(other));
    expect(namesIn(site.log)).to.have.members(['Named', 'Old']);
    made.undo();
    expect(namesIn(load())).to.have.members(['Blank', 'Named']);
  });
});

describe('a restore', () => {
  const file = backUp(played({ jeff: ones(110), kei: [2] }));

  it('is undone whole, with the log that was there', () => {
    const site = loadSite();
    const ownLog = logOf(played({ jeff: [1, 2] }, site.log), 'jeff');
    const made = restoredTo(site, file);
    expect(wounds(load(), 'jeff', 'kei')).to.eql([110, 2]);
    made.undo();
    expect([logOf(load(), 'jeff'), load().state('sheet:kei')]).to.eql([ownLog, undefined]);
  });

  it('cannot be undone after the next change, and still has what it replaced as a backup', () => {
    const site = loadSite();
    played({ jeff: [1, 2], rin: [4] }, site.log);
    const made = restoredTo(site, file);
    played({ kei: [1] }, site.log);
    made.undo();
    expect([made.state, wounds(load(), 'jeff', 'kei')]).to.eql(['final', [110, 3]]);
    expect(savedIn(made.replaced.log).map(({ name }) => name)).to.eql(['jeff']);
    restoredTo(site, writeBackup(made.replaced));
    expect(wounds(load(), 'jeff')).to.eql([3]);
  });

  it('has another tab read storage afresh, and put back nothing that was replaced', () => {
    played({ jeff: [1, 2] }, load());
    const tab = load();
    inAnotherTab(() => restoredTo(loadSite(), file));
    expect(wounds(tab, 'jeff')).to.eql([110]);
    played({ jeff: [5] }, tab);
    expect(wounds(load(), 'jeff')).to.eql([115]);
  });
});

describe('an older backup of this browser', () => {
  it('by default takes back none of what was played since', () => {
    const file = backUp(played({ jeff: [2] }, load()));
    played({ jeff: ones(300) }, load());
    expect(restoredTo(loadSite(), file).restored.kept).to.have.length(1);
    expect(wounds(load(), 'jeff')).to.eql([302]);
    restoredTo(loadSite(), file, pick('sheet:jeff', true));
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
      it(`brings back, with its log, a sheet that was deleted ${reloads} loads and ${hits.length} hits ago`, () => {
        let site = loadSite();
        const ownLog = logOf(played({ jeff: [2, 2] }, site.log), 'jeff');
        const file = backUp(site.log);
        deleteSaved(savedIn(site.log)[0]!);
        for (let made = 0; made < reloads; made++) site = loadSite();
        played({ jeff: hits }, site.log);
        restoredTo(site, file);
        expect([wounds(load(), 'jeff'), logOf(load(), 'jeff')]).to.eql([[4], ownLog]);
      });
    }
  }

  it('leaves a sheet that has since been put on a table there, and says so', () => {
    const site = loadSite();
    const file = backUp(played({ jeff: [2] }, site.log));
    played({ jeff: [3] }, site.table('friday'));
    put(site.log, 'link:sheet:jeff', { to: 'jeff', table: 'friday' });
    const { plan, restored } = restoredTo(site, file);
    expect([plan.onTables.map(({ things }) => things), restored.taken]).to.eql([[['sheet:jeff']], []]);
    expect(site.log.state('link:sheet:jeff')?.table).to.equal('friday');
  });
});

describe('a sheet that was deleted', () => {
  it('is brought back as it was, though the blank sheet in its place has been hit', () => {
    const log = played({ jeff: [2, 2] });
    const deletion = deleteSaved(savedIn(log)[0]!);
    played({ jeff: [1] }, log);
    deletion.bringBack();
    expect([wounds(log, 'jeff'), deletion.canBringBack]).to.eql([[4], false]);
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
    expect(keysToPick(here, file)).to.eql(['sheet:x']);
    restored(here, file);
    expect([endOf(here, 'sheet:y'), wounds(here, 'x'), restored(here, file).taken]).to.eql([
      'sheet:x',
      [7],
      [],
    ]);
  });

  it('follow the backup’s link if that is picked', () => {
    const [here, there] = [played({ 13: [1] }), played({ 12: [7] })];
    put(there, 'link:sheet:13', { to: '12' });
    restored(here, backUp(there), pick('sheet:12', false));
    expect(endOf(here, 'sheet:13')).to.equal('sheet:13');
    restored(here, backUp(there));
    expect([endOf(here, 'sheet:13'), wounds(here, '12')]).to.eql(['sheet:12', [7]]);
  });

  it('give up this browser’s link for the backup’s sheet if that is picked, and keep what it led to', () => {
    const [here, file] = [played({ 12: [7] }), backUp(played({ 13: [1] }))];
    put(here, 'link:sheet:13', { to: '12' });
    expect(keysToPick(here, file)).to.eql(['sheet:13']);
    restored(here, file);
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
