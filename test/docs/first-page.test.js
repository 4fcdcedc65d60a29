import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch } from '../pages/browser.js';
import { card, press, takeHit, track, words } from '../pages/player.js';
import { PAGES } from './manual.js';

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, colorScheme: 'dark' };

it('The README’s page, saved as it is, fills a dark phone, spells Renée, keeps a hit and gives no dead link', async (t) => {
  const { blocks } = PAGES.find(({ path }) => path === 'README.md');
  const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-readme-'));
  const browser = await launch();
  t.after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  copyFileSync('dist/blunt-trauma.js', join(folder, 'blunt-trauma.js'));
  writeFileSync(join(folder, 'renee.html'), blocks.find(({ language }) => language === 'html').code);

  const page = await browser.newPage(PHONE);
  await page.goto(pathToFileURL(join(folder, 'renee.html')).href);
  assert.equal(await words(card(page), 'title'), 'Renée');
  for (const tag of ['armor-picker', 'called-shot-calc'])
    assert.match(await words(card(page, tag)), /\d%/, tag);
  assert.deepEqual(await page.evaluate(() => [innerWidth, visualViewport.scale]), [PHONE.viewport.width, 1]);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), 'rgb(255, 255, 255)');
  await takeHit(card(page), 3, 'edged');
  await page.reload();
  assert.equal(await track(card(page)), 'XXX.......');
  await press(card(page), 'Share', 'Copy link');
  assert.match(await words(card(page)), /would open nowhere else/);
  assert.doesNotMatch(await words(card(page)), /Copied/);
});
