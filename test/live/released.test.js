// Port Arthur was then put on a table of version 0.3.0. Docks was shown, and then Palace, where the Sniper took a Wound
// in reserve and Rin's phone gave the Assassin two. Vault was run last, unshown, and Warden 2 took three.
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { BuilderPage, woundFighter } from '../pages/builder-page.js';
import {
  castOn,
  fixture,
  hasDocksRecap,
  hasPortArthur,
  PARTY,
  reservesOn,
  store,
} from '../pages/released-campaign.js';
import { startServer } from '../server/server.js';
import { until } from '../server/until.js';
import { evening, PHONE } from './evening.js';
import { becomes, sees } from './play.js';

const LINKS = JSON.parse(fixture('server/links.json'));

async function releasedServer(t) {
  const server = await startServer();
  t.after(() => server.stop());
  await server.whileStopped(() => {
    rmSync(join(server.data, 'tables.sqlite-wal'), { force: true });
    writeFileSync(join(server.data, 'tables.sqlite'), gunzipSync(fixture('server/tables.sqlite.gz')));
  });
  return { url: server.url, link: (key) => `${server.url}table.html#table=${LINKS.id}&key=${LINKS[key]}` };
}

async function hasEverySecret(builder) {
  await hasPortArthur(builder);
  await hasDocksRecap(builder);
  await builder.run('Vault');
  assert.equal((await castOn(builder.page))[3], 'Warden 2 3, HUSH has the key');
  await builder.run('Palace');
  assert.deepEqual(await castOn(builder.page), [
    ...PARTY,
    'Assassin 2, HUSH poison, pictured',
    'Sniper 1, HUSH on the roof',
  ]);
  assert.deepEqual(await reservesOn(builder.page), ['Sniper']);
}

const showsPalace = (phone) =>
  until(async () => assert.deepEqual(await castOn(phone), [...PARTY, 'Assassin 2, pictured']));

describe('a table of version 0.3', () => {
  const all = evening();

  it('opens whole from the data folder alone, by its links', async (t) => {
    const { link } = await releasedServer(t);
    await showsPalace(await all.device(t, link('play'), PHONE));
    const builder = new BuilderPage(await all.device(t, link('owner')));
    await builder.party.waitFor();
    await hasEverySecret(builder);
  });

  it('plays on in the browsers that were at it', async (t) => {
    const { url, link } = await releasedServer(t);
    const phone = await all.device(t, `${url}frame.html`, PHONE);
    await store(phone, 'server/player-storage.json');
    await phone.goto(link('play'));
    await sees(phone, 'You are Rin');
    await showsPalace(phone);

    const builder = new BuilderPage(await all.device(t, `${url}frame.html`));
    await store(builder.page, 'server/owner-storage.json');
    await builder.page.goto(`${url}builder.html`);
    await hasEverySecret(builder);
    await builder.fight.evaluate((scene) => scene.bringIn(scene.fighters.find(({ reserve }) => reserve).id));
    await until(async () => assert.equal((await castOn(phone))[3], 'Sniper 1'));
  });

  it('keeps its players at their scene, though the owner’s first change is made offline in another', async (t) => {
    const { url } = await releasedServer(t);
    const builder = new BuilderPage(await all.device(t, `${url}frame.html`));
    await store(builder.page, 'server/owner-storage.json');
    let isOffline = true;
    await builder.page.route(/socket\.io/, (route) => (isOffline ? route.abort() : route.continue()));
    await builder.page.routeWebSocket(/socket\.io/, (socket) =>
      isOffline ? socket.close() : socket.connectToServer(),
    );
    await builder.page.goto(`${url}builder.html`);
    await builder.run('Docks');
    await woundFighter(builder.page, 'Kei', 1);
    const party = (await castOn(builder.page)).slice(0, PARTY.length);
    assert.notDeepEqual(party, PARTY);
    isOffline = false;
    await builder.page.reload();
    await becomes(builder.page, 'live');
    const watcher = await all.device(t, `${url}table.html#table=${LINKS.id}`);
    await until(async () => assert.deepEqual(await castOn(watcher), [...party, 'Assassin 2, pictured']));
  });

  it('is whole in its owner’s backup, where the server has no such table', async (t) => {
    const builder = new BuilderPage(await all.device(t, `${all.address}builder.html`));
    await builder.openFile('backup.json', fixture('server/backup.json'));
    await builder.press('Restore the backup', 'Campaigns and backups', 'Open: Port Arthur');
    await builder.page.reload();
    await builder.home();
    assert.deepEqual(await builder.names('foes'), ['Guard', 'Assassin', 'Sniper', 'Warden']);
    assert.match(await builder.card('Rin'), /torso 2 wounds, 10 bruises/);
    assert.match(await builder.card('Docks'), /Finished/);
  });
});
