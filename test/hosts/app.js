// An app that is written in a framework, and gets the elements from the package.
import assert from 'node:assert/strict';
import { cp, readFile } from 'node:fs/promises';
import { after, before, it } from 'node:test';
import { SOURCES } from '../package/sources.js';
import { launch } from '../pages/browser.js';
import { card, characterOf, field, part, press, takeHit, track } from '../pages/player.js';
import { serveStatic } from './static-server.js';
import { visit } from './visit.js';
import { startSite } from './workspace.js';

/** Installs the app in a folder here from its lockfile, with the packed package, and serves what Vite builds of it. */
function start(folder, files) {
  return startSite(async (workspace) => {
    await cp(new URL(folder, import.meta.url), workspace.path(), { recursive: true });
    await workspace.upload('.', files);
    const flags = ['--prefer-offline', '--ignore-scripts', '--no-audit', '--no-fund'];
    await workspace.run('npm', ['install', ...flags, SOURCES['npm pack'](workspace.path())]);
    await workspace.run(process.execPath, ['node_modules/vite/bin/vite.js', 'build']);
    return { workspace, url: await serveStatic(workspace, workspace.path('dist')) };
  });
}

/**
 * Adds the tests of one app, and gives the way to open it.
 * @param {string} folder
 * @param {{ checker: string[], mistakes: string, files?: { name: string, path: string }[] }} app `checker` is the type
 * checker's script and arguments, and `mistakes` the file in which it has to find some.
 */
export function playsInAnApp(folder, { checker, mistakes, files = [] }) {
  let browser, site;
  before(async () => {
    browser = await launch();
    site = await start(folder, files);
  });
  after(async () => {
    await browser?.close();
    await site?.stop();
  });

  /** It has to show no message about bad input, throw nothing, and ask nothing of other sites. */
  async function open(path, use) {
    const { page, blocked, errors } = await visit(browser, site.url + path);
    await card(page).waitFor();
    await use(page);
    const messages = await part(page, 'error').allTextContents();
    assert.deepEqual({ blocked, errors, messages }, { blocked: [], errors: [], messages: [] });
  }

  it('type-checks, but for each wrong value and each wrong detail', async () => {
    const output = await site.workspace.run(process.execPath, checker).catch(({ cause }) => cause.stdout);
    const found = [...output.matchAll(/^(?:\d+ ERROR ")?([\w./-]+)(?:\(|" )(\d+)[,:]/gm)];
    const lines = (await readFile(site.workspace.path(mistakes), 'utf8')).split('\n');
    const marked = lines.flatMap((line, index) =>
      /(\/\*|<!--) mistake/.test(line) ? `${mistakes}:${index + 1}` : [],
    );
    assert.equal(marked.length, 4);
    assert.deepEqual(
      found.map(([, file, line]) => `${file}:${line}`),
      marked,
      output,
    );
  });

  it('gives the elements what HTML would, and runs a scene with a mob', () =>
    open('/', async (page) => {
      assert.match(await part(page.locator('armor-picker'), 'piece').innerText(), /light mesh/i);
      await takeHit(card(page, '#unsaved'), 2, 'blunt');
      assert.equal(await track(card(page, '#unsaved')), 'XX..........');
      assert.equal(await page.evaluate(() => localStorage.length), 0);
      assert.equal((await characterOf(page, '#jeff')).houseRules.stoppedBulletsBruise, false);

      const scene = page.locator('combat-scene');
      await press(scene, 'Start fight');
      const fight = await scene.evaluate(({ round, fighters }) => [
        round,
        ...fighters.map(({ name }) => name).sort(),
      ]);
      assert.deepEqual(fight, [1, 'Guard 1', 'Guard 2', 'Guard 3', 'Kei', 'Rin']);
    }));

  it('binds a field to BODY, and hears of a hit', () =>
    open('/', async (page) => {
      const jeff = card(page, '#jeff');
      await takeHit(jeff, 10, 'blunt');
      await page.locator('#app > label input').click({ clickCount: 3 });
      await page.keyboard.type('1');
      await page.locator('#app > output', { hasText: 'unconscious' }).waitFor();
      await page.keyboard.type('0');
      await page.locator('#app > output', { hasText: 'ok' }).waitFor();
      assert.equal(await track(jeff), '//////////......');
    }));

  it('keeps a reader’s hit and edit through a redraw and a reload', () =>
    open('/', async (page) => {
      const jeff = card(page, '#jeff');
      await press(jeff, 'Edit');
      await field(jeff, 'body').fill('8');
      await page.keyboard.press('Enter');
      await takeHit(jeff, 14, 'blunt');
      await page.locator('#app > output', { hasText: 'unconscious' }).waitFor();
      await page.reload();
      await page.locator('#app > output', { hasText: 'unconscious' }).waitFor();
      assert.equal((await characterOf(page, '#jeff')).body, 8);
      assert.equal(await track(jeff), '/'.repeat(14));
      assert.equal(await part(jeff, 'notice').count(), 0);
    }));

  return open;
}
