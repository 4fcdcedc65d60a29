import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { after, describe, it } from 'node:test';
import { pageFaults } from '../../scripts/test/page-faults.js';
import { serveFolder } from '../../scripts/test/serve-folder.js';
import { launch } from '../pages/browser.js';

const BUILT = 'storybook-static';
/** axe's usual rules and WCAG 2.2's target size. Landmarks are the host page's job. */
const RULES = { 'target-size': { enabled: true }, region: { enabled: false } };
const LOCATIONS = ['head', 'torso', 'right-arm', 'left-arm', 'right-leg', 'left-leg'];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

execFileSync(process.execPath, ['node_modules/storybook/dist/bin/dispatcher.js', 'build', '--quiet']);

const entries = Object.values(readJson(`${BUILT}/index.json`).entries);
const elements = readJson('custom-elements.json').modules.flatMap(({ declarations }) => declarations);
const browser = await launch();
const server = await serveFolder(resolve(BUILT));

async function open(t, path) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, reducedMotion: 'reduce' });
  t.after(() => page.close());
  page.setDefaultTimeout(90_000);
  const faults = pageFaults(page);
  // The accessibility panel's own run of axe would collide with ours.
  await page.goto(`${server.url}${path}&globals=a11y.manual:!true`);
  return { page, faults };
}

/** Waits until so many stories have rendered and played, or Storybook gives up. */
const played = (page, count) =>
  page.waitForFunction((wanted) => {
    if (document.body.matches('.sb-show-errordisplay')) return true;
    const renders = window.__STORYBOOK_PREVIEW__?.storyRenders ?? [];
    return renders.length >= wanted && renders.every(({ phase }) => /^(finished|errored)$/.test(phase));
  }, count);

async function violations(page, scope) {
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  const result = await page.evaluate(([within, rules]) => window.axe.run(within, { rules }), [scope, RULES]);
  return result.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

async function unlistedParts(page) {
  const drawn = await page
    .locator('[part]')
    .evaluateAll((nodes) =>
      nodes.flatMap((node) => [...node.part].map((part) => [node.getRootNode().host.localName, part])),
    );
  const isListed = ([tag, part]) =>
    elements.find(({ tagName }) => tagName === tag).cssParts.some(({ name }) => name === part);
  return drawn.filter((each) => !isListed(each) && !LOCATIONS.includes(each[1]));
}

describe('Storybook', () => {
  after(() => Promise.all([browser.close(), server.close()]));

  for (const { id, title, name, type, tags } of entries) {
    it(`${title}: ${name}`, async (t) => {
      const { page, faults } = await open(t, `iframe.html?id=${id}&viewMode=${type}`);
      const siblings = entries.filter((entry) => entry.title === title && entry.type === 'story');
      await played(page, type === 'story' ? 1 : siblings.length);
      assert.deepEqual(faults, []);
      assert.ok(await page.locator('[part~=card]').count(), 'An element is drawn.');
      assert.equal(await page.evaluate(() => localStorage.length), 0, 'Nothing is saved.');
      assert.deepEqual(await unlistedParts(page), []);

      if (type === 'docs' && tags.includes('autodocs')) {
        // The rest of a reference page is Storybook's own markup, and stories that are checked one by one.
        const table = await page.locator('.docblock-argstable').first().textContent();
        for (const heading of ['attributes', 'properties', 'slots', 'parts', '--blunt-paper']) {
          assert.ok(table.includes(heading), heading);
        }
        return;
      }
      const messages = await page.locator('[part~=error]').allTextContents();
      assert.equal(messages.length > 0, tags.includes('bad-input'), `Messages: ${messages.join(' ')}`);
      assert.deepEqual(await violations(page, type === 'story' ? '#storybook-root' : '#storybook-docs'), []);
    });
  }

  it('follows a control, shows the markup and logs an event', async (t) => {
    const { page, faults } = await open(t, '?path=/story/elements-damage-monitor--mekton-unhurt');
    const story = page.frameLocator('#storybook-preview-iframe');
    await story.locator('[part~=title]', { hasText: 'Jeff' }).waitFor();
    await page.locator('textarea[name=name]').fill('Kei');
    await story.locator('[part~=title]', { hasText: 'Kei' }).waitFor();

    await page.getByRole('row', { name: /^hide/ }).getByRole('checkbox', { name: 'stats' }).check();
    await story.locator('[part~=stats]').waitFor({ state: 'detached' });

    await page.getByRole('tab', { name: 'Code' }).click();
    await page.locator('pre', { hasText: /<damage-monitor[^>]*name="Kei"/ }).waitFor();

    await page.getByRole('tab', { name: /^Actions/ }).click();
    await story.locator('[part~=box]').first().click();
    await page
      .getByRole('tabpanel')
      .getByText('character-change')
      .filter({ visible: true })
      .first()
      .waitFor();
    assert.deepEqual(faults, []);
  });
});
