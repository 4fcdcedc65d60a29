import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import { trim } from '../../src/log/trim.js';
import { applyToEach } from '../../src/scene/model/attacks.js';
import { addFighters, removeFighter } from '../../src/scene/model/cast.js';
import { sweep } from '../../src/log/sweep.js';
import { seeded } from '../rules/seeded.js';
import { mark, picker, reloaded, sceneIn, woundsOf } from '../sheet/make.js';

/** Everyone's wounds, by name. */
type Wounds = Record<string, number>;

/** The log keeps a hundred entries of a sheet, undos among them, so the walk never undoes further back than this. */
const REACH = 80;

function walk(seed: number, steps: number): void {
  const pick = picker(seeded(seed));
  const open = (log: Log) => sceneIn(log, { Kei: {}, Oona: {} });
  let scene = open(new Log());
  let now: Wounds = { Kei: 0, Oona: 0 };
  const undo: { step: number; wounds: Wounds }[] = [];
  let redo: typeof undo = [];

  for (let step = 0; step < steps; step++) {
    const change = (wounds: Wounds) => {
      undo.push({ step, wounds: now });
      [now, redo] = [wounds, []];
    };
    const travel = (from: typeof undo, to: typeof undo, go: () => boolean) => {
      const top = from.at(-1);
      if (top && top.step < step - REACH) return;
      expect(go(), `seed ${seed}, step ${step}`).to.equal(!!top);
      if (top) {
        to.push({ step: from.pop()!.step, wounds: now });
        now = top.wounds;
      }
    };
    const someone = scene.cast.length ? pick(scene.cast) : undefined;
    const hit = () => {
      const amount = pick([1, 2, 3]);
      someone?.sheet.act(mark(amount));
      if (someone) change({ ...now, [someone.name]: now[someone.name]! + amount });
    };
    // Every Undo button in a scene does the same thing.
    const button = pick([scene, someone?.sheet ?? scene]);
    pick([
      hit,
      hit,
      hit,
      () => {
        applyToEach(scene, () => [mark(1)]);
        if (someone)
          change(Object.fromEntries(Object.entries(now).map(([name, wounds]) => [name, wounds + 1])));
      },
      () => {
        if (scene.cast.length > 6) return;
        addFighters(scene, [{ name: `Guard ${step}` }]);
        change({ ...now, [`Guard ${step}`]: 0 });
      },
      () => {
        if (!someone || scene.cast.length < 3) return;
        removeFighter(scene, someone.id);
        change(Object.fromEntries(Object.entries(now).filter(([name]) => name !== someone.name)));
      },
      () => travel(undo, redo, () => button.undo()),
      () => travel(undo, redo, () => button.undo()),
      () => travel(redo, undo, () => button.redo()),
      () => {
        if (step % 5) return;
        const log = reloaded(scene.log);
        log.append(sweep(log));
        log.prune();
        scene = open(log);
      },
    ])();
    scene.log.append(
      trim(
        scene.log,
        scene.log.tracks.map(({ key }) => key),
      ),
    );
    expect(
      Object.fromEntries(scene.cast.map((each) => [each.name, woundsOf(each)])),
      `seed ${seed}, step ${step}`,
    ).to.eql(now);
  }
}

describe('a scene, beside a plain model of one undo stack,', () => {
  for (const seed of [1, 2]) {
    it(`never differs through thousands of hits, joins, removals, undos, redos and reloads (seed ${seed})`, () =>
      walk(seed, 2000));
  }
});
