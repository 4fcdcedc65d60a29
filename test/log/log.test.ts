import { expect } from '@open-wc/testing';
import { changesIn } from '../../src/sheet/changes.js';
import fc from 'fast-check';
import { Gesture } from '../../src/sheet/gesture.js';
import { Log } from '../../src/log/log.js';
import { readRecord, type Entry } from '../../src/log/records.js';
import { trim } from '../../src/log/trim.js';
import { Writer } from '../../src/log/writer.js';
import type { SheetChange } from '../../src/sheet/sheet.js';
import { describeLine } from '../../src/ui/text/log.js';
import { mark, reloaded, sceneIn, sent, sheetIn, woundsOf } from '../sheet/make.js';

const GEAR = { ruleset: 'heavy-gear' } as const;

/** Two writers who have both seen Jeff's first wound. Ann's entries come first among equals. */
function twoTabs(spec: object = { body: 4 }) {
  const [ann, bob] = ['ann', 'bob'].map((id) => sheetIn(new Log(new Writer(id)), 'jeff', spec));
  ann!.act({ type: 'edit', changes: { name: 'Jeff' } });
  const sync = () => {
    ann!.log.merge(sent(bob!.log.records));
    bob!.log.merge(sent(ann!.log.records));
  };
  sync();
  return { ann: ann!, bob: bob!, sync };
}

