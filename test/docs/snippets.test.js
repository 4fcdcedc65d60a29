// Runs the manual's code blocks. In a script, `console.log(x); // text` promises that output.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { SCRIPT_TAG } from '../../scripts/test/script-site.js';
import { openExample } from './example-page.js';
import { PAGES } from './manual.js';

const NEEDS_PAGE = /\b(document|customElements|BluntTrauma|mw)\./;
const LOADS_SCRIPT = /blunt-trauma(-loader)?\.js/;
const IS_MODULE = /^import /m;
const WIDGETS = 'damage-monitor, armor-picker, called-shot-calc, combat-scene, [data-blunt-trauma]';
/** A scene draws a compact monitor as a tile, in place of its card. */
const isTiled = (widget) => widget.compact && widget.matches('combat-scene damage-monitor');

/** The one function of MediaWiki that a snippet calls. The host tests run the real one. */
const MEDIAWIKI = `<script>
  mw = { loader: { load: (src) => (document.head.appendChild(document.createElement('script')).src = src) } };
</script>`;

const promisedBy = (code) => [...code.matchAll(/console\.log\(.*; \/\/ (.*)$/gm)].map(([, output]) => output);

const bundled = (contents) =>
  buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  }).outputFiles[0].text;

function runInNode(code) {
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0' },
  });
  assert.deepEqual(output.split('\n').slice(0, -1), promisedBy(code));
}

describe('The snippets of the manual', () => {
  async function runOnPage(t, markup, code = '') {
    const bringsElements = LOADS_SCRIPT.test(markup + code) || IS_MODULE.test(code);
    const { page, faults } = await openExample(t, MEDIAWIKI + (bringsElements ? '' : SCRIPT_TAG) + markup);
    const logged = [];
    page.on('console', (message) => message.type() === 'log' && logged.push(message.text()));
    if (code) await page.addScriptTag({ type: 'module', content: bundled(code) });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    if (LOADS_SCRIPT.test(code)) {
      await page.evaluate(() => document.body.append(document.createElement('damage-monitor')));
      await page.locator('[part~=card]').first().waitFor();
    }

    assert.deepEqual(faults, []);
    assert.deepEqual(await page.locator('[part~=error]').allTextContents(), []);
    assert.deepEqual(logged, promisedBy(code));
    for (const widget of await page.locator(WIDGETS).all()) {
      const isTile = await widget.evaluate(isTiled);
      assert.ok(isTile || (await widget.locator('[part~=card]').count()), 'Each element is drawn.');
    }
    for (const scene of await page.locator('combat-scene').all()) {
      const fighters = await scene.evaluate(({ fighters }) => fighters);
      assert.ok(
        fighters.length >= (await scene.locator(':scope > damage-monitor').count()),
        'Each monitor fights.',
      );
      const present = fighters.filter(({ reserve }) => !reserve).length;
      assert.equal(await scene.locator('[part~=tile]').count(), present, 'Each fighter has a tile.');
    }
  }

  for (const { blocks } of PAGES) {
    blocks.forEach(({ language, code, place }, index) => {
      if (language === 'html') it(place, (t) => runOnPage(t, code));
      if (language !== 'js') return;
      // A script that needs a page runs on the markup of the block just before it.
      const previous = blocks[index - 1];
      const markup = previous?.language === 'html' ? previous.code : '';
      it(place, (t) => (NEEDS_PAGE.test(code) ? runOnPage(t, markup, code) : runInNode(code)));
    });
  }
});
