import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { after, before, describe, it } from 'node:test';
import { setImmediate as nextTask } from 'node:timers/promises';
import fc from 'fast-check';
import { Gesture } from '../../dist/sheet/gesture.js';
import { History } from '../../dist/log/history.js';
import { EMPTY_SCENE } from '../../dist/scene/model/scene-model.js';
import { covers } from '../../dist/log/checkpoints.js';
import { laterVersion } from './later-version.js';
import { rawClient } from './raw-client.js';
import { startServer } from './server.js';
import { tableAt } from './table.js';
import { until } from './until.js';

const entriesOf = ({ log }) => log.records.filter((record) => record.parts);

describe('a table’s history', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  it('stays short', async (t) => {
    const table = await tableAt(t, server);
    const [player, reader] = [await table.player(), await table.reader()];
    player.hit(3000);
    await player.join();
    await until(() => reader.hits() === 3000 && !!reader.log.track('sheet:jeff').leader);
    const late = await table.reader();
    assert.equal(late.hits(), 3000);
    assert.ok(entriesOf(late).length >= 250 && entriesOf(late).length <= 350);
    reader.log.prune();
    assert.equal(reader.log.records.length, late.log.records.length);
  });

  it('covers each gesture whole or not at all', async (t) => {
    const table = await tableAt(t, server);
    const player = await table.player();
    for (let number = 0; number < 500; number++) {
      const gesture = new Gesture();
      for (const name of ['jeff', `guard-${number % 7}`])
        gesture.act(player.sheet(name), { type: 'hit', location: 'torso', source: 'edged', amount: 1 });
      gesture.commit('gesture');
    }
    await player.join();
    await until(() => player.log.track('sheet:jeff').checkpoints.length > 0);
    for (const entry of entriesOf(player)) {
      const covered = Object.keys(entry.parts).map((key) => covers(player.log.track(key).leader, entry));
      assert.equal(new Set(covered).size, 1);
    }
  });

  it('lands what a device did while several checkpoints were made without it', async (t) => {
    const table = await tableAt(t, server);
    const [away, player] = [await table.player(), await table.player()];
    away.hit(5);
    await away.join();
    away.leave();
    away.hit(7);
    player.hit(1000);
    await player.join();
    await away.join();
    await until(() => away.hits() === 1012 && player.hits() === 1012);
    assert.equal((await table.reader()).hits(), 1012);
  });

  it('undoes a hit that a device took back offline, or has the device say that it could not', async (t) => {
    const table = await tableAt(t, server);
    const [away, player] = [await table.player(), await table.player()];
    const undoOffline = async (hitsMeanwhile) => {
      away.hit();
      (await away.join()).leave();
      assert.ok(new History(() => [away.sheet()]).travel('undo'));
      player.hit(hitsMeanwhile);
      await player.join();
      await until(() => entriesOf({ log: (player.log.prune(), player.log) }).length <= 350);
      await away.join();
      return [away.hits(), (await table.reader()).hits(), away.sync.tooLate];
    };
    assert.deepEqual(await undoOffline(100), [100, 100, 0]);
    assert.deepEqual(await undoOffline(400), [501, 501, 1]);
  });

  it('keeps a change with its undo, so that one which worked is not taken for too late', async (t) => {
    const table = await tableAt(t, server);
    const player = table.device(table.play);
    player.hit(100);
    const { id } = entriesOf(player).at(-1);
    player.hit(100);
    new History(() => [player.sheet()]).takeBack(id);
    player.hit(200);
    await player.join();
    await until(() => !!player.log.track('sheet:jeff').leader);
    const covered = () => player.log.hasFolded(player.log.get(id));
    assert.deepEqual([covered(), player.hits(), player.sync.tooLate], [false, 399, 0]);
    player.hit(200);
    await until(covered);
    assert.deepEqual([player.hits(), (await table.reader()).hits(), player.sync.tooLate], [599, 599, 0]);
  });

  for (const [step, statement] of [
    ['its checkpoints', 'INSERT OR IGNORE INTO records'],
    ['what they replace', 'DELETE FROM records WHERE tableId = ? AND id'],
  ]) {
    it(`has every hit once when it is killed half way through storing a fold, at ${step}`, async (t) => {
      const nodeArgs = ['--import', './test/server/killed-at.js'];
      // The 600 entries are inserted first, and the fold takes in 350 of them.
      const env = { KILL_AT: statement, KILL_AFTER: statement.startsWith('INSERT') ? '900' : '300' };
      const own = await startServer({ nodeArgs, env });
      t.after(() => own.stop());
      const table = await tableAt(t, own);
      const player = table.device(table.play);
      const names = Array.from({ length: 600 }, (_, number) => `guard-${number}`);
      for (const name of names) {
        const hit = { type: 'act', effects: [{ type: 'mark', location: 'torso', kind: 'wound', amount: 1 }] };
        const ops = [{ type: 'start', state: player.sheet(name).state }, hit];
        player.log.write({ role: 'gesture', parts: new Map([[`sheet:${name}`, ops]]) });
      }
      player.connect();
      await until(() => own.output.includes('Killed'));
      player.leave();
      await own.kill();
      nodeArgs.length = 0;
      await own.start();
      const hitsOf = (device) => new Set(names.map((name) => device.hits(name)));
      assert.deepEqual(hitsOf(await table.reader()), new Set([1]));
      const late = await table.player();
      late.hit(400);
      await until(() => names.every((name) => !!late.log.track(`sheet:${name}`).leader));
      assert.deepEqual(hitsOf(await table.reader()), new Set([1]));
    });
  }

  it('stays the size of its cast through 50 evenings with 20 added foes each', async (t) => {
    const table = await tableAt(t, server);
    const [player, away] = [await table.player(), await table.player()];
    const write = (...parts) => player.log.write({ role: 'gesture', parts: new Map(parts) });
    const foe = { ...player.sheet('Thug').state, origin: 'added' };
    const join = (scene, ids) =>
      write(...ids.map((id) => [`sheet:${id}`, [{ type: 'start', state: foe }]]), [
        scene,
        [
          { type: 'start', state: EMPTY_SCENE },
          { type: 'join', members: ids.map((id) => ({ id })), names: [] },
        ],
      ]);
    join('scene:cell', ['prisoner']);
    player.hit(1, 'kei');
    for (let evening = 0; evening < 50; evening++) {
      const ids = Array.from({ length: 20 }, (_, number) => `thug-${evening}-${number}`);
      join('scene:docks', ids);
      if (!evening) await until(() => !!away.log.state('sheet:thug-0-0')).then(() => away.leave());
      player.hit(20);
      write(['scene:docks', [{ type: 'leave', ids, names: [] }]]);
      await player.join();
      player.log.prune();
    }
    const sheetsOf = ({ log }) => log.tracksOf('sheet').filter(({ state }) => state);
    // Those of the last evenings are one Undo away.
    await until(() => sheetsOf(player).length <= 3 + 20 * 16);
    player.hit(400);
    await until(() => sheetsOf(player).length === 3);

    const [gone] = (await rawClient(t, server, table.id)).received.filter(
      ({ key }) => key === 'sheet:thug-0-0',
    );
    assert.deepEqual([gone.state, gone.runs], [undefined, { [player.log.writer.id]: 1 }]);
    const late = await table.reader();
    assert.deepEqual(late.log.tracks.map(({ key }) => key).sort(), [
      'scene:cell',
      'scene:docks',
      'sheet:jeff',
      'sheet:kei',
      'sheet:prisoner',
    ]);
    away.hit(1, 'thug-0-0');
    assert.equal(sheetsOf(await away.join()).length, 3);
  });

  it('loses nothing that it has confirmed when it is killed', async (t) => {
    const table = await tableAt(t, server);
    const player = await table.player();
    player.hit(4);
    await player.join();
    player.leave();
    await server.kill();
    await server.start();
    assert.equal((await table.reader()).hits(), 4);
  });

  it('sends a device that comes back only what it lacks', async (t) => {
    const table = await tableAt(t, server);
    const player = await table.player();
    player.hit(300);
    await player.join();
    const ids = player.log.records.map(({ id }) => id);
    player.hit();
    await player.join();
    const holdings = { ids: [...ids, 'elsewhere.1'], keys: ['sheet:jeff'] };
    const back = await rawClient(t, server, table.id, table.play, { holdings });
    assert.deepEqual([back.received, back.lacking], [[player.log.records.at(-1)], ['elsewhere.1']]);
  });

  it('is carried by polling where a proxy blocks sockets', async (t) => {
    const table = await tableAt(t, server);
    const proxy = createServer((asked, response) => {
      const { url, method, headers } = asked;
      if (headers.upgrade) return response.writeHead(403).end();
      const passed = request(new URL(url, server.url), { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      asked.pipe(passed.on('error', () => response.destroy()));
    }).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    t.after(() => proxy.close().closeAllConnections());
    const [behind, other] = [table.device(table.play), await table.player()];
    behind.options.server = new URL(`http://127.0.0.1:${proxy.address().port}/`);
    other.hit(300);
    (await behind.join()).hit(2);
    await until(() => other.hits() === 302 && behind.hits() === 302);
  });

  it('gets back from devices the entries and checkpoints that its folder has lost', async (t) => {
    const table = await tableAt(t, server);
    const [author, other] = [await table.player(), await table.player()];
    author.hit(400);
    await author.join();
    const goBack = await server.backUp();
    author.hit(600);
    await until(
      () => other.hits() === 1000 && entriesOf({ log: (other.log.prune(), other.log) }).length <= 350,
    );
    author.leave();
    other.leave();

    await goBack();
    assert.equal((await table.reader()).hits(), 400);
    await other.join();
    assert.equal((await table.reader()).hits(), 1000);
    await author.join();
    assert.equal((await table.reader()).hits(), 1000);
  });

  it('has a server with later rules go on from the sheets as they stood, and not read old entries again', async (t) => {
    const own = await startServer();
    t.after(() => own.stop());
    const [idle, busy] = [await tableAt(t, own), await tableAt(t, own)];
    const players = [await idle.player(), await busy.player()];
    for (const player of players) {
      player.hit(3);
      await player.join();
    }
    players[0].leave();
    await until(async () => (await own.ask('GET', 'tables', own.key)).open === 1);
    await own.kill('SIGTERM');
    players[1].leave();
    await own.start({ command: laterVersion(t) });
    for (const table of [idle, busy]) {
      const reader = await table.reader();
      assert.deepEqual([reader.hits(), reader.log.track('sheet:jeff').moments], [3, []]);
    }
  });

  it('ends the same on every device, with each hit once, whatever comes and goes', async (t) => {
    const table = await tableAt(t, server);
    const devices = [await table.player(), await table.player(), await table.player()];
    const moves = fc.tuple(
      fc.nat(2),
      fc.constantFrom('hit', 'hit', 'hit', 'leave', 'join', 'prune', 'listen'),
      fc.nat(40),
    );
    let hits = 0;
    for (const [at, [index, move, amount]] of fc.sample(moves, { numRuns: 200, seed: 12 }).entries()) {
      const device = devices[index];
      if (at % 70 === 69) await server.kill().then(() => server.start());
      if (move === 'hit') (device.hit(amount), (hits += amount));
      // Whatever is on its way goes out or comes in, with no wait for an answer.
      else if (move === 'listen') await nextTask();
      else if (move === 'prune') device.log.prune();
      else await device[move]();
    }
    for (const device of devices) await device.join();
    devices.push(await table.reader());
    await until(() =>
      assert.deepEqual(
        devices.map((device) => device.hits()),
        [hits, hits, hits, hits],
      ),
    );
  });
});
