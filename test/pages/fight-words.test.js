// A scene's words on a phone of 360 px: none is cut short or squeezed.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { card, press } from './player.js';
import { scenario } from './site.js';

const SCENE = `<style>body { margin: 0 14px; font-family: sans-serif }</style>
<combat-scene>
  <damage-monitor compact name="Maximilian Vandersloot" side="A" injuries="left leg 9 bruises"></damage-monitor>
  <damage-monitor compact name="Al" side="B"></damage-monitor>
  <damage-monitor compact name="Bo" side="B" injuries="head 6 bruises; left arm 9 wounds"></damage-monitor>
  <damage-monitor compact name="Thug" side="B" count="3"></damage-monitor>
</combat-scene>`;

const onPhone = (name, prepare, check) =>
  scenario(name, async ({ open }) => {
    const page = await open(SCENE);
    await page.setViewportSize({ width: 360, height: 800 });
    await page.locator('combat-scene').evaluate(prepare);
    await check(card(page, 'combat-scene'));
  });

const start = (scene) =>
  scene.startFight({ initiative: { [scene.fighters[0].id]: 50, [scene.fighters[1].id]: 40 } });

/** Runs in the page. The words under Next that can be seen. */
function hintIn(line) {
  const [outer, inner] = [line, line.firstElementChild].map((each) => each.getBoundingClientRect());
  const isShort = parseFloat(getComputedStyle(line, '::before').width) > outer.width - 1;
  if (isShort && inner.top >= outer.bottom - 1) return line.dataset.short;
  return inner.width <= outer.width ? line.textContent : 'cut off';
}

const areWhole = (all) => all.map((each) => each.scrollWidth <= each.clientWidth + 1);

describe('a scene at 360 px', () => {
  onPhone('leaves a name that is too long off Next', start, async (scene) => {
    const hint = () => scene.locator('.next small').evaluate(hintIn);
    assert.equal(await hint(), 'skips the turn');
    await press(scene, 'Next');
    assert.equal(await hint(), 'skips Al’s turn');
  });

  onPhone('has one row of tabs', start, async (scene) => {
    const tops = await scene.locator('.panels .tab').evaluateAll((all) => all.map((tab) => tab.offsetTop));
    assert.deepEqual([tops.length, new Set(tops).size], [6, 1]);
    assert.deepEqual(await scene.locator('.panels .tabs').evaluateAll(areWhole), [true]);
  });

  onPhone('has room for injuries in the aftermath', start, async (scene) => {
    await press(scene, 'Cast', 'End fight');
    const row = scene.locator('.aftermath').getByRole('group', { name: 'Bo' });
    const { width } = await row.locator('.note').boundingBox();
    assert.ok(width > 200, `They have ${width} px`);
  });

  onPhone(
    'has whole stamps for someone who watches',
    (scene) => (scene.readonly = true),
    async (scene) => {
      assert.deepEqual(await scene.locator('.shown .stamps b:visible').evaluateAll(areWhole), [true, true]);
    },
  );
});
