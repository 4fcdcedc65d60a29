// The fixtures were made by version 0.2.0's own server and live script, and never change. Jeff took 400 hits and Kei 3,
// after the play link had been replaced. The folder was then copied, and a device went on to give Jeff 300 more.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { readRecord } from '../../dist/log/records.js';
import { startServer } from './server.js';
import { devicesAt } from './table.js';
import { until } from './until.js';

const fixture = (name) => readFileSync(`test/fixtures/version-2/server/${name}`);
const LINKS = JSON.parse(fixture('links.json'));

async function releasedTable(t) {
  const server = await startServer();
  t.after(() => server.stop());
  await server.whileStopped(() => {
    rmSync(join(server.data, 'tables.sqlite-wal'), { force: true });
    writeFileSync(join(server.data, 'tables.sqlite'), gunzipSync(fixture('tables.sqlite.gz')));
  });
  return { server, table: devicesAt(t, server, LINKS) };
}

describe('a data folder of version 0.2', () => {
  it('opens whole, and plays on past its next checkpoint', async (t) => {
    const { table } = await releasedTable(t);
    const player = await table.player();
    assert.deepEqual([player.hits(), player.hits('kei')], [400, 3]);
    const { leader } = player.log.track('sheet:jeff');
    player.hit(200);
    await until(() => player.log.track('sheet:jeff').leader !== leader);
    const reader = await table.reader();
    assert.deepEqual([reader.hits(), reader.hits('kei')], [600, 3]);
  });

  it('keeps what each of its links is worth', async (t) => {
    const { server, table } = await releasedTable(t);
    const grantFor = async (key) => (await table.device(key).join()).sync.grant;
    const grants = await Promise.all([LINKS.owner, LINKS.play, LINKS.replaced].map(grantFor));
    assert.deepEqual(
      grants.map(({ role, play }) => [role, play]),
      [
        ['owner', LINKS.play],
        ['player', LINKS.play],
        ['reader', undefined],
      ],
    );
    const { play } = await server.ask('POST', `tables/${LINKS.id}/play-key`, LINKS.owner);
    assert.deepEqual([(await grantFor(play)).role, (await grantFor(LINKS.play)).role], ['player', 'reader']);
  });

  it('takes back from a device the later checkpoint that its own version made', async (t) => {
    const { table } = await releasedTable(t);
    const device = table.device(LINKS.play);
    device.log.merge(JSON.parse(gunzipSync(fixture('later-records.json.gz'))).map(readRecord));
    await device.join();
    assert.equal((await table.reader()).hits(), 700);
  });
});
