import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { button, card, characterOf, downloaded, field, fill, part, press, track } from './player.js';
import { JEFF, monitor, stab, wounds } from './sheets.js';
import { scenario } from './site.js';

const ZOE = monitor('name="Zoë" body="4"');

describe('Show here', () => {
  scenario(
    'shows a renamed sheet that was restored beside a copy of its page, from then on',
    async ({ open }) => {
      const page = await open(ZOE);
      await stab(card(page), 3);
      await press(card(page), 'Edit');
      await fill(card(page), { name: 'Jeff' });
      await field(card(page), 'name').press('Enter');
      await press(card(page), 'Share', 'Saved sheets');
      assert.equal(await button(card(page), 'Show here: Jeff').count(), 0);
      const backup = await downloaded(card(page), 'Back up everything');
      await page.evaluate(() => localStorage.clear());
      await page.close();

      const copy = await open(ZOE, { name: 'copy.html' });
      await press(card(copy), 'Share');
      await fill(card(copy), { pasted: backup.text });
      await press(card(copy), 'Restore the backup', 'Saved sheets', 'Show here: Jeff');
      await copy.reload();
      assert.deepEqual([(await characterOf(copy)).name, await track(card(copy))], ['Jeff', 'XXX.......']);
      await press(card(copy), 'Undo');
      assert.deepEqual([(await characterOf(copy)).name, await track(card(copy))], ['Zoë', '..........']);
    },
  );

  scenario('opens a scene below the card, with those whom only its page described', async ({ open }) => {
    const bar = await open(
      `<combat-scene name="Bar" death-margin="2">${JEFF}${monitor('name="Guard" count="2"')}</combat-scene>`,
    );
    await stab(card(bar), 3);
    const page = await open(ZOE, { name: 'other.html' });
    await press(card(page), 'Share', 'Saved sheets', 'Show here: Bar');
    await part(page, 'tile').nth(2).waitFor();
    const characters = await page.locator('combat-scene').evaluate((scene) => scene.characters);
    assert.deepEqual(characters, await bar.locator('combat-scene').evaluate((scene) => scene.characters));
    assert.deepEqual([await wounds(page), await part(page, 'notice').count()], [[3, 0, 0], 0]);
  });
});
