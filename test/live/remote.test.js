// Players who reach the table by another address, on a poor line, or by a new link.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, it } from 'node:test';
import { lineTo } from '../server/line.js';
import { until } from '../server/until.js';
import { evening, PHONE, shown } from './evening.js';
import { allShow, badgeOf, BAR, becomes, hit, logOf, press, sees } from './play.js';

const playLinkOn = (page) => page.locator('[part~=play-together] a').first().getAttribute('href');

describe('players who are not in the room', () => {
  const all = evening();

  it('join through a proxy under another name, which the owner gives as the public address', async (t) => {
    const { page, play } = await all.gameMaster(t, 'public', BAR);
    const line = await lineTo(t, all.server);
    const type = async (text) => {
      await page.getByLabel('Public address').fill(text);
      await page.keyboard.press('Enter');
    };
    await badgeOf(page).click();
    await type('not an address');
    await sees(page, 'such as https://');
    assert.equal(await playLinkOn(page), play);
    await type(' tunnel.test ');
    assert.equal(await playLinkOn(page), play.replace(all.address, 'https://tunnel.test/'));

    await type(`http://tunnel.test:${line.port}/builder.html#campaign=one`);
    await page.reload();
    await badgeOf(page).click();
    const phone = await all.device(t, await playLinkOn(page), PHONE);
    await becomes(phone, 'live');
    await hit(phone, 2);
    await allShow([page, phone], 2);
    assert.equal(new URL(phone.url()).host, `tunnel.test:${line.port}`);
    await type('');
    assert.equal(await playLinkOn(page), play);
  });

  it('have a new version of the table’s page next time, if it came too late for this', async (t) => {
    const upstream = await (await fetch(`${all.server.url}table.html`)).text();
    const worker = await (await fetch(`${all.server.url}table-worker.js`)).text();
    let [version, delay] = ['old', undefined];
    const site = createServer(async ({ url }, response) => {
      const isWorker = url.endsWith('.js');
      if (!isWorker) await delay;
      response.writeHead(200, { 'Content-Type': isWorker ? 'text/javascript' : 'text/html' });
      response.end(isWorker ? worker : upstream.replace('<title>blunt-trauma', `<title>${version}`));
    }).listen(0, '127.0.0.1');
    await once(site, 'listening');
    t.after(() => site.close().closeAllConnections());
    const phone = await all.device(t, `http://127.0.0.1:${site.address().port}/table.html`, PHONE);
    await phone.evaluate(() => navigator.serviceWorker.ready);

    let arrive;
    [version, delay] = ['new', new Promise((resolve) => (arrive = resolve))];
    await phone.reload();
    assert.equal(await phone.title(), 'old');
    arrive();
    await until(() =>
      phone.evaluate(async () => (await (await caches.match('table.html')).text()).includes('<title>new')),
    );
    site.close().closeAllConnections();
    await phone.reload();
    assert.equal(await phone.title(), 'new');
  });

  it('follow a move by opening the new link in the same tab, or by pasting it under the badge', async (t) => {
    const { page, play } = await all.gameMaster(t, 'moving', BAR);
    const [opens, pastes] = [await all.device(t, play, PHONE), await all.device(t, play, PHONE)];
    await press(opens, 'Jeff');
    await press(pastes, 'Kei');
    await badgeOf(page).click();
    await press(page, 'Move to a new table', 'Yes, do it');
    await until(async () => assert.notEqual(await playLinkOn(page), play));
    const link = await playLinkOn(page);
    for (const phone of [opens, pastes]) await sees(phone, 'This game has moved');

    // The page is drawn again between the change of its address and the event that tells of that.
    await opens.evaluate((link) => {
      location.href = link;
      document
        .querySelector('combat-scene')
        .apply('jeff', { type: 'mark', location: 'torso', kind: 'wound', amount: 1 });
    }, link);
    await badgeOf(pastes).click();
    assert.equal(await pastes.getByRole('img', { name: /QR code/ }).count(), 0);
    await pastes.getByLabel('Play link').fill(link);
    await press(pastes, 'Join');
    await hit(page, 2);
    await allShow([page, opens, pastes], 3);
    for (const phone of [opens, pastes]) await until(() => assert.equal(phone.url(), link));
    await sees(pastes, 'You are Kei');
  });

  it('find the table’s turn standing when they come back with a Roll and a Next, and are told', async (t) => {
    const { page, play } = await all.gameMaster(t, 'turns', BAR);
    await shown(page).evaluate((scene) => scene.startFight({ initiative: { jeff: 30, kei: 20, guard: 10 } }));
    const phone = await all.device(t, play, PHONE);
    await press(phone, 'Jeff');
    const roll = phone.getByRole('button', { name: /^Roll/ }).first();
    await roll.waitFor();
    await phone.context().setOffline(true);
    await becomes(phone, 'offline');
    await roll.click();
    await press(phone, 'Next');
    await hit(page);
    await hit(page);
    await page.getByRole('button', { name: /^Wait/ }).first().click();
    for (let turns = 0; turns < 7; turns++) await shown(page).evaluate((scene) => scene.nextTurn());
    await phone.context().setOffline(false);
    await sees(phone, 'The turn had moved on at the table');
    await until(async () => assert.match((await logOf(page)).join(), /Jeff’s punch/));
    for (const each of [page, phone])
      assert.deepEqual(await shown(each).evaluate(({ round, turn }) => [round, turn]), [3, 'kei']);
  });
});
