// The elements' own tests run on the source, whose templates and styles are as they were written.
import assert from 'node:assert/strict';
import { buildSync } from 'esbuild';
import { PAINTED, publishFile, scenario } from './site.js';

const INSIDE = '<armor-picker></armor-picker><called-shot-calc></called-shot-calc>';

const EVERYTHING = `
  <damage-monitor name="Jeff" armor="light mesh" injuries="torso 3 wounds; head 2 bruises">${INSIDE}</damage-monitor>
  <damage-monitor name="Miranda" ruleset="heavy-gear" armor="light flak suit">${INSIDE}</damage-monitor>
  <combat-scene name="Bar" theme="dark">
    <damage-monitor name="Kei" side="Party" compact></damage-monitor>
    <damage-monitor name="Guard" side="Guards" count="3" compact></damage-monitor>
  </combat-scene>`;

async function pictureOf(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.locator('[part~=fight]').nth(1).waitFor();
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll('*')].map((each) => each.updateComplete)),
  );
  return page.screenshot({ fullPage: true, animations: 'disabled' });
}

scenario(
  'minifying changes no pixel',
  async ({ open }) => {
    const { outputFiles } = buildSync({ entryPoints: ['dist/embed/index.js'], bundle: true, write: false });
    publishFile('as-written.js', outputFiles[0].text);
    const head = '<script src="as-written.js"></script>';
    const asWritten = await pictureOf(await open(EVERYTHING, { head, name: 'as-written.html' }));
    const minified = await pictureOf(await open(EVERYTHING));
    assert.ok(minified.equals(asWritten), 'The single script draws the page otherwise than its source does.');
  },
  PAINTED,
);
