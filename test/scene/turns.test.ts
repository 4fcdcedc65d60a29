import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import { applyTo } from '../../src/scene/model/attacks.js';
import { addCopies, bringIn, removeFighter } from '../../src/scene/model/cast.js';
import { note, tag } from '../../src/scene/model/doings.js';
import { attack, mobAttack } from '../../src/scene/model/rolls.js';
import {
  actNow,
  endFight,
  nextTurn,
  rerollInitiative,
  setInitiative,
  setOut,
  startFight,
  wait,
} from '../../src/scene/model/turns.js';
import { canActNow, canWait, mobOf } from '../../src/rules/fight/index.js';
import { seeded } from '../rules/seeded.js';
import { codeOf, mark, MISS, picker, reloaded, sceneIn, sent, sheetIn } from '../sheet/make.js';

const CAST = { a: {}, b: {}, c: {} };

function fight(initiative: Record<string, number>, rules = {}) {
  const scene = sceneIn(new Log(), CAST, rules);
  startFight(scene, { initiative });
  return scene;
}

describe('turns', () => {
  it('go from the highest initiative down, with ties in the page’s order, and then to a new round', () => {
    const scene = fight({ a: 5, b: 9, c: 5 });
    const seen = [1, 2, 3, 4].map(() => {
      const turn = `${scene.round}${scene.turn!}`;
      nextTurn(scene);
      return turn;
    });
    expect(seen).to.eql(['1b', '1a', '1c', '2b']);
  });

  it('stay with a fighter who is dropped, and leave one who is taken out', () => {
    const scene = fight({ a: 9, b: 8, c: 7 });
    applyTo(scene, 'a', mark(12));
    expect(scene.turn).to.equal('a');
    removeFighter(scene, 'a');
    expect(scene.turn).to.equal('b');
  });

  it('do not move, and leave nothing to undo, when nobody is able', () => {
    const scene = fight({ a: 9, b: 8, c: 7 });
    for (const id of ['a', 'b', 'c']) setOut(scene, id, 'fled');
    const before = scene.log.records.length;
    nextTurn(scene);
    expect([scene.round, scene.turn, scene.log.records.length]).to.eql([1, 'a', before]);
  });

  it('move once when two people press Next at once', () => {
    const here = fight({ a: 9, b: 8, c: 7 });
    const there = sceneIn(reloaded(here.log), CAST);
    nextTurn(here);
    nextTurn(there);
    here.log.merge(sent(there.log.records));
    expect(here.turn).to.equal('b');
  });

  it('cannot be rewound by a Next that others have played on from', () => {
    const scene = fight({ a: 9, b: 8, c: 7 });
    for (const by of ['player', 'master']) {
      scene.log.player = { by };
      nextTurn(scene);
    }
    scene.log.player = { by: 'player' };
    expect([scene.undo(), scene.turn]).to.eql([false, 'c']);
  });

  it('are not moved by a Next that was pressed offline in a fight that has ended', () => {
    const here = fight({ a: 9, b: 8, c: 7 });
    for (let turn = 0; turn < 4; turn++) nextTurn(here);
    const there = sceneIn(reloaded(here.log), CAST);
    endFight(here);
    startFight(here, { initiative: { a: 9, b: 8, c: 7 } });
    for (let hits = 0; hits < 5; hits++) applyTo(there, 'a', mark(1));
    nextTurn(there);
    here.log.merge(sent(there.log.records));
    expect([here.round, here.turn]).to.eql([1, 'a']);
  });

  it('stay where they are when a mob’s attack of an earlier round is undone on its target’s own page', () => {
    const scene = fight({ a: 9, b: 8, c: 7 });
    mobAttack(scene, ['a', 'b'], 'c', undefined, { random: () => 0.15 });
    for (let turn = 0; turn < 5; turn++) nextTurn(scene);
    const target = sheetIn(scene.log, 'c');
    expect([target.history.length, target.undo(), target.history.length]).to.eql([1, true, 0]);
    expect([scene.round, scene.turn]).to.eql([3, 'b']);
  });

  it('leave a player nothing to undo in a fight that somebody else has ended', () => {
    const scene = fight({ a: 9, b: 8, c: 7 });
    const playAs = (by: string) => (scene.log.player = { by });
    playAs('player');
    applyTo(scene, 'b', mark(1));
    playAs('master');
    endFight(scene);
    playAs('player');
    expect(scene.canUndo).to.equal(false);
  });

  it('follow a new roll each round with reroll-initiative', () => {
    const scene = fight({ a: 30, b: 29, c: 28 }, { 'reroll-initiative': 'true' });
    const faces = [0.25, 0.45, 0.85];
    scene.random = () => faces.shift()!;
    for (let turn = 0; turn < 3; turn++) nextTurn(scene);
    // REF 6, and a 3, a 5 and a 9.
    expect([scene.turn, scene.fighters.map(({ initiative }) => initiative)]).to.eql(['c', [15, 11, 9]]);
  });

  it('go to the highest when initiative is rolled again before anything has happened, and otherwise stay', () => {
    const scene = fight({ a: 30, b: 29, c: 28 });
    const reroll = (...faces: number[]) => {
      scene.random = () => faces.shift()!;
      rerollInitiative(scene);
      return scene.turn;
    };
    expect(reroll(0.25, 0.45, 0.85)).to.equal('c');
    attack(scene, 'c', 'a', {}, MISS);
    expect(reroll(0.85, 0.45, 0.25)).to.equal('c');
    nextTurn(scene);
    expect([scene.turn, reroll(0.25, 0.85, 0.45)]).to.eql(['a', 'a']);
  });

  it('pass from someone who lowers their initiative before doing anything, and come back to them', () => {
    const scene = fight({ a: 9, b: 8, c: 6 });
    nextTurn(scene);
    setInitiative(scene, 'b', 7);
    expect(scene.turn).to.equal('b');
    setInitiative(scene, 'b', 5);
    expect(scene.turn).to.equal('c');
    note(scene, 'Bars the door');
    setInitiative(scene, 'c', 1);
    expect(scene.turn).to.equal('c');
    nextTurn(scene);
    expect([scene.round, scene.turn]).to.eql([1, 'b']);
  });

  it('are shared by a mob with group-initiative, and by a latecomer of that mob', () => {
    const guard = (number: number) => ({ name: `Guard ${number}`, side: 'Guards' });
    const scene = sceneIn(new Log(), { a: guard(1), b: {}, c: guard(2) }, { 'group-initiative': 'true' });
    const faces = [0.25, 0.85];
    scene.random = () => faces.shift()!;
    startFight(scene);
    addCopies(scene, guard(1));
    expect(scene.cast.map(({ initiative }) => initiative)).to.eql([9, 15, 9, 9]);
  });

  it('leave out of a mob’s attack whoever has done something this round', () => {
    const rover = (number: number) => ({ name: `Rover ${number}` });
    const scene = sceneIn(new Log(), { a: rover(1), b: rover(2), c: rover(3), d: {} });
    startFight(scene, { initiative: { a: 9, b: 8, c: 7, d: 6 } });
    attack(scene, 'a', 'd', {}, MISS);
    expect(mobOf(scene.cast[0]!, scene.cast).map(({ id }) => id)).to.eql(['b', 'c']);
    expect(mobAttack(scene, ['a', 'b', 'c'], 'd', {}, MISS).map(({ id }) => id)).to.eql(['b', 'c']);
    expect(scene.turn).to.equal('a');
    nextTurn(scene);
    expect(scene.turn).to.equal('d');
  });

  it('are kept by those of a mob who had not attacked when its target dropped', () => {
    const scene = fight({ a: 9, b: 8, c: 7 });
    applyTo(scene, 'c', mark(11, 'bruise'));
    const hit = { totals: { attack: 20, defense: 0, damage: 3 } };
    const made = mobAttack(scene, ['a', 'b'], 'c', { changes: { location: 'torso' } }, hit);
    expect([made.map(({ id }) => id), scene.turn]).to.eql([['a'], 'b']);
  });

  it('are kept by one of a mob who cannot make its attack, while the rest go on', () => {
    const scene = fight({ a: 9, b: 8, c: 7 });
    for (const location of ['right-arm', 'left-arm'] as const) applyTo(scene, 'a', { ...mark(9), location });
    const made = mobAttack(scene, ['a', 'b'], 'c', { changes: { weapon: 'punch' } }, MISS);
    expect([made.map(({ id }) => id), scene.turn]).to.eql([['b'], 'a']);
  });

  it('come to those who wait before the round ends, and they cannot wait again', () => {
    const scene = fight({ a: 9, b: 8, c: 7 });
    wait(scene);
    wait(scene);
    note(scene, 'Shouts');
    expect([scene.turn, codeOf(() => wait(scene))]).to.eql(['c', 'cannot-wait']);
    nextTurn(scene);
    expect([scene.turn, codeOf(() => wait(scene))]).to.eql(['a', 'cannot-wait']);
    expect(scene.cast.map(({ waiting, initiative }) => [waiting, initiative])).to.eql([
      [false, 9],
      [true, 8],
      [false, 7],
    ]);
    nextTurn(scene);
    nextTurn(scene);
    expect([scene.round, scene.turn, canWait(scene.fight)]).to.eql([2, 'a', true]);
  });

  it('go back to whoever Act now interrupts, with what they had done', () => {
    const scene = fight({ a: 9, b: 8, c: 7 });
    wait(scene);
    wait(scene);
    attack(scene, 'c', 'a', {}, MISS);
    expect(codeOf(() => actNow(scene, 'c'))).to.equal('not-waiting');
    actNow(scene, 'b');
    actNow(scene, 'a');
    const seen = [1, 2, 3].map(() => {
      nextTurn(scene);
      return [scene.round, scene.turn, scene.cast[2]!.done];
    });
    expect(seen).to.eql([
      [1, 'b', ['attack']],
      [1, 'c', ['attack']],
      [2, 'a', []],
    ]);
  });

  it('move once when two people press Wait, or Act now, at once', () => {
    const here = fight({ a: 9, b: 8, c: 7 });
    const seen = [wait, (scene: typeof here) => actNow(scene, 'a')].map((press) => {
      const there = sceneIn(reloaded(here.log), CAST);
      press(here);
      press(there);
      here.log.merge(sent(there.log.records));
      return [here.turn, here.fight.interrupted];
    });
    expect(seen).to.eql([
      ['b', []],
      ['a', ['b']],
    ]);
  });

  it('are neither doubled nor passed over, whatever changes in mid-round', () => {
    const tried = new Set<string>();
    for (let seed = 1; seed <= 24; seed++) {
      const random = seeded(seed);
      const pick = picker(random);
      const rules = { 'reroll-initiative': String(seed % 2 > 0), 'group-initiative': String(seed % 3 > 0) };
      const scene = sceneIn(new Log(), { a: {}, b: {}, c: {}, d: {}, e: {} }, rules);
      scene.random = random;
      startFight(scene);
      /** Those whose turn this round is over, those who wait for it, and those who are owed the rest of it. */
      let [spent, waiting, interrupted] = [new Set<string | null>(), new Set<string>(), [] as string[]];

      for (let step = 0; step < 150; step++) {
        const { round, turn, fighters } = scene;
        const { id, reserve } = pick(fighters);
        const moves = {
          next() {
            if (!fighters.some(({ able }) => able)) return;
            nextTurn(scene);
            spent.add(turn);
          },
          wait() {
            if (!canWait(scene.fight)) return;
            wait(scene);
            waiting.add(turn!);
            tried.add('wait');
          },
          actNow() {
            const eager = fighters.find(canActNow);
            if (!eager) return;
            actNow(scene, eager.id);
            if (turn) interrupted.push(turn);
            tried.add('act now');
          },
          bringIn() {
            const late = fighters.find((each) => each.reserve);
            if (!late) return;
            bringIn(scene, late.id);
            tried.add('bring in');
          },
          mob() {
            const attackers = fighters.filter(() => random() < 0.4).map((each) => each.id);
            for (const made of reserve ? [] : mobAttack(scene, attackers, id)) {
              expect(spent.has(made.id), `seed ${seed}: ${made.id} attacks again`).to.equal(false);
              spent.add(made.id);
            }
          },
          remove() {
            if (fighters.length > 2) removeFighter(scene, id);
          },
          initiative: () => reserve || setInitiative(scene, id, Math.floor(random() * 20)),
          reroll: () => rerollInitiative(scene),
          drop: () => applyTo(scene, id, mark(12, 'bruise')),
          heal: () => applyTo(scene, id, { type: 'reset' }),
          out: () => reserve || setOut(scene, id, pick(['captured', null, null] as const)),
          join: () => addCopies(scene, { name: 'Guard' }, 1, random() < 0.6),
          tag: () => tag(scene, id, { name: pick(['Dazed', 'prone']), rounds: pick([0, 1, 2]) }),
          note: () => note(scene, 'Shouts'),
        };
        const names = Object.keys(moves) as (keyof typeof moves)[];
        const move = pick([...names, 'next', 'next', 'next', 'next', 'wait', 'wait', 'heal'] as const);
        moves[move]();

        const where = `seed ${seed}, step ${step}, ${move}`;
        const due = () =>
          scene.fighters.filter((each) => each.able && !spent.has(each.id)).map((each) => each.id);
        if (scene.round !== round) {
          expect(due(), where).to.eql([]);
          [spent, waiting, interrupted] = [new Set(), new Set(), []];
        } else if ((scene.turn === turn && move !== 'wait') || scene.turn === null) continue;
        else if (scene.turn === turn && !waiting.has(turn)) continue;
        expect(due(), where).to.include(scene.turn);
        if (move !== 'actNow') {
          // Someone who was interrupted and has been dropped since has had their turn.
          while (interrupted.length && !due().includes(interrupted.at(-1)!)) spent.add(interrupted.pop()!);
          const next = interrupted.pop() ?? due().find((each) => !waiting.has(each)) ?? due()[0];
          expect(scene.turn, where).to.equal(next);
        }
        waiting.delete(scene.turn!);
      }
    }
    expect([...tried].sort()).to.eql(['act now', 'bring in', 'wait']);
  });
});
