import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { axeViolations } from '../pages/axe-violations.js';
import { until } from '../server/until.js';
import { evening, PHONE, shown } from './evening.js';
import { allShow, badgeOf, BAR, becomes, buttonOf, hit, JEFF, keyIn, logOf, press, sees } from './play.js';

describe('Play together', () => {
  const all = evening();
  const playLinkOn = (page) => page.locator('[part~=play-together] a').first().getAttribute('href');

  it('takes a second device from the printed link into the demo’s fight', async (t) => {
    const page = await all.device(t, all.server.link);
    assert.equal(page.url(), all.server.url);
    const scene = page.locator('combat-scene').first();
    await press(scene, 'Invite', 'Start a table');
    const link = await playLinkOn(page);
    assert.match(link, /table\.html#table=[\da-f]{32}&key=[\da-f]{32}$/);
    await page.getByRole('img', { name: 'The link as a QR code' }).waitFor();
    await sees(page, /Phones cannot reach this server.*--host 0\.0\.0\.0/s);

    const phone = await all.device(t, link, PHONE);
    await becomes(phone, 'live');
    const fightersOf = (element) => element.evaluate(({ fighters }) => fighters);
    assert.deepEqual(await fightersOf(shown(phone)), await fightersOf(scene));
    await until(() => phone.url().includes(keyIn(link)));
    await press(phone, 'Zoë', 'Roll');
    await sees(scene, /\(Zoë\)/);
  });

  it('keeps the demo and a campaign on tables of their own', async (t) => {
    const page = await all.device(t, all.server.link);
    const tableOf = async (element, ...way) => {
      await press(element, ...way, 'Start a table');
      return /table=(\w+)/.exec(await playLinkOn(page))[1];
    };
    const demos = await tableOf(shown(page), 'Invite');
    await page.goto(`${all.server.url}frame.html#element=damage-monitor&name=Jeff`);
    assert.notEqual(await tableOf(shown(page), 'Share', 'Play together'), demos);
  });

  it('asks on a wiki for the server’s link, and keeps no copy of it there', async (t) => {
    const page = await all.device(t, all.publish('asks', JEFF));
    await hit(page, 3);
    await press(page, 'Share', 'Play together', 'Start a table');
    const field = page.getByLabel('The server’s link or key');
    await field.fill('guess');
    await field.press('Enter');
    await sees(page, 'The server did not accept that key.');
    await field.fill(` ${all.server.link} `);
    await press(page, 'Start a table');
    await allShow([await all.device(t, await playLinkOn(page))], 3);
    assert.equal(await page.getByText('Phones cannot reach').count(), 0);
    assert.ok(!(await page.evaluate(() => JSON.stringify(localStorage))).includes(all.server.key));
  });

  it('gives a player their own sheet, the turn and their attack', async (t) => {
    const { page, play } = await all.gameMaster(t, 'player', BAR);
    await shown(page).evaluate((scene) => scene.startFight({ initiative: { guard: 30, kei: 20, jeff: 10 } }));
    const phone = await all.device(t, play, PHONE);
    await press(phone, 'Kei');
    await phone.reload();
    await sees(phone, 'Guard’s turn');
    assert.equal(await phone.locator('main > div > damage-monitor [part~=title]').first().innerText(), 'Kei');
    assert.equal(await phone.getByRole('button', { name: /^Sheet:|^Cast$/ }).count(), 0);
    assert.equal(await buttonOf(phone, 'Next').or(buttonOf(phone, 'Roll')).count(), 0);

    await press(page, 'Next');
    await sees(phone, 'Your turn');
    await press(phone, 'Roll', 'Next');
    await until(() => shown(page).evaluate(({ turn }) => turn === 'jeff'));
    assert.ok((await logOf(page)).some((line) => /^Guard: Kei.*\(Kei\)$/.test(line)));
    assert.deepEqual(await axeViolations(phone), []);
  });

  it('brings the code into sight on a laptop', async (t) => {
    const page = await all.device(t, all.server.link, { viewport: { width: 1280, height: 800 } });
    await press(shown(page), 'Invite', 'Start a table');
    await until(async () => {
      const { y, height } = await page.getByRole('img', { name: 'The link as a QR code' }).boundingBox();
      assert.ok(y >= 0 && y + height <= 800);
    });
  });

  it('says that a link is copied only for a while, and never of one that has been replaced', async (t) => {
    const page = await all.device(t, all.server.link, { permissions: ['clipboard-write'] });
    const panel = page.locator('[part~=play-together]');
    await press(shown(page), 'Invite', 'Start a table', 'Copy owner link');
    await sees(panel, /^Copied/);
    await panel.getByText(/^Copied/).waitFor({ state: 'detached' });

    const old = await playLinkOn(page);
    await press(panel, 'Copy play link', 'Replace the play link', 'Yes, do it');
    await until(async () => (await playLinkOn(page)) !== old);
    assert.doesNotMatch(await panel.innerText(), new RegExp(`Copied|${keyIn(old)}`));
  });

  it('lets a player watch a scene that their character is not in, and pick someone who is', async (t) => {
    const { page, play } = await all.gameMaster(t, 'away', BAR);
    const phone = await all.device(t, play, PHONE);
    await press(phone, 'Kei');
    const docks = BAR.replace('"bar"', '"docks"').replace('"kei" name="Kei"', '"ada" name="Ada"');
    await page.goto(all.publish('docks', docks));
    await shown(page).evaluate((scene, key) => scene.startTable({ key }), all.server.key);
    await sees(phone, 'Kei is not in this scene.');
    assert.equal(await shown(phone).getByRole('button').count(), 0);
    await press(phone, 'Change');
    assert.match(await phone.locator('.choices').last().innerText(), /^Not in this scene\s+Kei$/);
    await press(phone, 'Ada', 'Roll');
    await sees(page, /\(Ada\)/);
  });

  it('gives every turn to a player who goes on alone', async (t) => {
    const { page, play } = await all.gameMaster(t, 'alone', BAR);
    await shown(page).evaluate((scene) => scene.startFight({ initiative: { guard: 30, kei: 20, jeff: 10 } }));
    const phone = await all.device(t, play, PHONE);
    await press(phone, 'Kei');
    await sees(phone, 'Guard’s turn');
    await press(page, 'Live', 'Delete the table', 'Yes, do it');
    await press(shown(phone), 'Go on alone', 'Next');
    await until(() => shown(phone).evaluate(({ turn }) => turn === 'kei'));
  });

  it('shows the fight with no controls at the watch link, in the game master’s browser too', async (t) => {
    const { page, owner, watch } = await all.gameMaster(t, 'watch', BAR);
    const screen = await all.device(t, owner);
    await becomes(screen, 'live');
    await screen.goto(watch);
    await hit(page, 2);
    await allShow([screen], 2);
    await sees(screen, /2 wounds/i);
    assert.equal(await screen.locator('button, input, select').count(), 0);
    assert.deepEqual(await axeViolations(screen), []);
  });

  it('undoes only one’s own change, and lets the game master take back anyone’s', async (t) => {
    const { page, play } = await all.gameMaster(t, 'undo', JEFF);
    const phone = await all.device(t, play);
    await press(phone, 'Jeff');
    await hit(page, 1);
    await allShow([phone], 1);
    await hit(phone, 4);
    await allShow([page], 5);
    assert.deepEqual(
      (await logOf(phone)).map((line) => /\((.*)\)$/.exec(line)[1]),
      ['Jeff', 'Game master'],
    );
    assert.equal(await phone.getByRole('button', { name: /^Take back/ }).count(), 0);
    await press(page, 'Undo');
    await allShow([page, phone], 4);
    await logOf(page);
    await page.getByRole('button', { name: /^Take back.*Jeff/ }).click();
    await allShow([page, phone], 0);
  });

  it('keeps the attack with whoever has the turn when an older roll is taken back', async (t) => {
    const { page } = await all.gameMaster(t, 'older', BAR);
    await shown(page).evaluate((element) =>
      element.startFight({ initiative: { jeff: 9, kei: 8, guard: 7 } }),
    );
    await press(page, 'Roll', 'Next', 'Log');
    await page
      .locator('[part~=log] li', { hasText: 'punch' })
      .getByRole('button', { name: /^Take back/ })
      .click();
    await sees(page, 'Undone');
    assert.equal(await page.locator('[name=attacker]').inputValue(), 'kei');
  });

  it('offers Correct only beside the roll that it would take back', async (t) => {
    const { page, play } = await all.gameMaster(t, 'correct', BAR);
    const phone = await all.device(t, play);
    await becomes(phone, 'live');
    await hit(phone, 1);
    await allShow([page], 1);
    await press(page, 'Roll');
    await buttonOf(page, 'Correct').waitFor();
    await until(async () => (await logOf(phone)).length === 2);
    await shown(phone).evaluate((scene) => scene.setOut('kei', 'fled'));
    await sees(page.locator('[part~=result]'), 'Kei: fled');
    assert.equal(await buttonOf(page, 'Correct').count(), 0);
    await logOf(page);
    await page
      .getByRole('button', { name: /^Take back.*A player/ })
      .first()
      .click();
    await sees(page.locator('[part~=result]'), 'Undone');
    assert.equal(await buttonOf(page, 'Correct').count(), 0);
  });

  it('fires events for a change on another device, and marks them remote', async (t) => {
    const { page, play } = await all.gameMaster(t, 'events', JEFF);
    const phone = await all.device(t, play);
    await becomes(phone, 'live');
    await page.evaluate(() => {
      window.heard = [];
      addEventListener('character-change', ({ detail }) =>
        window.heard.push([detail.action.amount, detail.remote]),
      );
    });
    await hit(page, 1);
    await hit(phone, 2);
    await allShow([page], 3);
    assert.deepEqual(await page.evaluate(() => window.heard), [
      [1, undefined],
      [2, true],
    ]);
  });

  it('rejoins after a reload, and puts a later scene on the same table once that is asked for', async (t) => {
    const { page, id, watch } = await all.gameMaster(t, 'first', BAR);
    await hit(page, 2);
    await page.reload();
    await becomes(page, 'live');
    const screen = await all.device(t, watch);
    await sees(screen, 'Last orders');

    const docks = BAR.replace('Last orders', 'The docks')
      .replace('"bar"', '"docks"')
      .replace('"guard"', '"thug"');
    await page.goto(all.publish('second', docks));
    await press(page, 'Invite', 'Put it on “Last orders: Jeff, Kei”');
    assert.ok((await playLinkOn(page)).includes(id));
    await sees(screen, 'The docks');
    await allShow([screen], 2);

    await page.goBack();
    await badgeOf(page).click();
    await press(page, 'Show this scene to the players');
    await sees(screen, 'Last orders');
  });

  it('keeps a scene that is not on the table out of the fight that is, though they share a fighter', async (t) => {
    const { page, watch } = await all.gameMaster(t, 'shared', BAR);
    const screen = await all.device(t, watch);
    await hit(page, 1);
    await page.goto(all.publish('next-week', `<combat-scene name="Docks">${JEFF}</combat-scene>`));
    await sees(page, '1 fighter is on a live table');
    await hit(page, 3);
    await allShow([screen], 4);
    assert.match(await screen.locator('combat-scene [part~=result]').first().innerText(), /^Jeff: 1 wound/);
  });

  it('goes on naming the game master after they have tried the play link as a player', async (t) => {
    const page = await all.device(t, all.server.link);
    await press(shown(page), 'Invite', 'Start a table');
    const play = await playLinkOn(page);
    const tab = await page.context().newPage();
    await tab.goto(play);
    await press(tab, 'Zoë', 'Roll');
    await until(async () => assert.match((await logOf(page))[0] ?? '', /\(Zoë\)$/));
    await press(shown(page), 'Attack again');
    assert.match((await logOf(page))[0], /\(Game master\)$/);
  });

  it('asks before it puts a player’s own sheet on the game master’s table', async (t) => {
    const { play, watch } = await all.gameMaster(t, 'first', BAR);
    const own = all.publish('own', '<damage-monitor name="Oona"></damage-monitor>');
    const player = await all.device(t, own + new URL(play).hash);
    await press(player, 'Share', 'Play together');
    await buttonOf(player, 'Start a table').waitFor();
    await becomes(player, 'off');
    await press(player, 'Put it on “Last orders: Jeff, Kei”');
    await sees(await all.device(t, watch), 'Oona');
  });

  it('lets a newcomer keep the wounds that he has in the game master’s browser', async (t) => {
    const without = BAR.replace(/.*Jeff.*\n/, '');
    const { page, watch } = await all.gameMaster(t, 'before', without);
    await page.goto(all.publish('jeff', JEFF));
    await hit(page, 6);
    await page.goto(all.publish('after', BAR));
    await press(page, 'Add');
    const screen = await all.device(t, watch);
    await allShow([page, screen], 6);
    await hit(page, 1);
    await page.goto(all.publish('jeff', JEFF));
    await allShow([page, screen], 7);
  });

  it('replaces the play link, and a stale link costs nobody a good one', async (t) => {
    const { page, play } = await all.gameMaster(t, 'replace', JEFF);
    const phone = await all.device(t, play);
    await becomes(phone, 'live');
    await badgeOf(page).click();
    await press(page, 'Replace the play link', 'Yes, do it');
    await sees(phone, 'Your play link has been replaced');
    await assert.rejects(hit(phone), /watching/);

    await until(async () => (await playLinkOn(page)) !== play);
    for (const link of [await playLinkOn(page), play]) {
      await phone.goto('about:blank');
      await phone.goto(link);
      await buttonOf(phone, 'Jeff').waitFor();
    }
    await hit(phone, 2);
    await allShow([page], 2);
  });

  it('keeps keys and page addresses out of embed code, exports, backups and the table', async (t) => {
    const { page, id, owner, play } = await all.gameMaster(t, 'secret-page', BAR);
    await hit(page, 5);
    await press(page, 'Share', 'Copy embed code');
    const code = await page.locator('pre').innerText();
    assert.match(code, new RegExp(`^<combat-scene table="${id}" storage-key="bar"`));
    const download = async (...buttons) => {
      const [file] = await Promise.all([page.waitForEvent('download'), press(page, ...buttons)]);
      return file.path();
    };
    const files = [await download('Export JSON'), await download('Saved sheets', 'Back up everything')];
    const written = code + files.map((file) => readFileSync(file, 'utf8')).join();
    for (const key of [keyIn(owner), keyIn(play), all.server.key]) assert.ok(!written.includes(key));

    const reader = await all.device(t, all.publish('pasted', code));
    await allShow([reader], 5);
    assert.doesNotMatch(await reader.evaluate(() => JSON.stringify(localStorage)), /secret-page/);

    const restored = await all.device(t, all.publish('restored', JEFF, { server: '' }));
    await press(restored, 'Share');
    await restored.locator('input[type=file]').setInputFiles(files[1]);
    await press(restored, 'Restore the backup');
    await allShow([restored], 5);
  });
});