describe('a sheet in a log', () => {
  it('writes nothing until it is played, nor for a gesture that changes nothing', () => {
    const jeff = sheetIn(new Log(), 'jeff');
    jeff.act({ type: 'rest', hours: 3 });
    jeff.act({ type: 'edit', changes: { body: 6 } });
    expect(jeff.log.records).to.eql([]);
  });

  it('logs a miss', () => {
    const jeff = sheetIn(new Log(), 'jeff');
    jeff.act(
      { type: 'attack', attack: { weapon: 'kick', skill: 0, defense: { difficulty: 30 } } },
      { dice: { attack: [5] } },
    );
    expect(jeff.history.map((line) => describeLine(line))).to.eql(['Kick misses (5 against 30).']);
  });

  it('lands two hits at once in one order for both writers', () => {
    const { ann, bob, sync } = twoTabs();
    bob.act(mark(5));
    ann.act(mark(8, 'bruise'));
    sync();
    // On ten boxes, 8 Bruises and then 5 Wounds leave 5 Wounds. The other way round would leave 8.
    expect([woundsOf(ann), woundsOf(bob)]).to.eql([5, 5]);
  });

  it('never rolls when it folds', () => {
    const ada = sheetIn(new Log(), 'ada', GEAR);
    for (let hits = 0; hits < 20; hits++) ada.act({ type: 'hit', amount: 13, source: 'blunt' });
    expect(sheetIn(reloaded(ada.log), 'ada').character).to.eql(ada.character);
  });

  it('heals the injury that was meant when another goes first, and skips the second healing of one', () => {
    const { ann, bob, sync } = twoTabs(GEAR);
    for (const location of ['head', 'torso', 'left-arm'] as const)
      ann.act({ type: 'mark', kind: 'wound', severity: 'light', location });
    sync();
    const heal = (index: number) => ({ type: 'heal', kind: 'wound', severity: 'light', index }) as const;
    ann.act(heal(0));
    bob.act(heal(1));
    bob.act(heal(0));
    sync();
    expect(ann.character).to.nested.include({ 'injuries.length': 1, 'injuries[0].location': 'left-arm' });
    expect(describeLine(ann.history.at(-1)!)).to.include('skipped');
  });

  it('tells of a change from elsewhere as of its own', () => {
    const { ann, bob, sync } = twoTabs();
    const heard: SheetChange[] = [];
    let before = bob.character;
    bob.log.subscribe((news) => {
      heard.push(...changesIn(news, bob, before));
      before = bob.character;
    });
    ann.act(mark(3));
    sync();
    sync();
    ann.undo();
    ann.write({ type: 'edit', changes: { body: 8 } });
    sync();
    bob.act(mark(1));
    expect(heard.map(({ action, remote, character }) => [action, remote, woundsOf({ character })])).to.eql([
      [mark(3), true, 3],
      [{ type: 'undo' }, true, 0],
      [mark(1), false, 1],
    ]);
  });

  it('undoes only this browser’s own change on a table', () => {
    const { ann, bob, sync } = twoTabs();
    ann.log.player = { by: 'ann' };
    bob.log.player = { by: 'bob' };
    ann.act(mark(1));
    sync();
    bob.act(mark(2));
    sync();
    expect([ann.undo(), ann.undo(), woundsOf(ann)]).to.eql([true, false, 2]);
  });

  it('keeps the lowest count of an entry that two writers made', () => {
    const { ann, bob, sync } = twoTabs();
    ann.act(mark(1));
    for (const sheet of [ann, bob]) {
      const gesture = new Gesture();
      gesture.act(sheet, { type: 'edit', changes: { marks: { torso: { wounds: 4 } } } });
      gesture.commit('write', 'edit');
    }
    bob.act(mark(2));
    sync();
    expect([woundsOf(ann), woundsOf(bob), ann.log.get('edit')?.count]).to.eql([6, 6, 3]);
  });

  it('folds any garbage without throwing, and keeps what is not', () => {
    const ops = [
      'act',
      'publish',
      'visit',
      'become',
      'cast',
      'join',
      'leave',
      'turn',
      'begin',
      'out',
      'during',
      'start',
    ];
    const codes = fc.constantFrom('hit', 'set', 'armor-stopped', 'attack-hit', 'rested', 'left', 'nonsense');
    const step = fc.record(
      {
        code: codes,
        ...Object.fromEntries(
          ['piece', 'weapon', 'field', 'value', 'hours', 'location', 'name'].map((key) => [
            key,
            fc.jsonValue(),
          ]),
        ),
      },
      { requiredKeys: ['code'] },
    );
    const op = fc.oneof(
      fc.jsonValue(),
      fc.record({
        type: fc.constantFrom(...ops),
        effects: fc.jsonValue(),
        state: fc.jsonValue(),
        ids: fc.jsonValue(),
      }),
      fc.record({ type: fc.constant('act'), effects: fc.constant([]), roll: fc.array(step) }),
      fc.record({
        type: fc.constant('become'),
        fields: fc.record({ body: fc.string() }),
        steps: fc.array(step),
      }),
    );
    fc.assert(
      fc.property(fc.array(op, { minLength: 1 }), (garbage) => {
        const scene = sceneIn(new Log(), { jeff: {} });
        const jeff = scene.sheetOf('jeff');
        jeff.act(mark(1));
        const entry = {
          ...new Writer().stamp(),
          count: 9,
          role: 'gesture',
          parts: { 'sheet:jeff': { n: 1, ops: garbage }, 'scene:bar': { n: 1, ops: garbage } },
        };
        scene.log.merge([readRecord(entry) as Entry]);
        jeff.act(mark(2));
        expect(woundsOf(jeff)).to.equal(3);
        expect(scene.lines.standing.map((line) => describeLine(line, true)).at(-1)).to.include('2 wounds');
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('a checkpoint', () => {
  it('keeps the last hundred changes, which can still be undone', () => {
    const jeff = sheetIn(new Log(), 'jeff');
    for (let hits = 0; hits < 500; hits++) {
      jeff.act(mark(1));
      jeff.log.append(trim(jeff.log, [jeff.key]));
      jeff.log.prune();
    }
    expect(JSON.stringify(jeff.log.records).length).to.be.below(48_000);
    const again = sheetIn(reloaded(jeff.log), 'jeff');
    for (let undone = 0; undone < 100; undone++) again.undo();
    expect(woundsOf(again)).to.equal(400);
  });

  it('has an entry that arrives late land after it', () => {
    const { ann, bob, sync } = twoTabs();
    bob.act(mark(5));
    ann.act(mark(1, 'bruise'));
    ann.act(mark(7, 'bruise'));
    ann.log.append([ann.log.track(ann.key).checkpoint()]);
    ann.log.prune();
    sync();
    expect([woundsOf(ann), woundsOf(bob)]).to.eql([5, 5]);
  });

  it('does not cover a writer’s entry whose forerunner has not arrived', () => {
    const { ann, bob, sync } = twoTabs();
    bob.act(mark(1));
    bob.act(mark(2));
    ann.log.merge(sent([bob.log.get('bob.2')!]));
    ann.log.append([ann.log.track(ann.key).checkpoint()]);
    ann.log.prune();
    sync();
    expect([woundsOf(ann), woundsOf(bob)]).to.eql([3, 3]);
  });

  it('stops the undoing of a gesture that has any part in it', () => {
    const scene = sceneIn(new Log(), { kei: {}, oona: {} });
    scene.play((move) => move.fighters.map(({ sheet }) => move.gesture.act(sheet, mark(1))));
    scene.log.append([scene.log.track('sheet:kei').checkpoint()]);
    expect([scene.undo(), scene.sheetOf('oona').undo()]).to.eql([false, false]);
  });

  it('loses to a rival with a lower id, and spares only what both cover', () => {
    const { ann, bob, sync } = twoTabs();
    ann.act(mark(1));
    bob.act(mark(2));
    ann.log.append([{ ...ann.log.track(ann.key).checkpoint(), id: 'b' }]);
    bob.log.append([{ ...bob.log.track(bob.key).checkpoint(), id: 'a' }]);
    sync();
    ann.log.prune();
    expect(ann.log.track(ann.key).leader?.id).to.equal('a');
    expect(ann.log.records.map(({ id }) => id)).to.have.members(['a', 'b', 'ann.3', 'bob.1']);
    expect(woundsOf(ann)).to.equal(3);
  });
});
