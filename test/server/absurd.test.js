import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { Log } from '../../dist/log/log.js';
import '../../dist/models.js';
import { Writer } from '../../dist/log/writer.js';
import { EMPTY_SCENE } from '../../dist/scene/model/scene-model.js';
import { nonsense } from './nonsense.js';
import { entry, rawClient } from './raw-client.js';
import { startServer } from './server.js';
import { tableAt } from './table.js';
import { until } from './until.js';

const many = (length, make) => Array.from({ length }, (_, at) => make(at));
const write = ({ log }, key, ops) => log.write({ role: 'gesture', parts: new Map([[key, ops]]) });
const joining = (amount, name = 'f') => ({
  type: 'join',
  members: many(amount, (at) => ({ id: name + at })),
  names: [],
});
const wide = (first = 0, sheets = 600, ops = []) =>
  entry([], { parts: Object.fromEntries(many(sheets, (at) => [`sheet:${first + at}`, { n: 1, ops }])) });
const isFolded = ({ log }, key = 'sheet:jeff') => !!log.track(key).leader;

describe('a record that is well formed but absurd', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  it('is refused if it joins 4,000 fighters and ends the fight 4,000 times, and its device goes on', async (t) => {
    const table = await tableAt(t, server);
    const player = await table.player();
    write(player, 'scene:bar', [{ type: 'start', state: EMPTY_SCENE }]);
    write(player, 'scene:bar', [joining(4000), ...many(4000, () => ({ type: 'end' }))]);
    write(player, 'scene:bar', [joining(2)]);
    await player.join();
    assert.deepEqual([player.sync.emptied, player.sync.refusal], [1, undefined]);
    for (const { log } of [player, await table.reader()])
      assert.equal(log.state('scene:bar').members.length, 2);
  });

  it('is refused if a few operations list tens of thousands of steps', async (t) => {
    const table = await tableAt(t, server);
    const client = await rawClient(t, server, table.id, table.play);
    const told = (steps) =>
      entry(many(10, () => ({ type: 'act', effects: [], roll: many(steps, () => ({ code: 'woken' })) })));
    assert.deepEqual(await client.send(told(2500)), ['stored']);
    assert.deepEqual(await client.send(told(2501)), ['unfit']);
  });

  it('is refused if it goes over sheets again and again', async (t) => {
    const table = await tableAt(t, server);
    const client = await rawClient(t, server, table.id, table.play);
    const acts = (amount, effect) => entry([{ type: 'act', effects: many(amount, () => effect) }]);
    const [edit, treat] = [
      { type: 'edit', changes: {} },
      { type: 'treat', index: 0 },
    ];
    const becoming = entry(many(11, () => ({ type: 'become', fields: {}, steps: [] })));
    assert.deepEqual(
      await client.send(acts(10, edit), acts(11, edit), becoming, acts(800, treat), acts(801, treat)),
      ['stored', 'unfit', 'unfit', 'stored', 'unfit'],
    );
    const onEach = (sheets, amount, effect) =>
      wide(0, sheets, [{ type: 'act', effects: many(amount, () => effect) }]);
    assert.deepEqual(
      await client.send(
        onEach(100, 10, edit),
        onEach(101, 10, edit),
        onEach(10, 500, treat),
        onEach(10, 501, treat),
      ),
      ['stored', 'unfit', 'stored', 'unfit'],
    );
  });

  it('is refused in a message with too many parts, which a device never makes', async (t) => {
    const table = await tableAt(t, server);
    const client = await rawClient(t, server, table.id, table.play);
    const entries = many(4, () => wide());
    assert.equal(await client.send(...entries), 'unreadable');
    const player = table.device(table.play);
    player.log.append(entries);
    await player.join();
    assert.equal((await table.reader()).log.records.length, 4);
  });

  it('is refused if it is sent before the last message is answered', async (t) => {
    const table = await tableAt(t, server);
    // Polling carries the two messages in one request.
    const client = await rawClient(t, server, table.id, table.play, { transports: ['polling'] });
    const [, ...answers] = await Promise.all([
      client.check(),
      client.send(entry([])),
      client.send(entry([])),
    ]);
    assert.deepEqual(answers, [['stored'], 'too-many-messages']);
  });

  it('is refused if it takes a table past 20,000 sheets, and play on those goes on', async (t) => {
    const table = await tableAt(t, server);
    const client = await rawClient(t, server, table.id, table.play);
    for (let first = 0; first < 20_000; first += 500)
      assert.deepEqual(await client.send(wide(first, 500)), ['stored']);
    assert.equal(await client.send(wide(20_000, 1)), 'table-full');
    assert.deepEqual(await client.send(wide(0, 1)), ['stored']);
  });

  it('is skipped if it overfills a scene, or puts somebody in it twice', async (t) => {
    const table = await tableAt(t, server);
    const player = await table.player();
    write(player, 'scene:bar', [{ type: 'start', state: EMPTY_SCENE }, joining(248)]);
    write(player, 'scene:bar', [joining(3, 'g')]);
    write(player, 'scene:bar', [{ type: 'join', members: [{ id: 'h' }, { id: 'h' }], names: [] }]);
    write(player, 'scene:bar', [
      { type: 'restore', state: { ...EMPTY_SCENE, members: joining(251).members } },
    ]);
    write(player, 'scene:bar', [joining(2, 'i')]);
    await player.join();
    const { moments, state } = (await table.reader()).log.track('scene:bar');
    assert.deepEqual(
      [moments.map(({ skipped }) => skipped), state.members.length],
      [[false, true, true, true, false], 250],
    );
  });

  it('is sent once if even its empty shell is refused', async (t) => {
    const table = await tableAt(t, server);
    const player = await table.player();
    write(player, 'page:notes', [{ type: 'delete' }]);
    player.hit();
    await player.join();
    assert.deepEqual([player.sync.emptied, (await table.reader()).hits()], [1, 1]);
  });

  it('is not folded away if it starts a sheet in a way that the server cannot read', async (t) => {
    const table = await tableAt(t, server);
    const player = await table.player();
    const start = { type: 'start', state: { character: { ruleset: 'a later one' }, published: {} } };
    write(player, 'sheet:zed', [start]);
    player.hit(400);
    await until(() => isFolded(player, 'sheet:zed'));
    assert.deepEqual(
      (await table.reader()).log.track('sheet:zed').unreadable.flatMap(({ ops }) => ops),
      [start],
    );
  });

  for (const name of ['constructor', '__proto__', 'toString']) {
    it(`is nothing special from a writer called ${name}`, async (t) => {
      const table = await tableAt(t, server);
      const [odd, other] = [table.device(table.play), await table.player()];
      odd.log = odd.options.log = new Log(new Writer(name));
      const states = new Set();
      other.options.changed = () => states.add(other.sync.state);
      odd.hit(400);
      await odd.join();
      await until(() => isFolded(odd) && isFolded(other));
      odd.log.prune();
      odd.hit();
      await until(() => other.hits() === 401);
      const late = await table.reader();
      assert.deepEqual(Object.entries(late.log.track('sheet:jeff').leader.runs), [[name, 151]]);
      assert.deepEqual([late.hits(), late.log.records.length, odd.hits()], [401, 252, 401]);
      assert.ok(!states.has('offline') && !states.has('connecting'));
    });
  }

  for (const seed of [1, 2, 3]) {
    it(`is folded by the server as by every device, among hundreds made from seed ${seed}`, async (t) => {
      const table = await tableAt(t, server);
      const player = await table.player();
      for (const name of ['jeff', 'kei', 'guard']) player.hit(1, name);
      write(player, 'scene:bar', [{ type: 'start', state: EMPTY_SCENE }]);
      await player.join();
      const unfolded = new Log();
      const entries = nonsense(450, seed);
      unfolded.merge(JSON.parse(JSON.stringify([...player.log.records, ...entries])));

      const client = await rawClient(t, server, table.id, table.play);
      assert.deepEqual(new Set(await client.send(...entries)), new Set(['stored']));
      await until(() => isFolded(player));
      const late = await table.reader();
      assert.ok(late.log.records.filter(({ parts }) => parts).length >= 250);
      const stateIn = (log, key) => JSON.parse(JSON.stringify(log.state(key) ?? null));
      for (const { key } of unfolded.tracks) {
        // A foe who is in no scene has been let go of.
        if (!late.log.state(key) && unfolded.state(key)?.origin === 'added') continue;
        for (const { log } of [player, late])
          assert.deepEqual(stateIn(log, key), stateIn(unfolded, key), key);
      }
      assert.doesNotMatch(server.output, /Error/);
    });
  }
});
