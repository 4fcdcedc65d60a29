import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, describe, it } from 'node:test';
import fc from 'fast-check';
import { entry, eventText, loginText, rawClient, rawSocket } from './raw-client.js';
import { startServer } from './server.js';
import { tableAt } from './table.js';
import { until } from './until.js';

const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
const many = (length, make) => Array.from({ length }, (_, at) => make(at));

const UNFIT = {
  text: '{',
  nothing: null,
  'JSON that is no record': { a: 1 },
  bytes: entry([Buffer.from('hello')]),
  'an entry with no writer': entry([], { id: 'nobody' }),
  'an entry with no place': entry([], { parts: { 'sheet:jeff': { ops: [] } } }),
  'an entry about a page': entry([], { parts: { 'page:a': { n: 1, ops: [] } } }),
  'an entry about nothing': entry([], { parts: {} }),
  'an entry about a thousand sheets': entry([], {
    parts: Object.fromEntries(many(1000, (at) => [`sheet:${at}`, { n: 1, ops: [] }])),
  }),
  'the highest count': entry([], { count: Number.MAX_SAFE_INTEGER }),
  'an entry of 100,000 values': entry([{ a: { b: many(100_000, () => 0) } }]),
  'deep nesting': entry(nested(1000)),
  'a checkpoint that the server did not make': {
    version: 4,
    rules: 1,
    id: 'mine',
    count: 9,
    at: 0,
    key: 'sheet:jeff',
    depth: 9,
    runs: { a: 999 },
    edits: [],
  },
};

const EARLY = {
  'an entry that leaves a gap': entry([], { parts: { 'sheet:jeff': { n: 7, ops: [] } } }),
  'an undo of what the table lacks': entry([], { role: 'undo', of: 'nobody.1' }),
};

const NO_EVENTS = {
  'an event that there is not': ['shout', 'hello'],
  'records with no way to answer': ['send', [], true],
  'records that are no list': ['send', 'hello', true, () => {}],
  'too many records at once': ['send', many(501, () => entry([])), true, () => {}],
  'holdings that are none': ['catch-up', { ids: 7 }, () => {}],
};

describe('a device that sends garbage', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  async function playedTable(t) {
    const table = await tableAt(t, server);
    const [player, reader] = [await table.player(), await table.reader()];
    player.hit();
    await player.join();
    const goesOn = async () => {
      player.hit();
      await until(() => reader.hits() === 2);
      const late = await table.reader();
      assert.equal(late.hits(), 2);
      return late;
    };
    return { table, player, goesOn };
  }

  for (const [verdict, records] of Object.entries({ unfit: UNFIT, early: EARLY })) {
    for (const [what, record] of Object.entries(records)) {
      it(`is told that ${what} is ${verdict}, and nobody else gets it`, async (t) => {
        const { table, goesOn } = await playedTable(t);
        const client = await rawClient(t, server, table.id, table.play);
        assert.deepEqual(await client.send(record), [verdict]);
        assert.equal((await goesOn()).log.records.length, 3);
      });
    }
  }

  for (const [what, event] of Object.entries(NO_EVENTS)) {
    it(`is sent away for ${what}`, async (t) => {
      const { table, goesOn } = await playedTable(t);
      const client = await rawClient(t, server, table.id, table.play);
      client.socket.emit(...event);
      assert.equal(await client.closed(), 'unreadable');
      assert.equal((await goesOn()).log.records.length, 3);
    });
  }

  it('cannot put a record in the place of another', async (t) => {
    const { table, goesOn } = await playedTable(t);
    const client = await rawClient(t, server, table.id, table.play);
    await client.send(entry([{ type: 'delete' }], { id: client.received[0].id, count: 0 }));
    assert.equal((await goesOn()).log.records.length, 3);
  });

  it('cannot pass for a later version, which would stop everybody writing', async (t) => {
    const { table, goesOn } = await playedTable(t);
    const client = await rawClient(t, server, table.id, table.play);
    assert.equal(await client.send(entry([], { rules: 99 })), 'older-server');
    await goesOn();
  });

  it('has operations that mean nothing shown as skipped, and then folded away', async (t) => {
    const { table, player } = await playedTable(t);
    const client = await rawClient(t, server, table.id, table.play);
    const types = fc.constantFrom('act', 'become', 'restore', 'publish', 'visit', 'nonsense');
    const json = fc.jsonValue({ maxDepth: 2 });
    const ops = fc.record({ type: types, effects: json, fields: json, steps: json, state: json });
    await client.send(
      ...fc.sample(ops, { numRuns: 100, seed: 12 }).map((op) => entry([op], { count: 5 })),
      // Their counts run against their places, so no unbroken run ever starts at the oldest.
      ...many(100, (at) =>
        entry([], {
          id: `back.${at + 1}`,
          count: 199 - at,
          parts: { 'sheet:jeff': { n: at + 1, ops: [7] } },
        }),
      ),
    );
    await until(() => player.sheet().history.some(({ accounts }) => accounts[0].steps[0].code === 'skipped'));
    player.hit(400);
    await player.join();
    await until(async () => {
      const late = await table.reader();
      assert.equal(late.hits(), 401);
      assert.deepEqual(
        late.log.records.filter(({ id }) => /^(raw|back)/.test(id)),
        [],
      );
    });
  });

  it('does not stop the server with any bytes, before or after logging in', async (t) => {
    const { table, goesOn } = await playedTable(t);
    const json = fc.jsonValue({ maxDepth: 2 });
    const names = fc.constantFrom('catch-up', 'send', 'send-turn', 'check', 'error', 'disconnect');
    const messages = fc.oneof(
      fc.uint8Array({ maxLength: 40 }),
      fc
        .tuple(
          fc.constantFrom('', '4', '40', '42', '43', '451-', '40/other,'),
          fc.oneof(fc.string(), fc.json()),
        )
        .map((parts) => parts.join('')),
      fc.tuple(json, json).map((login) => loginText(...login)),
      fc.tuple(names, fc.array(json, { maxLength: 2 })).map(([name, rest]) => eventText(name, ...rest)),
      fc.array(json).map((records) => eventText('send', records, true)),
    );
    for (const [logsIn, message] of fc.sample(fc.tuple(fc.boolean(), messages), { numRuns: 200, seed: 12 })) {
      const socket = await rawSocket(t, server);
      for (const text of logsIn ? [loginText(table.id, table.play), eventText('catch-up', null)] : []) {
        socket.send(text);
        await once(socket, 'message');
      }
      socket.send(message);
      socket.close();
      await once(socket, 'close');
    }
    assert.equal((await goesOn()).log.records.length, 3);
    assert.doesNotMatch(server.output, /Error/);
  });
});
