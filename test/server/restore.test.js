import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import fc from 'fast-check';
import { History } from '../../dist/log/history.js';
import { inDatabase } from './database.js';
import { startServer } from './server.js';
import { tableAt } from './table.js';
import { until } from './until.js';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Connects until the server has folded what it is going to, and leaves with no more than a browser would keep. */
async function visit(device) {
  await device.join();
  await until(() => {
    device.log.prune();
    const { entries, checkpoints } = device.log.track('sheet:jeff');
    return entries.length <= 350 && checkpoints.length <= 1;
  });
  device.leave();
}

async function hitsAt(table) {
  const reader = await table.reader();
  reader.leave();
  return reader.hits();
}

describe('an older copy of the data folder', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  const lostAt = async ({ id, owner }) => (await server.ask('GET', `tables/${id}`, owner)).lostAt;

  /** The phone is back first, and the restored server folds its 12 hits into a checkpoint that the owner's lacks. */
  async function phoneReturnsFirst(t) {
    const table = await tableAt(t, server);
    const [owner, phone] = [table.device(table.owner), table.device(table.play)];
    owner.hit(50);
    await visit(owner);
    await visit(phone);
    phone.hit(12);
    owner.hit(290);
    await visit(owner);
    const restore = await server.backUp();
    owner.hit(400);
    await visit(owner);
    await restore();
    await visit(phone);
    assert.ok(phone.log.track('sheet:jeff').leader.runs[phone.log.writer.id]);
    return { table, owner, phone };
  }

  it('loses no hit when a phone that was offline returns before the game master', async (t) => {
    const { table, owner, phone } = await phoneReturnsFirst(t);
    await visit(owner);
    await visit(phone);
    assert.deepEqual([owner.hits(), phone.hits(), await hitsAt(table)], [752, 752, 752]);
    assert.equal(await lostAt(table), undefined);
  });

  it('keeps folded entries for 30 days, after which the fuller checkpoint wins and the owner is told', async (t) => {
    const age = (days) => (database) => database.prepare('UPDATE folded SET at = at - ?').run(days * DAY_MS);
    const recent = await phoneReturnsFirst(t);
    await inDatabase(server, age(29));
    await visit(recent.owner);
    assert.equal(recent.owner.hits(), 752);

    const { table, owner, phone } = await phoneReturnsFirst(t);
    await inDatabase(server, age(31));
    const player = await table.player();
    await owner.join();
    await until(() => !!owner.sync.grant.lostAt);
    assert.equal((await player.join()).sync.grant.lostAt, undefined);
    await visit(phone);
    phone.hit();
    await visit(phone);
    await until(() => assert.deepEqual([owner.hits(), phone.hits(), player.hits()], [741, 741, 741]));
  });

  /** The phone's undo reaches the restored server first. The owner has its hit in a checkpoint. */
  async function undoReturnsFirst(t) {
    const table = await tableAt(t, server);
    const [owner, phone] = [table.device(table.owner), table.device(table.play)];
    phone.hit();
    await visit(phone);
    await visit(owner);
    const restore = await server.backUp();
    assert.ok(new History(() => [phone.sheet()]).travel('undo'));
    owner.hit(400);
    await visit(owner);
    await restore();
    await visit(phone);
    assert.equal(await hitsAt(table), 0);
    return { table, owner, phone };
  }

  for (const isThere of [true, false]) {
    it(`has a device that ${isThere ? 'is there' : 'comes back'} say that a checkpoint has overtaken its undo`, async (t) => {
      const { table, owner, phone } = await undoReturnsFirst(t);
      if (isThere) await phone.join();
      await visit(owner);
      await phone.join();
      await until(() => assert.deepEqual([phone.hits(), phone.sync.tooLate], [401, 1]));
      await until(async () => !!(await lostAt(table)));
    });
  }

  it('tells the owner of an overtaken undo that the server has folded away', async (t) => {
    const { table, owner, phone } = await undoReturnsFirst(t);
    phone.hit(400);
    await visit(phone);
    await visit(owner);
    assert.deepEqual([await hitsAt(table), !!(await lostAt(table))], [801, true]);
  });

  for (const [seed, restores] of [
    [1, 1],
    [3, 2],
  ]) {
    it(`has every hit once, or tells the owner, when it is restored ${restores > 1 ? 'twice' : 'once'} and devices return in any order`, async (t) => {
      const spells = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(3, 12, 60, 130, 260), fc.boolean()), {
        minLength: 6,
        maxLength: 6,
      });
      const plan = fc.record({
        spells: fc.array(spells, { minLength: 2 + restores, maxLength: 2 + restores }),
        order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
      });
      // The tables share the stops and starts, which are most of the time that this takes.
      const games = [];
      for (const each of fc.sample(plan, { numRuns: 4, seed, unbiased: true })) {
        const table = await tableAt(t, server);
        const devices = [table.owner, table.play, table.play].map(table.device);
        devices[0].hit(400);
        for (const device of devices) await visit(device);
        games.push({ ...each, table, devices, hits: 400 });
      }
      const play = async (game) => {
        for (const [index, hits, connects] of game.spells.shift()) {
          game.devices[index].hit(hits);
          game.hits += hits;
          if (connects) await visit(game.devices[index]);
        }
        game.isTold ||= !!(await lostAt(game.table));
      };

      await Promise.all(games.map(play));
      const restore = await server.backUp();
      await Promise.all(games.map(play));
      for (let done = 0; done < restores; done++) {
        await restore();
        await Promise.all(games.map(play));
      }

      for (const { table, devices, order, hits, isTold } of games) {
        for (const index of [...order, ...order]) await visit(devices[index]);
        const shown = await hitsAt(table);
        assert.deepEqual(
          devices.map((device) => device.hits()),
          [shown, shown, shown],
        );
        assert.ok(devices[0].log.track('sheet:jeff').leader.depth >= 2);
        // Only a second restore takes away folded entries that the server needs.
        if (restores > 1 && (isTold || (await lostAt(table)))) assert.ok(shown <= hits);
        else assert.deepEqual([shown, await lostAt(table)], [hits, undefined]);
      }
    });
  }

  it('has a replaced play link dead again, and the new one alive, once the owner connects', async (t) => {
    const table = await tableAt(t, server);
    const restore = await server.backUp();
    const { play, playNumber } = await server.ask('POST', `tables/${table.id}/play-key`, table.owner);
    await restore();
    const [leaked, real] = [await table.player(), await table.device(play).join()];
    assert.deepEqual([leaked.sync.mayWrite, real.sync.mayWrite], [true, false]);

    const presenting = (key, number) => {
      const device = table.device(key);
      device.options.playNumber = () => number;
      return device.join();
    };
    await presenting(table.play, playNumber + 1);
    await presenting(table.owner, playNumber);
    await until(() => assert.deepEqual([leaked.sync.mayWrite, real.sync.mayWrite], [false, true]));
    assert.equal((await presenting(table.owner, 0)).sync.grant.play, play);
  });

  it('gives out no play link that it had given out before', async (t) => {
    const { id, owner } = await tableAt(t, server);
    const restore = await server.backUp();
    const replace = () => server.ask('POST', `tables/${id}/play-key`, owner);
    const first = await replace();
    await restore();
    assert.notEqual((await replace()).play, first.play);
  });
});
