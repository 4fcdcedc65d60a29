import assert from 'node:assert/strict';
import { once } from 'node:events';
import { it } from 'node:test';
import { fold, IDLE_MS } from '../../dist/server/folding.js';

const EMPTY = { records: [], folded: [], pictures: new Map(), seal: '', cuts: 'all', brought: [], gone: [] };
const NOTHING = { checkpoints: [], replaced: [], lost: 0 };

it('keeps its thread while folds follow each other, and starts another after a pause or an error', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const threads = [];
  process.on('worker', (thread) => threads.push(thread));
  t.after(() => threads.at(-1).terminate());

  for (let folds = 0; folds < 3; folds++) {
    assert.deepEqual(await fold(EMPTY), NOTHING);
    t.mock.timers.tick(IDLE_MS - 1);
  }
  assert.equal(threads.length, 1);
  t.mock.timers.tick(1);
  await once(threads[0], 'exit');
  await assert.rejects(fold({ ...EMPTY, records: ['{'] }), SyntaxError);
  assert.deepEqual(await fold(EMPTY), NOTHING);
  assert.equal(threads.length, 3);
});
