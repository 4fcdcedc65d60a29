import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'node:test';
import { HERO, playCampaign } from '../../scripts/test/evenings.js';
import { card, press } from './player.js';
import { stab, wounds } from './sheets.js';
import { PAINTED, publishFile, scenario, SCRIPT } from './site.js';

/** Runs in the page, before the script. It notes each use of storage, and each record that is parsed. */
function watch() {
  const [parsed, read] = [[], []];
  const { parse } = JSON;
  JSON.parse = (text, ...rest) => {
    const json = parse(text, ...rest);
    if (json?.version && (json.parts || json.key))
      parsed.push(
        json.parts ? Object.keys(json.parts) : [json.key.replace(/^scene:/, 'checkpoint of scene:')],
      );
    return json;
  };
  const storage = localStorage;
  Object.defineProperty(globalThis, 'localStorage', { get: () => read.push(new Error().stack) && storage });
  const beforePaint = new Promise((resolve) => {
    const look = () =>
      document.querySelector('damage-monitor')?.shadowRoot?.querySelector('[part~=figure]')
        ? resolve([...parsed])
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
  globalThis.watched = { parsed, read, beforePaint };
}

const WATCH = `<script>(${watch})()</script>${SCRIPT}`;

const FULL = 1_500_000;

describe('after enough evenings of play to fill the storage', () => {
  scenario(
    'a page parses only the records that name what it shows, until it has painted',
    async ({ open }) => {
      const player = await open('');
      assert.ok((await playCampaign(player, FULL)) > FULL, 'the storage is full');
      const records = await player.evaluate(
        () => Object.keys(localStorage).filter((item) => item.startsWith('blunt-trauma:log:')).length,
      );
      await player.close();
      const page = await open(HERO, { name: 'hero.html', head: WATCH });
      const parsed = await page.evaluate(() => globalThis.watched.beforePaint);
      const others = parsed.filter((keys) => !keys.includes('sheet:hero-1'));
      assert.ok(parsed.length > 100, 'the hero’s own history is read');
      // Whether Undo is on depends on the checkpoint of the scene that the last change was made in.
      assert.deepEqual(
        others.filter((keys) => !/^(page|checkpoint of scene):/.test(keys[0])),
        [],
      );
      assert.ok(others.length < 10, `${others.length} other records were parsed`);
      await stab(card(page), 3);
      assert.deepEqual(await wounds(page), [3]);
      await page.waitForFunction((all) => globalThis.watched.parsed.length >= all, records);
      await press(card(page), 'Undo');
      assert.deepEqual(await wounds(page), [0]);
    },
    PAINTED,
  );
});

describe('a page with no element', () => {
  scenario('reads nothing, with the live script too, even while another tab plays', async ({ open }) => {
    const player = await open(HERO);
    await stab(card(player), 1);
    publishFile('live.js', readFileSync('dist/blunt-trauma-live.js', 'utf8'));
    const head = `${WATCH}<script src="live.js" data-server="/tables/"></script>`;
    const page = await open('<p>Nothing to play.</p>', { name: 'plain.html', head });
    await page.evaluate(() =>
      addEventListener('storage', () => setTimeout(() => (globalThis.heard = true), 0)),
    );
    await stab(card(player), 1);
    await page.waitForFunction(() => globalThis.heard, null, { polling: 20 });
    assert.deepEqual(await page.evaluate(() => [globalThis.watched.read, globalThis.watched.parsed]), [
      [],
      [],
    ]);
  });
});
