// Two browsers play, import, delete, back up and restore in any order.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Gesture } from '../../src/sheet/gesture.js';
import { Log } from '../../src/log/log.js';
import type { Key } from '../../src/log/records.js';
import { withoutUids } from '../../src/rules/uids.js';
import { sweep } from '../../src/log/sweep.js';
import { mark, reloaded, sheetIn } from '../sheet/make.js';
import { backUp, opened, planOf, restored } from './backups.js';

const IDS = ['jeff', 'kei'] as const;
const keyOf = (id: string): Key<'sheet'> => `sheet:${id}`;

const stepOf = fc.record({
  does: fc.constantFrom(
    ...(['hit', 'hit', 'hit', 'undo', 'import', 'delete', 'reload', 'fold'] as const),
    ...(['back up', 'back up', 'restore', 'restore'] as const),
  ),
  at: fc.constantFrom(0, 1),
  id: fc.constantFrom(...IDS),
  number: fc.integer({ min: 1, max: 6 }),
  /** For each sheet: the backup's, this browser's, or the default. */
  picks: fc.tuple(...IDS.map(() => fc.constantFrom(true, false, undefined))),
});

type Step = typeof stepOf extends fc.Arbitrary<infer Value> ? Value : never;

const charactersIn = (log: Log) =>
  IDS.map((id) => {
    const state = log.state(keyOf(id));
    return state && withoutUids(state.character);
  });

/** Gives what the restore came to, so that the test can tell that it met every case. */
function restoreAndCheck(log: Log, file: string, step: Step): string {
  const [mine, theirs] = [charactersIn(log), charactersIn(opened(file).log)];
  const picks = new Map(
    IDS.flatMap((id, at) => (step.picks[at] === undefined ? [] : [[keyOf(id), step.picks[at]] as const])),
  );
  const { choices } = planOf(log, file);
  const { taken, kept } = restored(log, file, picks);

  const after = charactersIn(log);
  for (const [at, id] of IDS.entries()) {
    const choice = choices.find(({ key }) => key === keyOf(id));
    const keepsMine = choice && !(step.picks[at] ?? !choice.isNewer);
    expect(after[at], id).to.eql(keepsMine ? mine[at] : (theirs[at] ?? mine[at]));
  }
  for (const key of taken.flatMap(({ things }) => things))
    expect(log.track(key).entries, 'its log').to.eql(opened(file).log.track(key).entries);
  expect(charactersIn(reloaded(log)), 'after a reload').to.eql(after);

  const { records } = log;
  restored(log, file, picks);
  expect(log.records, 'the second time').to.eql(records);

  if (taken.length) return choices.length ? 'picked' : 'taken';
  return kept.length ? 'kept' : 'equal';
}

describe('two browsers that play, import, delete, back up and restore in any order', () => {
  it('have exactly one side’s sheet after each restore', () => {
    const met = new Set<string>();
    fc.assert(
      fc.property(fc.array(stepOf, { minLength: 10, maxLength: 30, size: 'max' }), (steps) => {
        const logs = [new Log(), new Log()];
        const files: string[] = [];
        for (const step of steps) {
          const { at, id, number } = step;
          const log = logs[at]!;
          const sheet = sheetIn(log, id);
          const does: Record<Step['does'], () => unknown> = {
            hit: () => sheet.act(mark(number, number % 2 ? 'wound' : 'bruise')),
            undo: () => sheet.undo(),
            import: () =>
              sheet.act({ type: 'replace', character: withoutUids(sheetIn(logs[1 - at]!, id).character) }),
            delete() {
              const gesture = new Gesture();
              if (log.state(sheet.key)) gesture.add({ log, key: sheet.key }, { type: 'delete' });
              gesture.commit('write');
            },
            reload() {
              const fresh = (logs[at] = reloaded(log));
              fresh.prune();
              fresh.append(sweep(fresh));
            },
            fold() {
              const track = log.track(sheet.key);
              if (track.moments.length) log.append([track.checkpoint(number)]);
              log.prune();
            },
            'back up': () => files.unshift(backUp(log)),
            restore: () =>
              files.length && met.add(restoreAndCheck(log, files[(number - 1) % files.length]!, step)),
          };
          does[step.does]();
        }
      }),
      { seed: 16, numRuns: 300 },
    );
    expect([...met]).to.have.members(['taken', 'picked', 'kept', 'equal']);
  });
});
