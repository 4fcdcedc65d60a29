import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { digest } from '../../dist/rules/digest.js';
import { entry, rawClient } from './raw-client.js';
import { startServer } from './server.js';
import { tableAt } from './table.js';
import { until } from './until.js';

const portrait = `data:image/webp;base64,${'picture'.padEnd(8000, 'A')}`;
const GUARDS = ['guard-1', 'guard-2', 'guard-3'];

const portraitsAt = (device) => GUARDS.map((name) => device.sheet(name).character.portrait);

describe('a picture that several sheets of a table show', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  it('is sent to a newcomer once, and outlasts a fold and a restart', async (t) => {
    const table = await tableAt(t, server);
    const [player, reader] = [await table.player(), await table.reader()];
    for (const name of GUARDS) player.sheet(name).act({ type: 'edit', changes: { portrait } });
    player.hit(400);
    await until(() => GUARDS.every((name) => reader.log.track(`sheet:${name}`).leader));
    assert.deepEqual(portraitsAt(reader), Array(3).fill(portrait));

    await server.whileStopped(() => undefined);
    const { received } = await rawClient(t, server, table.id);
    assert.equal(JSON.stringify(received).split(portrait).length - 1, 1);
    assert.deepEqual(portraitsAt(await table.reader()), Array(3).fill(portrait));
  });

  it('cannot be named by a device that does not send it', async (t) => {
    const table = await tableAt(t, server);
    const client = await rawClient(t, server, table.id, table.play);
    const changes = { portrait: { $picture: digest(portrait) } };
    assert.deepEqual(await client.send(entry([{ type: 'act', effects: [{ type: 'edit', changes }] }])), [
      'unfit',
    ]);
  });
});
