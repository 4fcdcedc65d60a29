import { expect } from '@open-wc/testing';
import * as v from 'valibot';
import { MOST_UNREADABLE } from '../../src/log/contents.js';
import type { Model } from '../../src/log/fold.js';
import { Log } from '../../src/log/log.js';
import { FORMAT, readRecord, type Key } from '../../src/log/records.js';
import { Track } from '../../src/log/track.js';
import { Writer } from '../../src/log/writer.js';
import { addCopies } from '../../src/scene/model/cast.js';
import { sweep } from '../../src/log/sweep.js';
import { mark, reloaded, sceneIn, sheetIn, woundsOf } from '../sheet/make.js';

const JEFF = 'sheet:jeff';
const STRANGE_START = { type: 'start', state: { character: { ruleset: 'gurps' }, published: {} } };
const HIT = { type: 'act', effects: [mark(1)] };

const write = (log: Log, key: Key, ...ops: unknown[]) =>
  log.write({ role: 'gesture', parts: new Map([[key, ops]]) });

/** Folds all of a key's history, deletes what that makes needless, and loads the page again. */
function folded(log: Log, key: Key = JEFF): Log {
  log.append([log.track(key).checkpoint()]);
  log.append(sweep(log));
  log.prune();
  return reloaded(log);
}

const textOf = (log: Log) => JSON.stringify(log.records);

describe('a record', () => {
  const entry = { ...new Writer().stamp(), role: 'gesture', parts: { [JEFF]: { n: 1, ops: [HIT] } } };

  it('of format 2 or 3 reads as the same record of format 4', () => {
    for (const version of [2, 3]) expect(readRecord({ ...entry, version })).to.eql({ ...entry, version: 4 });
  });

  it('of a format that had none, or is yet to come, is not read', () => {
    const read = [1, 2.5, FORMAT + 1].map((version) => readRecord({ ...entry, version }));
    expect(read).to.eql(['damaged', 'damaged', 'newer']);
  });
});

describe('what cannot be read', () => {
  it('outlasts checkpoints and the sweep when it is a sheet’s start, and so do the hits after it', () => {
    const log = new Log();
    write(log, JEFF, STRANGE_START);
    write(log, JEFF, HIT);
    expect(sweep(log)).to.eql([]);
    const { unreadable } = folded(folded(log)).track(JEFF);
    expect(unreadable.flatMap(({ ops }) => ops)).to.eql([STRANGE_START, HIT]);
  });

  it('is kept when it is one operation, and play goes on around it', () => {
    let log = new Log();
    sheetIn(log, 'jeff').act(mark(2));
    write(log, JEFF, HIT, { type: 'teleport' }, HIT);
    for (let evening = 0; evening < 4; evening++) {
      for (let hits = 0; hits < 300; hits++) write(log, JEFF, HIT);
      log = folded(log);
    }
    expect(woundsOf(sheetIn(log, 'jeff'))).to.equal(1204);
    expect(log.track(JEFF).unreadable.flatMap(({ ops }) => ops)).to.eql([{ type: 'teleport' }]);
  });

  it('keeps the hits of a sheet whose start is missing', () => {
    const log = new Log();
    write(log, JEFF, HIT);
    expect(sweep(log)).to.eql([]);
    expect(textOf(folded(log))).to.include(JSON.stringify(HIT));
  });

  it('is folded in its place by a version that can read it', () => {
    const counter = (...types: string[]): Model<{ total: number }, { type: string }, never> => ({
      state: v.object({ total: v.number() }),
      op: v.object({ type: v.picklist(types) }),
      apply: ({ total }, { type }) => ({
        state: { total: type === 'add' ? total + 1 : total * 10 },
        steps: [],
      }),
    });
    const log = new Log();
    write(log, JEFF, { type: 'start', state: { total: 1 } });
    for (const type of ['add', 'multiply', 'add']) write(log, JEFF, { type });
    const older = new Track(JEFF, counter('add'));
    for (const record of log.records) older.add(record);
    const later = new Track(JEFF, counter('add', 'multiply'));
    later.add(older.checkpoint());
    expect([older.state, later.state]).to.eql([{ total: 3 }, { total: 21 }]);
    expect(later.checkpoint()).not.to.have.any.keys('unfolded', 'aside');
  });

  it('keeps the added fighters of a scene that has it', () => {
    const scene = sceneIn(new Log(), { kei: {} });
    addCopies(scene, { name: 'Guard' });
    scene.cast[1]!.sheet.act(mark(4));
    const guard = scene.cast[1]!.sheet.key;
    const log = new Log();
    write(log, guard, { type: 'start', state: scene.log.state(guard) });
    write(log, scene.key, { type: 'start', state: { ...scene.state, round: 'first' } });
    expect(folded(log, scene.key).state(guard)?.character.name).to.equal('Guard 1');
  });

  it('takes bounded room however much is sent, and the earliest stays', () => {
    let log = new Log();
    write(log, JEFF, STRANGE_START);
    for (let round = 0; round < 20; round++) {
      write(log, JEFF, 'x'.repeat(round % 2 ? 500_000 : 50));
      for (let sent = 0; sent < 30; sent++) write(log, JEFF, 'x'.repeat(1000));
      log = folded(log);
      expect(textOf(log).length).to.be.below(2 * MOST_UNREADABLE + 2000);
    }
    expect(textOf(log)).to.include('gurps');
  });
});

describe('a hit that lands after its sheet was deleted', () => {
  it('is not kept', () => {
    const log = new Log();
    sheetIn(log, 'jeff').act(mark(2));
    write(log, JEFF, { type: 'delete' });
    write(log, JEFF, HIT);
    expect(folded(log).records).to.eql([]);
  });
});
