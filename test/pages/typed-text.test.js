// What has been typed into a sheet is applied, or else stays with its message.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { card, characterOf, field, part, press, words } from './player.js';
import { JEFF, monitor } from './sheets.js';
import { scenario } from './site.js';

async function type(within, name, text) {
  await field(within, name).click();
  await field(within, name).press('ControlOrMeta+a');
  await field(within, name).pressSequentially(text);
}

const SCENE = `<combat-scene>${monitor('compact name="Kei"')}${monitor('compact name="Oona"')}</combat-scene>`;

describe('notes', () => {
  const PLACES = {
    'under Edit': [JEFF, (page) => press(card(page), 'Edit')],
    'on a sheet in a scene': [SCENE, (page) => press(page, 'Sheet: Kei', 'Edit')],
  };
  for (const [where, [markup, show]] of Object.entries(PLACES)) {
    async function typing(open) {
      const page = await open(markup);
      await show(page);
      await type(page, 'notes', 'Owes Oona');
      return page;
    }

    scenario(`${where} count on Enter, and outlast a reload`, async ({ open }) => {
      const page = await typing(open);
      await page.keyboard.press('Enter');
      assert.equal((await characterOf(page)).notes, 'Owes Oona');
      assert.equal(await field(page, 'notes').inputValue(), 'Owes Oona');
      await page.reload();
      assert.equal((await characterOf(page)).notes, 'Owes Oona');
    });

    scenario(`${where} outlast a reload in the middle of typing, with no question`, async ({ open }) => {
      const page = await typing(open);
      const asked = [];
      page.on('dialog', (dialog) => (asked.push(dialog.type()), dialog.accept()));
      await page.reload();
      assert.deepEqual([(await characterOf(page)).notes, asked], ['Owes Oona', []]);
    });

    scenario(`${where} outlast a site that swaps its page by script`, async ({ open }) => {
      const page = await typing(open);
      await page.evaluate(() => document.querySelector('main').replaceChildren());
      await page.reload();
      assert.equal((await characterOf(page)).notes, 'Owes Oona');
    });
  }
});

describe('text that is refused', () => {
  scenario(
    'in a custom piece shows its error once the piece is closed, and can be mended',
    async ({ open }) => {
      const picker = card(await open('<armor-picker></armor-picker>'), 'armor-picker');
      await press(picker, 'Custom piece');
      await type(picker, 'sp', '2o');
      await press(picker, 'Edit: Custom piece');
      assert.equal(await field(picker, 'sp').count(), 0);
      assert.equal(await words(picker, 'error'), 'SP: needs a whole number from 0 to 1000.');
      await press(picker, 'Edit: Custom piece');
      assert.equal(await field(picker, 'sp').inputValue(), '2o');
      await type(picker, 'sp', '20');
      await press(picker, 'Edit: Custom piece');
      assert.match(await words(picker, 'piece'), /SP 20/);
      assert.equal(await part(picker, 'error').count(), 0);
    },
  );

  scenario('for a knockout shows its error once By hand is closed', async ({ open }) => {
    const ada = card(await open(monitor('ruleset="heavy-gear" injuries="knocked out 3h"')));
    await press(ada, 'By hand');
    await type(ada.locator('.panel'), 'hours', 'soon');
    await press(ada, 'By hand');
    assert.match(await words(ada, 'error'), /soon/);
  });

  scenario('on a sheet in a scene shows its error once the sheet is closed', async ({ open }) => {
    const page = await open(SCENE);
    const [scene, sheet] = [card(page, 'combat-scene'), part(page, 'sheet')];
    const opener = page.locator('.tile .open').first();
    await opener.click();
    await press(sheet, 'Edit');
    await type(sheet, 'body', '1o');
    await press(sheet, 'Close');
    assert.match(await words(scene, 'error'), /^Kei: BODY: needs a whole number/);
    await opener.click();
    assert.equal(await field(sheet, 'body').inputValue(), '1o');
  });

  scenario('makes the browser ask before the page is left, until it is given up', async ({ open }) => {
    const page = await open(JEFF);
    await press(card(page), 'Edit');
    await type(page, 'body', '1o');
    const asked = [];
    page.on('dialog', (dialog) => (asked.push(dialog.type()), dialog.dismiss()));
    await page.evaluate(() => location.reload());
    assert.deepEqual([await field(page, 'body').inputValue(), asked], ['1o', ['beforeunload']]);
    await field(page, 'body').press('Escape');
    await page.reload();
    assert.deepEqual(asked, ['beforeunload']);
  });
});
