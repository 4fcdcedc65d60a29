// The recipes, as a web author would paste them from the manual.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import { SCRIPT_TAG } from '../../scripts/test/script-site.js';
import { card, part, press, takeHit, track, words } from '../pages/player.js';
import { openExample } from './example-page.js';
import { PAGES } from './manual.js';
import { playPilotSheet } from './pilot-sheet.js';

const FOLDER = 'stories/recipes';

const BOUND_FIELD = `<input id="body" type="number" oninput="rin.body = value" />
  <damage-monitor id="rin" name="Rin"></damage-monitor>`;

const recipe = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const unspaced = (code) => code.replace(/\s/g, '');

describe('The recipes', () => {
  async function open(t, markup, use) {
    const { page, faults } = await openExample(t, markup);
    await card(page).waitFor();
    await use(page);
    assert.deepEqual([...faults, ...(await part(page, 'error').allTextContents())], []);
  }

  it('are whole in the manual, and have no CSS that reaches into a card', () => {
    const blocks = PAGES.flatMap((page) => page.blocks).map(({ code }) => unspaced(code));
    for (const name of readdirSync(FOLDER)) {
      assert.ok(blocks.includes(unspaced(recipe(name))), name);
      assert.doesNotMatch(recipe(name), /::part|shadowRoot/);
    }
  });

  it('make a character sheet', (t) => open(t, SCRIPT_TAG + recipe('sheet.html'), playPilotSheet));

  it('leave a bound field the BODY of an earlier visit when a new one is refused', (t) =>
    open(t, SCRIPT_TAG + BOUND_FIELD, async (page) => {
      const typeBody = async (digits) => {
        await page.locator('#body').click({ clickCount: 3 });
        await page.keyboard.type(digits);
      };
      await takeHit(card(page), 3, 'blunt');
      await typeBody('12');
      await page.reload();
      await card(page).waitFor();
      await typeBody('25');
      await part(page, 'error').waitFor();
      await page.reload();
      assert.equal(await page.locator('damage-monitor').evaluate(({ character }) => character.body), 12);
    }));

  it('bundle the sheet in React with no warning', async () => {
    const entryPoints = [`${FOLDER}/PilotSheet.tsx`];
    const { warnings } = await build({ entryPoints, bundle: true, write: false, logLevel: 'silent' });
    assert.deepEqual(
      warnings.map(({ text }) => text),
      [],
    );
  });

  it('teach a rule that plays out as the post says', (t) =>
    open(t, SCRIPT_TAG + recipe('lesson.html'), async (page) => {
      const [live, later] = await page.locator('damage-monitor').all();
      const hit = async (amount) => {
        await live.locator('[name=amount]').fill(String(amount));
        await page.keyboard.press('Enter');
      };
      await hit(4);
      await hit(6);
      assert.equal(await live.evaluate(({ condition }) => condition.status), 'unconscious');
      await hit(3);
      assert.deepEqual([await track(live), await track(later)], ['XXX///////', 'XXX///////']);
      assert.match(await words(page.locator('called-shot-calc'), 'verdict'), /\d%/);
    }));

  it('list 30 people from a library', (t) => {
    const address = `data:application/json,${encodeURIComponent(recipe('library.json'))}`;
    const script = SCRIPT_TAG.replace('>', ` data-library="${address}">`);
    return open(t, script + recipe('people.html'), async (page) => {
      assert.equal(new Set(await part(page, 'title').allInnerTexts()).size, 30);
      await press(card(page), 'Kade');
      // The coat's SP 12 stops all but 2 of a beam.
      await takeHit(card(page), 14, 'beam');
      assert.equal(await track(card(page)), 'XX............');
    });
  });
});
