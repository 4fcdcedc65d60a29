import { expect } from '@open-wc/testing';
import { randomId } from '../../src/log/ids.js';
import { trim } from '../../src/log/trim.js';
import { Log } from '../../src/log/log.js';
import { pageAt } from '../../src/sheet/pages/page.js';
import { addCopies, removeFighter } from '../../src/scene/model/cast.js';
import { deleteSaved, savedIn } from '../../src/files/backup/listing.js';
import { sweep } from '../../src/log/sweep.js';
import { mark, sceneIn, sheetIn, woundsOf } from '../sheet/make.js';
import { fillStorage, load, putBack, storedSize } from './page-load.js';
import { continueFrom } from '../../src/sheet/pages/stranded.js';
import storedSheet from '../fixtures/version-1/stored-sheet.json';

const hit = (log: Log, id: string, times: number) => {
  const sheet = sheetIn(log, id);
  for (let made = 0; made < times; made++) sheet.act(mark(1));
  return sheet;
};
const itemWith = (text: string) =>
  Object.entries(localStorage).find(([key, value]) => `${key}${value as string}`.includes(text))!;

function seeJeff(log: Log): void {
  const ops = [{ type: 'start', state: { places: [], seen: { 'sheet:jeff': { shown: [{ body: '4' }] } } } }];
  log.write({ role: 'upkeep', parts: new Map([[pageAt('https://wiki.test/jeff', '').key, ops]]) });
}

describe('a saved sheet', () => {
  it('stays small through visits that are each over in an instant', () => {
    for (let visit = 0; visit < 6; visit++) hit(load(), 'jeff', 100);
    expect(woundsOf(sheetIn(load(), 'jeff'))).to.equal(600);
    expect(storedSize()).to.be.below(48_000);
  });

  it('has all of its last hundred changes undone, and then redone', () => {
    hit(load(), 'jeff', 100);
    const jeff = sheetIn(load(), 'jeff');
    const times = (step: () => boolean) => Array.from({ length: 100 }, step).filter(Boolean).length;
    expect([times(() => jeff.undo()), woundsOf(jeff)]).to.eql([100, 0]);
    expect([times(() => jeff.redo()), woundsOf(sheetIn(load(), 'jeff'))]).to.eql([100, 100]);
  });

  it('becomes a checkpoint when the rules have changed, so that its entries are not read again', () => {
    hit(load(), 'jeff', 3);
    const [key, text] = itemWith('state:sheet:jeff');
    // As rules under which three marks came to five wounds would have left it.
    localStorage.setItem(
      key,
      (text as string).replace('"rules":1', '"rules":0').replace('"wounds":3', '"wounds":5'),
    );
    const jeff = hit(load(), 'jeff', 1);
    expect([woundsOf(jeff), jeff.undo(), jeff.undo()]).to.eql([6, true, false]);
    expect(woundsOf(sheetIn(load(), 'jeff'))).to.equal(5);
  });

  it('keeps its wounds when one of its entries is damaged, and leaves that untouched', () => {
    hit(load(), 'jeff', 3);
    const [key] = itemWith('"gesture"');
    localStorage.setItem(key, '{"vers');
    hit(load(), 'jeff', 1);
    expect([woundsOf(sheetIn(load(), 'jeff')), localStorage.getItem(key)]).to.eql([4, '{"vers']);
  });

  it('is gone after it has been deleted, and starts anew', () => {
    const log = load();
    hit(log, 'jeff', 3);
    deleteSaved(savedIn(log)[0]!);
    const later = load();
    expect(savedIn(later)).to.eql([]);
    later.prune();
    expect(later.tracks).to.eql([]);
    hit(load(), 'jeff', 1);
    expect(woundsOf(sheetIn(load(), 'jeff'))).to.equal(1);
  });
});

describe('a sheet that is played on visit after visit', () => {
  it('stays under 48 kB through a thousand of them, with thirty changes to undo', () => {
    const log = new Log();
    let largest = 0;
    for (let visits = 0; visits < 1000; visits++) {
      log.write(
        { role: 'gesture', parts: new Map([['sheet:jeff', [{ type: 'act', effects: [mark(1)] }]]]) },
        log.writer.stamp(`${randomId()}.1`),
      );
      if (!visits) hit(log, 'jeff', 1);
      log.append(trim(log, ['sheet:jeff']));
      log.prune();
      largest = Math.max(largest, JSON.stringify([log.records, log.track('sheet:jeff').checkpoint()]).length);
    }
    expect(largest).to.be.below(48_000);
    expect(sheetIn(log, 'jeff').history.length).to.be.at.least(30);
  });
});

