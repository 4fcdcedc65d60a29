import { expect } from '@open-wc/testing';
import { Log } from '../../src/campaign/log/log.js';
import { applyTo } from '../../src/campaign/scene/attacks.js';
import { addCopies, removeFighter } from '../../src/campaign/scene/cast.js';
import { putOn, takeOff } from '../../src/campaign/table/moves.js';
import { describeLine } from '../../src/text/log.js';
import { mark, sceneIn, sheetIn, woundsOf } from './make.js';

function newTable(id = 'one') {
  const log = new Log();
  log.player = { by: 'phone', who: 'Ann' };
  return { id, log };
}

const storyOf = (log: Log) => sheetIn(log, 'Jeff').history.map((line) => describeLine(line));

describe('moving to and from a table', () => {
  it('tells the table of those who have left the scene, and of nothing that was undone', () => {
    const [scene, table] = [sceneIn(new Log(), { Jeff: {} }), newTable()];
    addCopies(scene, { name: 'Guard' });
    const guard = scene.cast[1]!.id;
    applyTo(scene, guard, mark(3));
    removeFighter(scene, guard);
    applyTo(scene, 'Jeff', mark(1));
    scene.undo();
    putOn(table, scene);
    const there = sceneIn(table.log, { Jeff: {} });
    expect(there.lines.standing.map((line) => describeLine(line, true))).to.eql([
      'Guard 1 joined.',
      'Guard 1: Torso, by hand: 3 wounds.',
      'Guard 1 left.',
    ]);
    expect(there.canUndo).to.equal(false);
  });

  it('tells a table nothing of a sheet that it has already', () => {
    const [own, table] = [sheetIn(new Log(), 'Jeff'), newTable()];
    own.act(mark(5));
    sheetIn(table.log, 'Jeff').act(mark(1));
    putOn(table, own);
    expect(storyOf(table.log)).to.eql(['Torso, by hand: 1 wound. (Ann)']);
  });

  it('tells each change once, however often a browser leaves', () => {
    const [log, table] = [new Log(), newTable()];
    for (const amount of [1, 2]) {
      sheetIn(table.log, 'Jeff').act(mark(amount));
      takeOff(table, log);
    }
    expect(storyOf(log).filter((line) => line.includes('by hand'))).to.eql([
      'Torso, by hand: 1 wound. (Ann)',
      'Torso, by hand: 2 wounds. (Ann)',
    ]);
  });

  it('leaves a reader’s own sheets of the same keys one Undo away', () => {
    const [log, table] = [new Log(), newTable()];
    const own = ['Jeff', 'Kei'].map((name) => sheetIn(log, name));
    for (const sheet of own) sheet.act(mark(5));
    for (const { id } of own) sheetIn(table.log, id).act(mark(1));
    takeOff(table, log);
    expect(own.map(woundsOf)).to.eql([1, 1]);
    own[0]!.undo();
    expect(own.map(woundsOf)).to.eql([5, 5]);
  });
});
