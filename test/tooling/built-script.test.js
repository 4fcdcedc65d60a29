import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { launch } from '../pages/browser.js';

const script = readFileSync('dist/blunt-trauma.js', 'utf8');

it('builds a script that is plain ASCII and safe inside a script tag', () => {
  assert.equal(/<\/?script|<!--|[^\t\n -~]/i.exec(script)?.[0], undefined);
});

it('builds a script that adds no global but BluntTrauma', async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const globals = () => page.evaluate(() => Object.keys(window));
  const before = await globals();
  await page.addScriptTag({ content: script });
  const added = (await globals()).filter((name) => !before.includes(name));
  assert.deepEqual(added, ['BluntTrauma']);
});
