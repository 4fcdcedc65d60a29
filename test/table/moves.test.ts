import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import { applyTo } from '../../src/scene/model/attacks.js';
import { addCopies, removeFighter } from '../../src/scene/model/cast.js';
import { attack } from '../../src/scene/model/rolls.js';
import { endFight, startFight } from '../../src/scene/model/turns.js';
import { takeOff } from '../../src/table/model/moves.js';
import { putOn } from '../../src/table/model/reveal.js';
import { describeLine } from '../../src/ui/text/log.js';
import { recapOf } from '../../src/scene/recap/describe.js';
import { load } from '../storage/page-load.js';
import { mark, sceneIn, sheetIn, woundsOf } from '../sheet/make.js';

function newTable(id = 'one') {
  const log = new Log();
  log.player = { by: 'phone', who: 'Ann' };
  return { id, log };
}

const storyOf = (log: Log) => sheetIn(log, 'Jeff').history.map((line) => describeLine(line));

describe('moving to and from a table', () => {
  it('tells the table nothing of those who have left the scene, or of what was undone', () => {
    const [scene, table] = [sceneIn(new Log(), { Jeff: {} }), newTable()];
    addCopies(scene, { name: 'Guard' });
    const guard = scene.cast[1]!.id;
    applyTo(scene, guard, mark(3));
    attack(scene, guard, 'Jeff', undefined, { totals: { attack: 2, defense: 20 } });
    removeFighter(scene, guard);
    applyTo(scene, 'Jeff', mark(1));
    scene.undo();
    putOn(table, scene);
    const there = sceneIn(table.log, { Jeff: {} });
    expect(there.lines.standing.map((line) => describeLine(line, true))).to.have.length(1);
    expect(JSON.stringify(table.log.records))
      .to.include('attack-missed')
      .and.not.include('Guard')
      .and.not.include(guard);
    expect(there.canUndo).to.equal(false);
  });

  it('keeps a recap’s ending, whatever has healed since, over any number of moves', () => {
    const scene = sceneIn(new Log(), { Jeff: {}, Kei: { marks: { torso: { bruises: 2 } } } });
    startFight(scene);
    applyTo(scene, 'Jeff', { type: 'mark', location: 'head', kind: 'bruise', amount: 6 });
    endFight(scene);
    for (const id of ['Jeff', 'Kei']) applyTo(scene, id, { type: 'rest', hours: 24 });
    const [first, second, alone] = [newTable('one'), newTable('two'), new Log()];
    const sceneOn = (log: Log) => sceneIn(log, { Jeff: {}, Kei: {} });
    putOn(first, scene);
    putOn(second, sceneOn(first.log));
    takeOff(second, alone);
    for (const each of [scene.log, first.log, second.log, alone].map(sceneOn))
      expect(recapOf(each).at(-1)).to.match(/Unconscious: Jeff\. Still standing: Kei \(2 bruises\)\.$/);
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

  it('keeps a hit in its scene’s log when the sheet reaches the table before the scene', () => {
    const [scene, table] = [sceneIn(new Log(), { Jeff: {} }), newTable()];
    addCopies(scene, { name: 'Guard' });
    applyTo(scene, 'Jeff', mark(2));
    putOn(table, scene.sheetOf('Jeff'));
    putOn(table, scene);
    expect(sceneIn(table.log, { Jeff: {} }).lines.standing.map((line) => describeLine(line, true))).to.eql([
      'Guard 1 joined.',
      'Jeff: Torso, by hand: 2 wounds.',
    ]);
  });

  it('leaves each of a reader’s own sheets one Undo away, however long the table has played', () => {
    const [log, table] = [load(), newTable()];
    const own = ['Jeff', 'Kei'].map((name) => sheetIn(log, name));
    for (const sheet of own) sheet.act(mark(5));
    for (const { id } of own) sheetIn(table.log, id).act(mark(1));
    for (let hits = 0; hits < 150; hits++) sheetIn(table.log, 'Jeff').act(mark(1));
    takeOff(table, log);
    expect(own.map(woundsOf)).to.eql([151, 1]);
    own[0]!.undo();
    expect(own.map(woundsOf)).to.eql([5, 1]);
  });

  it('leaves what was played alone one Undo away when a browser leaves a second time', () => {
    const [log, table] = [new Log(), newTable()];
    const jeff = sheetIn(log, 'Jeff');
    sheetIn(table.log, 'Jeff').act(mark(1));
    takeOff(table, log);
    jeff.act(mark(5));
    takeOff(table, log);
    expect([woundsOf(jeff), jeff.undo(), woundsOf(jeff)]).to.eql([1, true, 6]);
  });
});
