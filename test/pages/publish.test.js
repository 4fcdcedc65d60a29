import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serveFolder } from '../../scripts/test/serve-folder.js';
import { startServer } from '../server/server.js';
import { until } from '../server/until.js';
import { axeViolations } from './axe-violations.js';
import { inNewBrowser, open as openBuilder } from './builder-session.js';
import { card, characterOf, copied, press, takeHit, track } from './player.js';

const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
  laptop: { viewport: { width: 1280, height: 800 } },
};

describe('publishing from the builder', () => {
  const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-downloads-'));
  let builder;

  after(() => rmSync(folder, { recursive: true }));

  const open = async (device) => (builder = await openBuilder(device));
  const alert = () => builder.publishing.getByRole('alert').first().textContent();

  /** Downloads Zoë's ready page into a folder that holds nothing else, and gives its address. */
  async function readyPage(server = '') {
    await open();
    await builder.addCharacter({ name: 'Zoë', body: '4' });
    await builder.publish({ server });
    const { name, path } = await builder.download('a ready page');
    assert.equal(name, 'zoë.html');
    copyFileSync(path, join(folder, name));
    return pathToFileURL(join(folder, name)).href;
  }

  it('leaves the sections that are unticked out of the preview and the snippet, and keeps the ticks', async () => {
    await open();
    await builder.addCharacter({ name: 'Zoë', body: '4' });
    await builder.publish();
    const { page, publishing } = builder;
    const tick = (name) => publishing.getByRole('checkbox', { name, exact: true });
    await publishing.getByText('Sections, with a preview').click();
    await takeHit(card(publishing), 2, 'unarmed');
    for (const name of ['Share', 'Take a hit', 'Real protection']) await tick(name).uncheck();
    assert.match(
      await builder.code(),
      /<damage-monitor [^>]*hide="hit share"[^]*<armor-picker hide="protection">/,
    );
    assert.equal(await publishing.locator('[part~=hit], [part~=share], [part~=protection]').count(), 0);
    assert.equal(await track(card(publishing), 'torso'), '..........');
    assert.deepEqual(await axeViolations(page), []);

    await page.reload();
    await publishing.getByText('Sections, with a preview').click();
    await tick('Take a hit').check();
    assert.match(await builder.code(), /hide="share"/);
  });

  for (const [screen, options] of Object.entries(SCREENS)) {
    it(`gives a ready page that fits a ${screen}, plays from disk and keeps a hit`, async () => {
      const url = await readyPage();
      const page = await inNewBrowser(options);
      const requests = new Set();
      page.on('request', (request) => requests.add(request.url()));
      await page.goto(url);

      assert.equal(await page.title(), 'Zoë');
      await page.getByRole('group', { name: 'Zoë' }).first().waitFor();
      assert.deepEqual(
        await page.evaluate(() => [
          document.compatMode,
          document.documentElement.scrollWidth,
          visualViewport.scale,
        ]),
        ['CSS1Compat', options.viewport.width, 1],
      );
      await takeHit(card(page), 3, 'edged');
      await page.reload();
      assert.equal(await track(card(page)), 'XXX.......');
      assert.deepEqual([...requests], [url]);
      assert.deepEqual(await axeViolations(page), []);
    });
  }

  it('gives a ready page that is its own frame page on a web site', async (t) => {
    await readyPage();
    const site = await serveFolder(folder);
    t.after(() => site.close());
    const page = await inNewBrowser({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.goto(`${site.url}zoë.html`);
    await takeHit(card(page), 3, 'edged');
    await press(card(page), 'Share');
    const link = await copied(card(page), 'Copy link');

    const friend = await inNewBrowser();
    await friend.goto(link);
    assert.equal(await friend.locator('damage-monitor').count(), 1);
    assert.equal(await track(card(friend)), 'XXX.......');
  });

  it('gives a ready page that plays live from disk, when it is given a table server', async (t) => {
    const server = await startServer();
    t.after(() => server.stop());
    const [master, watcher] = [await inNewBrowser(), await inNewBrowser()];
    await master.goto(await readyPage(server.url));
    const { watch } = await master
      .locator('damage-monitor')
      .evaluate((monitor, key) => monitor.startTable({ key }), server.key);
    await takeHit(card(master), 3, 'edged');
    await watcher.goto(watch);
    await until(async () => assert.equal(await track(card(watcher)), 'XXX.......'));
  });

  it('takes a roster to a player’s phone from the server’s link, with no key to paste', async (t) => {
    const server = await startServer();
    t.after(() => server.stop());
    await open();
    await builder.page.goto(server.link);
    await builder.page.locator('a[href="builder.html"]').first().click();
    await builder.useRoster('Name,Side,Count,Body\nZoë,Party,,4\nThug,Thugs,2,5', 'Dock raid');
    await builder.run();
    const master = builder.page;
    await press(master, 'Invite', 'Start a table');
    const phone = await inNewBrowser(SCREENS.phone);
    await phone.goto(await master.locator('[part~=play-together] a').getAttribute('href'));
    await press(phone, 'Zoë');
    await phone.getByText('You are Zoë').waitFor();
    assert.equal(await phone.title(), 'Dock raid');
    assert.match(await builder.card('Dock raid'), /Players see it/);
    await builder.run('Dock raid');
    await until(async () => assert.equal(await builder.fight.evaluate(({ live }) => live), 'live'));
  });

  it('writes an address that the frame page opens', async () => {
    await open();
    await builder.addCharacter({ name: 'A & B #1' });
    await builder.publish({ host: 'notion', frameUrl: 'https://example.invalid/frame.html' });
    await builder.page.goto(pathToFileURL('dist/site/frame.html').href + new URL(await builder.code()).hash);
    assert.equal((await characterOf(builder.page)).name, 'A & B #1');
  });

  it('refuses a frame address that is not whole', async () => {
    await open();
    await builder.publish({ host: 'notion', frameUrl: 'frame.html' });
    assert.match(await alert(), /“frame.html” is not/);
    assert.equal(await builder.publishing.getByRole('textbox', { name: 'Snippet' }).count(), 0);
  });

  it('names the table server in the set-up, and never in a snippet', async () => {
    await open();
    await builder.publish({ server: 'https://table.example.org/table.html#table=abc&key=secret' });
    assert.match(await builder.code('Set-up code'), /data-server="https:\/\/table.example.org"/);
    assert.doesNotMatch(await builder.code(), /table\.example/);
    await builder.publish({ host: 'notion', frameUrl: 'https://example.invalid/frame.html' });
    assert.match((await builder.download('frame.html')).text, /data-server="https:\/\/table.example.org"/);
    assert.doesNotMatch(await builder.code(), /table\.example/);
  });

  it('hands out nothing while the table server’s address is mistyped', async () => {
    await open();
    await builder.publish({ server: 'table.example.org' });
    assert.match(await alert(), /“table.example.org” is not a whole address/);
    assert.equal(await builder.publishing.getByRole('button', { name: /^Download/ }).count(), 0);
  });

  it('copies the snippet', async () => {
    await open({ permissions: ['clipboard-read', 'clipboard-write'] });
    await builder.publish();
    await builder.press('Copy the snippet');
    await builder.publishing.getByText('Copied.').waitFor();
    assert.equal(await builder.page.evaluate(() => navigator.clipboard.readText()), await builder.code());
  });

  it('selects the text to copy by hand where the browser refuses to copy', async () => {
    await open();
    await builder.page.evaluate(() => {
      delete Navigator.prototype.clipboard;
      document.execCommand = () => false;
    });
    await builder.publish();
    await builder.press('Copy the snippet');
    await builder.publishing.getByText('The text is selected.').waitFor();
    const selected = await builder.page.evaluate(() => {
      const { value, selectionStart, selectionEnd } = document.activeElement.shadowRoot.activeElement;
      return value.slice(selectionStart, selectionEnd);
    });
    assert.equal(selected, await builder.code());
  });

  it('hands out the script and the frame page, though it was opened from disk', async () => {
    await open();
    await builder.publish();
    for (const name of ['blunt-trauma.js', 'frame.html'])
      assert.equal((await builder.download(name)).text, readFileSync(`dist/site/${name}`, 'utf8'));
  });
});
