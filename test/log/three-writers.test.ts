import { expect } from '@open-wc/testing';
import { covers } from '../../src/log/checkpoints.js';
import { undoneAmong } from '../../src/log/fold.js';
import { Log } from '../../src/log/log.js';
import { inOrder, isEntry, type Entry, type Key } from '../../src/log/records.js';
import { Writer } from '../../src/log/writer.js';
import { nextTurn, startFight } from '../../src/scene/model/turns.js';
import { seeded } from '../rules/seeded.js';
import { picker, sceneIn, sent } from '../sheet/make.js';

const TOUGH = { ruleset: 'heavy-gear', health: 20 } as const;
const KEYS: Key[] = ['sheet:kei', 'sheet:oona', 'scene:bar'];
const WOUND = { type: 'mark', kind: 'wound', severity: 'light' } as const;

function play(seed: number): void {
  const random = seeded(seed);
  const pick = picker(random);
  const scenes = ['a', 'b', 'c'].map((id) => sceneIn(new Log(new Writer(id)), { kei: TOUGH, oona: TOUGH }));
  const written = new Map<string, Entry>();
  for (const scene of scenes) {
    scene.random = random;
    scene.log.subscribe(({ records }) =>
      records.filter(isEntry).forEach((entry) => written.set(entry.id, entry)),
    );
  }
  const hits: { id: string; key: Key<'sheet'> }[] = [];
  const shuffled = <T>(list: T[]) =>
    list
      .map((each) => [random(), each] as const)
      .sort(([a], [b]) => a - b)
      .map(([, each]) => each);

  for (let step = 0; step < 120; step++) {
    const scene = pick(scenes);
    const { log } = scene;
    const hit = (ids: string[]) => {
      scene.play((move) => ids.map((id) => move.gesture.act(scene.sheetOf(id), WOUND)));
      const { id } = log.track(scene.key).entries.at(-1)!;
      hits.push(...ids.map((each) => ({ id, key: `sheet:${each}` as const })));
    };
    pick([
      () => hit([pick(['kei', 'oona'])]),
      () => hit([pick(['kei', 'oona'])]),
      () => hit(['kei', 'oona']),
      () => (scene.round ? nextTurn(scene) : startFight(scene)),
      () => scene.undo(),
      () => scene.redo(),
      () => {
        const track = log.track(pick(KEYS));
        if (track.state)
          log.append([
            {
              ...track.checkpoint(Math.ceil(random() * track.moments.length)),
              id: `c${Math.floor(random() * 1e9)}`,
            },
          ]);
      },
      // Any part of another's log, in any order.
      () => log.merge(shuffled(sent(pick(scenes).log.records)).filter(() => random() < 0.6)),
      () => log.merge(shuffled(sent(pick(scenes).log.records))),
      // Deleting waits until every rival checkpoint has had time to arrive.
      () => {
        log.merge(sent(scenes.flatMap((each) => each.log.records.filter((record) => !isEntry(record)))));
        log.prune();
      },
    ])();
  }

  for (const round of [1, 2]) {
    for (const scene of shuffled(scenes))
      for (const other of shuffled(scenes)) scene.log.merge(sent(other.log.records));
    if (round === 1) pick(scenes).log.prune();
  }
  const [first, ...others] = scenes.map(({ log }) => KEYS.map((key) => log.state(key)));
  for (const states of others) expect(states).to.eql(first);

  const { log } = scenes[0]!;
  const all = [...written.values()].sort(inOrder);
  const undone = undoneAmong(all);
  for (const { id, key } of hits) {
    const { character } = log.state(key)!;
    const times = ('injuries' in character ? character.injuries : []).filter(({ uid }) =>
      uid?.startsWith(`${id}.`),
    ).length;
    const { leader } = log.track(key);
    // An undo or redo that crossed with a checkpoint may have come too late.
    const crossed = leader && covers(leader, written.get(id)!) && all.some(({ of }) => of === id);
    expect(times, `seed ${seed}, hit ${id} on ${key}`).to.be.oneOf(
      crossed ? [0, 1] : [undone.has(id) ? 0 : 1],
    );
  }
}

describe('three writers who hit, undo, checkpoint and merge at random', () => {
  it('all reach one state, with every hit once', () => {
    for (let seed = 1; seed <= 40; seed++) play(seed);
  });
});
