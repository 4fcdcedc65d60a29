import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, describe, it } from 'node:test';
import fc from 'fast-check';
import { entry, put, rawClient, rawSocket, text } from './raw-client.js';
import { startServer } from './server.js';
import { tableAt } from './table.js';
import { until } from './until.js';

const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
const first = ({ records }) => [...records.keys()][0];

const REFUSED = {
  'text that is no JSON': ({ records }) => records.set('a.1', '{'),
  'a value that is no text': ({ records }) => records.set('a.1', { a: 1 }),
  'JSON that is no record': ({ records }) => records.set('a.1', '{"a":1}'),
  'a record under another id': ({ records }) => records.set('a.1', JSON.stringify(entry([]))),
  'a deletion': (client) => client.records.delete(first(client)),
  'a record over another': (client) => put(client, entry([{ type: 'delete' }], { id: first(client) })),
  'something beside the records': ({ provider }) => provider.document.getText('other').insert(0, 'hello'),
  'a later version for the server': ({ provider }) => provider.document.getMap('versions').set('rules', 99),
  'an entry that leaves a gap': (client) =>
    put(client, entry([], { parts: { 'sheet:jeff': { n: 7, ops: [] } } })),
  'an entry with no writer': (client) => put(client, entry([], { id: 'nobody' })),
  'an entry about a page': (client) => put(client, entry([], { parts: { 'page:a': { n: 1, ops: [] } } })),
  'an entry about nothing': (client) => put(client, entry([], { parts: {} })),
  'the highest count': (client) => put(client, entry([], { count: Number.MAX_SAFE_INTEGER })),
  'deep nesting': (client) => put(client, entry(nested(1000))),
  'a checkpoint that the server did not make': (client) =>
    put(client, {
      version: 2,
      rules: 1,
      id: 'mine',
      count: 9,
      at: 0,
      key: 'sheet:jeff',
      depth: 9,
      runs: { a: 999 },
      edits: [],
    }),
  'an update that is cut short': (client, id) =>
    client.sendBytes(Uint8Array.from([...text(id), 0, 2, 3, 9, 9, 9])),
  'a message for another table': (client) =>
    client.sendBytes(Uint8Array.from([...text('other'), 0, 0, 1, 0])),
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

  for (const [what, send] of Object.entries(REFUSED)) {
    it(`is sent away for ${what}, which nobody else gets`, async (t) => {
      const { table, goesOn } = await playedTable(t);
      const client = await rawClient(t, server, table.id, table.play);
      send(client, table.id);
      assert.equal(await client.closed(), 'unreadable');
      assert.equal((await goesOn()).log.records.length, 3);
    });
  }

  it('cannot pass for a later version, which would stop everybody writing', async (t) => {
    const { table, goesOn } = await playedTable(t);
    const client = await rawClient(t, server, table.id, table.play);
    put(client, entry([], { rules: 99 }));
    assert.equal(await client.closed(), 'older-server');
    await goesOn();
  });

  it('has operations that mean nothing shown as skipped, and then folded away', async (t) => {
    const { table, player } = await playedTable(t);
    const client = await rawClient(t, server, table.id, table.play);
    const types = fc.constantFrom('act', 'become', 'restore', 'publish', 'visit', 'nonsense');
    const json = fc.jsonValue({ maxDepth: 2 });
    const ops = fc.record({ type: types, effects: json, fields: json, steps: json, state: json });
    client.provider.document.transact(() => {
      for (const op of fc.sample(ops, { numRuns: 100, seed: 12 })) put(client, entry([op], { count: 5 }));
      // Their counts run against their places, so no unbroken run ever starts at the oldest.
      for (let n = 1; n <= 100; n++)
        put(client, entry([], { id: `back.${n}`, count: 200 - n, parts: { 'sheet:jeff': { n, ops: [7] } } }));
    });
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
    const login = Uint8Array.from([...text(table.id), 2, 0, ...text(table.play)]);
    const starts = [
      [],
      text(table.id),
      [...text(table.id), 0],
      [...text(table.id), 0, 2, 20],
      [...text(table.id), 0, 0, 20],
    ];
    const messages = fc.tuple(
      fc.boolean(),
      fc.constantFrom(...starts),
      fc.uint8Array({ maxLength: 40, size: 'max' }),
    );
    for (const [logsIn, start, bytes] of fc.sample(messages, { numRuns: 200, seed: 12 })) {
      const socket = await rawSocket(t, server);
      if (logsIn) {
        socket.send(login);
        await once(socket, 'message');
      }
      socket.send(Uint8Array.from([...start, ...bytes]));
      socket.close();
      await once(socket, 'close');
    }
    assert.equal((await goesOn()).log.records.length, 3);
    assert.doesNotMatch(server.output, /Error/);
  });
});