describe('the host site', () => {
  it('that has filled the storage still lets a hit be saved, at the cost of old history', () => {
    const jeff = hit(load(), 'jeff', 100);
    fillStorage();
    jeff.act(mark(1));
    const later = sheetIn(load(), 'jeff');
    expect([woundsOf(later), later.canUndo]).to.eql([101, true]);
  });

  it('that has filled the storage has the room of a sheet that is deleted', () => {
    const log = load();
    hit(log, 'kei', 1);
    hit(log, 'jeff', 100);
    fillStorage();
    deleteSaved(savedIn(log).find(({ name }) => name === 'jeff')!);
    expect(savedIn(load()).map(({ name }) => name)).to.eql(['kei']);
  });

  it('that clears the storage under an open scene costs it nobody, once play goes on', () => {
    const scene = sceneIn(load(), { kei: {} });
    addCopies(scene, { name: 'Guard' }, 2);
    scene.cast[1]!.sheet.act(mark(4));
    localStorage.clear();
    scene.cast[0]!.sheet.act(mark(1));
    expect(sceneIn(load(), { kei: {} }).cast.map((each) => [each.name, woundsOf(each)])).to.eql([
      ['kei', 1],
      ['Guard 1', 4],
      ['Guard 2', 0],
    ]);
  });

  it('has its room back from the history of format 1, and every sheet its wounds', () => {
    const [sheet] = Object.values(storedSheet);
    const long = {
      ...sheet,
      redo: [],
      undo: Array.from({ length: 60 }, (_, at) => ({ ...sheet!.undo[1]!, at })),
    };
    let stored = 0;
    try {
      for (; ; stored++)
        putBack({
          [`blunt-trauma:sheet:${stored}`]: {
            ...long,
            undo: long.undo.map((each) => ({ ...each, at: each.at * 1000 + stored })),
          },
        });
    } catch {
      // Storage is full.
    }
    load();
    expect(storedSize()).to.be.below(2_000_000);
    const wounds = savedIn(load()).map(({ address }) => woundsOf(sheetIn(address.log, address.key.slice(6))));
    expect(stored).to.be.above(50);
    expect(wounds).to.eql(Array(stored).fill(7));
  });

  it('keeps its room as history grows, which gives way from the oldest', () => {
    const log = load();
    for (let sheet = 0; sheet < 90; sheet++) hit(log, String(sheet), 90);
    expect(storedSize()).to.be.below(2_000_000);
    const later = load();
    const [first, last] = [sheetIn(later, '0'), sheetIn(later, '89')];
    expect([woundsOf(first), first.canUndo, woundsOf(last), last.history.length]).to.eql([90, false, 90, 90]);
  });
});

describe('guards who were added, hit and removed', () => {
  it('leave nothing over once the scene’s log has let go of them', () => {
    for (let evening = 0; evening < 6; evening++) {
      const scene = sceneIn(load(), { kei: {} });
      addCopies(scene, { name: 'Guard' }, 20);
      for (const { id, sheet } of scene.cast.slice(1)) {
        sheet.act(mark(1));
        removeFighter(scene, id);
      }
    }
    const log = load();
    expect(savedIn(log).map(({ name }) => name)).to.eql(['Bar']);
    expect(sweep(log), 'while Undo can bring them back').to.eql([]);
    log.append([log.track('scene:bar').checkpoint()]);
    log.append(sweep(log));
    log.prune();
    expect(log.tracks.map(({ key }) => key)).to.eql(['scene:bar']);
  });
});

describe('the sweep', () => {
  it('spares a guard whose removal is the oldest change that can be undone', () => {
    const scene = sceneIn(new Log(), { kei: {} });
    addCopies(scene, { name: 'Guard' });
    scene.cast[1]!.sheet.act(mark(4));
    scene.log.append([scene.log.track(scene.key).checkpoint()]);
    removeFighter(scene, scene.cast[1]!.id);
    scene.log.append(sweep(scene.log));
    scene.undo();
    expect(scene.cast.map(woundsOf)).to.eql([0, 4]);
  });

  it('spares what a page knows of a sheet that is on a table', () => {
    const log = new Log();
    seeJeff(log);
    expect(sweep(log)).to.eql([]);
  });

  it('takes a deleted sheet’s page, and the links that led to it', () => {
    const log = new Log();
    hit(log, 'jeff', 1);
    seeJeff(log);
    continueFrom([{ from: { log, key: 'sheet:13' }, to: 'sheet:jeff' }]);
    continueFrom([{ from: { log, key: 'sheet:14' }, to: 'sheet:13' }]);
    deleteSaved(savedIn(log)[0]!);
    log.append(sweep(log));
    log.prune();
    expect(log.tracks.map(({ key }) => key)).to.eql([]);
  });
});
