import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, it } from 'node:test';
import { inDatabase } from '../server/database.js';
import { devicesAt } from '../server/table.js';
import { until } from '../server/until.js';
import { evening, PHONE, shown } from './evening.js';
import { allShow, badgeOf, BAR, becomes, hit, JEFF, keyIn, press, sees } from './play.js';

/** A way to the server whose connections can die without a word, as a sleeping phone's do. */
async function startNetwork(t, server) {
  const sockets = [];
  const network = { isDown: false, goSilent: () => sockets.forEach((socket) => socket.unpipe().pause()) };
  const proxy = createServer((near) => {
    const far = connect(server.port, '127.0.0.1');
    sockets.push(...[near, far].map((socket) => socket.on('error', () => {})));
    if (!network.isDown) near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  t.after(() => proxy.close(sockets.forEach((socket) => socket.destroy())));
  return Object.assign(network, { address: `http://table.test:${proxy.address().port}/` });
}

describe('a phone at a table', () => {
  const all = evening();

  async function joined(t, link) {
    const page = await all.device(t, link, PHONE);
    await becomes(page, 'live');
    return page;
  }

  const playLinkOn = (page) => page.locator('.invitation a').getAttribute('href');

  async function replacePlayLink(page, old) {
    await badgeOf(page).click();
    await press(page, 'Replace the play link', 'Yes, do it');
    await until(async () => (await playLinkOn(page)) !== old);
    return playLinkOn(page);
  }

  it('no longer says Live 5 s after waking with a dead connection, and catches up', async (t) => {
    const { page, play } = await all.gameMaster(t, 'waking', JEFF);
    const network = await startNetwork(t, all.server);
    const phone = await all.device(t, 'about:blank', PHONE);
    await phone.clock.install();
    await phone.goto(play.replace(all.address, network.address));
    await becomes(phone, 'live');
    // Its clock stands still from here, so no heartbeat is missed, however slow this machine is.
    await phone.clock.pauseAt((await phone.evaluate(() => Date.now())) + 1000);
    const wake = async () => {
      await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      await phone.clock.runFor(5000);
    };

    network.isDown = true;
    network.goSilent();
    await hit(page, 2);
    await wake();
    assert.equal(await shown(phone).evaluate(({ live }) => live), 'offline');
    await allShow([phone], 0);

    network.isDown = false;
    await phone.clock.resume();
    await allShow([phone], 2);
    await becomes(phone, 'live');
  });

  it('keeps the play key in the address, which then plays in another browser', async (t) => {
    const { page, play } = await all.gameMaster(t, 'address', JEFF);
    const phone = await joined(t, play);
    await until(() => phone.url() === play);
    await phone.reload();
    await until(() => phone.url() === play);
    await hit(await joined(t, phone.url()), 2);
    await allShow([page, phone], 2);
  });

  it('takes an owner’s key out of the address, also where storage is blocked', async (t) => {
    const { owner, play } = await all.gameMaster(t, 'owner', JEFF);
    for (const isBlocked of [false, true]) {
      const page = await all.device(t, 'about:blank');
      if (isBlocked)
        await page.addInitScript(() => {
          Storage.prototype.setItem = () => {
            throw new DOMException('', 'SecurityError');
          };
        });
      await page.goto(owner);
      assert.ok(!(await page.evaluate(() => location.href)).includes(keyIn(owner)));
      await until(() => page.url() === play);
    }
  });

  it('keeps a new play link that is opened offline, through a reload', async (t) => {
    const { page, play } = await all.gameMaster(t, 'new-link', JEFF);
    const phone = await joined(t, play);
    await phone.goto('about:blank');
    const fresh = await replacePlayLink(page, play);
    await phone.context().setOffline(true);
    await phone.goto(fresh);
    await becomes(phone, 'offline');
    await hit(phone, 2);
    const address = phone.url();
    await phone.goto('about:blank');
    await phone.goto(address);
    await phone.context().setOffline(false);
    await allShow([page, phone], 2);
    await until(() => phone.url() === fresh);
  });

  it('says that a link whose end is cut off is not a play link, and keeps a good key', async (t) => {
    const { page, play } = await all.gameMaster(t, 'cut-off', BAR);
    const phone = await joined(t, play.slice(0, -3));
    await sees(phone, 'That is not a play link');
    assert.equal(await phone.getByText('has been replaced').count(), 0);

    for (const link of [play, play.slice(0, -32)]) {
      await phone.goto('about:blank');
      await phone.goto(link);
      await becomes(phone, 'live');
      await hit(phone, 1);
    }
    await allShow([page, phone], 2);
  });

  it('is offered the way back when it opens the play link after going on alone', async (t) => {
    const { page, play } = await all.gameMaster(t, 'alone', BAR);
    const phone = await joined(t, play);
    await phone.context().setOffline(true);
    await becomes(phone, 'offline');
    await badgeOf(phone).click();
    await press(phone, 'Go on alone');
    await phone.goto('about:blank');
    await phone.context().setOffline(false);
    await hit(page, 2);
    await phone.goto(play);
    await press(phone, 'Rejoin the table');
    await allShow([phone], 2);
  });

  it('plays again with its new link after a restore, once the owner is back', async (t) => {
    const { page, id, play } = await all.gameMaster(t, 'numbered', JEFF);
    const restore = await all.server.backUp();
    await becomes(page, 'live');
    const phone = await joined(t, await replacePlayLink(page, play));
    const notes = page.url();
    await page.goto('about:blank');
    await restore();
    await sees(phone, 'Your play link has been replaced');

    await page.goto(notes);
    await until(() => hit(phone, 2));
    await allShow([page, phone], 2);
    assert.equal((await all.server.ask('GET', `tables/${id}`, keyIn(play))).role, 'reader');
  });

  it('says that an undo which it made offline came too late', async (t) => {
    const { id, play } = await all.gameMaster(t, 'late-undo', JEFF);
    const phone = await joined(t, play);
    await press(phone, 'Jeff');
    const other = await devicesAt(t, all.server, { id, play: keyIn(play) }).player();
    await hit(phone, 2);
    await until(() => other.hits() === 2);
    await phone.context().setOffline(true);
    await becomes(phone, 'offline');
    await press(phone, 'Undo');
    await allShow([phone], 0);
    other.hit(400, 'kei');
    await until(() => !!other.log.track('sheet:jeff').leader);
    await phone.context().setOffline(false);
    await sees(phone, '1 change could not be undone');
  });

  it('is not told of changes that a restore has lost, but the owner is, until they have checked', async (t) => {
    const { page, id, play } = await all.gameMaster(t, 'loss', JEFF);
    const phone = await joined(t, play);
    await inDatabase(all.server, (database) => database.prepare('INSERT INTO losses VALUES (?, 1)').run(id));
    const told = (each) => each.getByText('some changes could not be recovered');
    await told(page).waitFor();
    await hit(page, 1);
    await allShow([phone], 1);
    assert.equal(await told(phone).count(), 0);
    await press(page, 'I have checked');
    await page.reload();
    await becomes(page, 'live');
    assert.equal(await told(page).count(), 0);
  });
});
