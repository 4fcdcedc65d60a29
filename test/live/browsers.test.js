// What a phone's browser can do, and what it lacks.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { startServer } from '../server/server.js';
import { until } from '../server/until.js';
import { evening, PHONE, shown } from './evening.js';
import { allShow, badgeOf, BAR, becomes, buttonOf, hit, JEFF, press, sees } from './play.js';

/** Runs in the page. */
function beSafari17() {
  const helpers = [
    'map',
    'filter',
    'flatMap',
    'some',
    'every',
    'find',
    'reduce',
    'forEach',
    'toArray',
    'take',
    'drop',
  ];
  const lacking = [
    [URL, 'parse'],
    [Promise, 'try'],
    [RegExp, 'escape'],
    [Intl, 'DurationFormat'],
    [Navigator.prototype, 'vibrate'],
    [Iterator.prototype, ...helpers],
    [window, 'requestIdleCallback', 'scheduler', 'Iterator'],
  ];
  for (const [owner, ...names] of lacking) for (const name of names) delete owner[name];
}

/** Runs in the page. It has no screen to keep on, so it keeps the locks that it gives. */
function keepLocks() {
  window.locks = [];
  WakeLock.prototype.request = async () => {
    const lock = { released: false, release: async () => (lock.released = true) };
    window.locks.push(lock);
    return lock;
  };
}

describe('browsers at a table', () => {
  const all = evening();

  async function device(t, url, prepare) {
    const page = await all.device(t, 'about:blank', PHONE);
    await page.addInitScript(prepare);
    await page.goto(url);
    return page;
  }

  it('keeps the screen on for as long as a fight lasts, on a phone and on the watch screen', async (t) => {
    const { page, play, watch } = await all.gameMaster(t, 'awake', BAR);
    // Only a secure context has the lock, which loopback's own address is.
    const open = (link) => device(t, link.replace(all.address, all.server.url), keepLocks);
    const screens = [await open(play), await open(watch)];
    const allHave = async (expected) => {
      for (const each of screens)
        await until(async () =>
          assert.deepEqual(
            await each.evaluate(() => window.locks.map(({ released }) => !released)),
            expected,
          ),
        );
    };
    await hit(page);
    await allShow(screens, 1);
    await allHave([]);
    await press(page, 'Start fight');
    await allHave([true]);
    for (const each of screens)
      await each.evaluate(async () => {
        await window.locks[0].release();
        document.dispatchEvent(new Event('visibilitychange'));
      });
    await allHave([false, true]);
    await press(page, 'Cast', 'End fight');
    await allHave([false, false]);
  });

  it('copies in one tap on plain HTTP', async (t) => {
    const { page, watch } = await all.gameMaster(t, 'copy', BAR);
    assert.equal(await page.evaluate(() => 'clipboard' in navigator), false);
    await badgeOf(page).click();
    await press(page, 'Copy watch link');
    await sees(page, /^Copied/);
    assert.ok(await buttonOf(page, 'Copy watch link').evaluate((button) => button.matches(':focus')));
    const field = page.getByLabel('Your name in the log');
    await field.press('ControlOrMeta+v');
    assert.equal(await field.inputValue(), watch);
  });

  it('lets the game master pick among the computer’s addresses, and remembers which', async (t) => {
    const server = await startServer({ nodeArgs: ['--import', './test/server/several-networks.js'] });
    t.after(() => server.stop());
    const page = await all.device(t, all.publish('networks', JEFF, { server: server.url }));
    await shown(page).evaluate((monitor, key) => monitor.startTable({ key }), server.key);
    const field = page.getByLabel('This computer’s address');
    const names = (host) =>
      until(async () =>
        assert.equal(
          new URL(await page.locator('.invitation a').getAttribute('href')).host,
          `${host}:${server.port}`,
        ),
      );
    await badgeOf(page).click();
    await names('192.0.2.7');
    assert.deepEqual(await field.locator('option').allInnerTexts(), [
      '192.0.2.7',
      '198.51.100.7',
      '203.0.113.1',
    ]);
    await field.selectOption({ label: '198.51.100.7' });
    await names('198.51.100.7');
    await page.reload();
    await badgeOf(page).click();
    await names('198.51.100.7');
  });

  it('plays without what Safari 17.4 lacks', async (t) => {
    const page = await device(t, all.publish('safari', BAR), beSafari17);
    await hit(page, 2);
    await press(page, 'Share', 'Saved sheets');
    await page.getByRole('link', { name: /Last orders/ }).waitFor();
    const { play } = await shown(page).evaluate((scene, key) => scene.startTable({ key }), all.server.key);
    const phone = await device(t, play, beSafari17);
    await becomes(phone, 'live');
    await press(phone, 'Kei');
    await shown(page).evaluate((scene) => scene.startFight({ initiative: { kei: 30, jeff: 20, guard: 10 } }));
    await sees(phone, 'Your turn');
    await press(phone, 'Roll', 'Next', 'Share');
    await sees(page, /\(Kei\)/);
  });

  it('tells a browser with no custom states that it is too old, once, on every page', async (t) => {
    const { play } = await all.gameMaster(t, 'old', BAR);
    const page = await device(t, 'about:blank', () => (CSS.supports = (test) => !test.includes(':state(')));
    const pages = ['', 'builder.html', 'frame.html#element=damage-monitor'].map((path) => all.address + path);
    for (const url of [play, all.publish('old', BAR), ...pages]) {
      await page.goto(url);
      assert.match(await page.getByRole('alert').innerText(), /^This browser is too old.*Safari 17\.4/, url);
    }
  });
});
