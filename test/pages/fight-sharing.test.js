// A scene on more than one page, and in more than one tab.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { card, copied, downloaded, fill, press, words } from './player.js';
import { scenario } from './site.js';

const BAR = `<combat-scene name="Last orders">
  <damage-monitor compact name="Kei" side="Party"></damage-monitor>
  <damage-monitor compact name="Guard" side="Guards" count="2"></damage-monitor>
  <armor-picker compact></armor-picker>
</combat-scene>`;

const inScene = (page, work, given) => page.locator('combat-scene').evaluate(work, given);

const woundAll = (page) =>
  inScene(page, (scene) => {
    for (const { id } of scene.fighters)
      scene.apply(id, { type: 'mark', location: 'torso', kind: 'wound', amount: 1 });
  });

const woundsOn = (page) =>
  inScene(page, ({ characters }) =>
    characters.map(({ name, marks }) => `${name} ${marks.torso?.wounds ?? 0}`),
  );

describe('a scene’s embed code', () => {
  async function played(open) {
    const page = await open(BAR);
    await inScene(page, (scene) => scene.addCopies({ name: 'Dog' }));
    await woundAll(page);
    const scene = card(page, 'combat-scene');
    await press(scene, 'House rules');
    await fill(scene, { 'armor-wear': true });
    await press(scene, 'Share');
    return { page, code: await copied(scene, 'Copy embed code') };
  }

  scenario('shares everyone with a second page of the site', async ({ open }) => {
    const { page, code } = await played(open);
    const second = await open(code, { name: 'second.html' });
    await woundAll(second);
    const twice = ['Kei 2', 'Guard 1 2', 'Guard 2 2', 'Dog 1 2'];
    assert.deepEqual(await woundsOn(second), twice);
    await page.reload();
    assert.deepEqual(await woundsOn(page), twice);
  });

  scenario('gives a reader who has nothing saved everyone as they stand', async ({ open }) => {
    const { page, code } = await played(open);
    const characters = await inScene(page, (scene) => scene.characters);
    await page.evaluate(() => localStorage.clear());
    await page.close();
    const second = await open(code, { name: 'second.html' });
    assert.deepEqual(await inScene(second, (scene) => scene.characters), characters);
    assert.match(code, /<combat-scene [^>]*armor-wear=/);
    assert.equal(await second.locator('combat-scene > armor-picker').count(), 1);
  });
});

describe('a scene’s export', () => {
  scenario('gives the same cast elsewhere after a hero is renamed', async ({ open }) => {
    const page = await open(BAR);
    await inScene(page, (scene) =>
      scene.apply(scene.fighters[0].id, { type: 'edit', changes: { name: 'Kei Sato' } }),
    );
    await press(card(page, 'combat-scene'), 'Share');
    const { text } = await downloaded(card(page, 'combat-scene'), 'Export JSON');

    const second = await open(BAR, { name: 'second.html' });
    const scene = card(second, 'combat-scene');
    await press(scene, 'Share');
    await fill(scene, { pasted: text });
    await press(scene, 'Make the scene the same');
    await second.reload();
    assert.deepEqual((await woundsOn(second)).sort(), ['Guard 1 0', 'Guard 2 0', 'Kei Sato 0']);
  });
});

describe('a scene in two tabs', () => {
  scenario('shows and reports the other’s turns and newcomers', async ({ open }) => {
    const [first, second] = [await open(BAR), await open(BAR)];
    await second.evaluate(() => {
      window.heard = [];
      for (const type of ['turn-change', 'scene-change'])
        document.addEventListener(type, ({ detail }) => window.heard.push([type, detail.remote]));
    });
    await press(card(first, 'combat-scene'), 'Start fight');
    await second.waitForFunction(() => window.heard.length > 0);
    await press(card(first, 'combat-scene'), 'Cast', 'Add');
    await second.waitForFunction(() => window.heard.length > 1);
    assert.deepEqual(await second.evaluate(() => window.heard), [
      ['turn-change', true],
      ['scene-change', true],
    ]);
    assert.equal(
      await words(card(second, 'combat-scene'), 'score'),
      'Round 1. Party 1 of 1 up, Guards 3 of 3.',
    );
  });
});
