import assert from 'node:assert/strict';
import { card, part, takeHit, track } from '../pages/player.js';

/** Plays the recipe of a character sheet, which is the same in plain HTML and in React. */
export async function playPilotSheet(page) {
  const sheet = page.locator('form.sheet');
  const [name, body] = [0, 1].map((index) => sheet.locator(':scope > label input').nth(index));
  const penalty = (text) => sheet.locator(':scope > p output', { hasText: text }).waitFor();
  const typeBody = async (digits) => {
    await body.click({ clickCount: 3 });
    await page.keyboard.press('Backspace');
    await page.keyboard.type(digits);
    await page.keyboard.press('Tab');
  };
  const reloaded = async () => {
    await page.reload();
    await page.waitForFunction(() => document.querySelector('form.sheet input')?.value);
    return [await name.inputValue(), await body.inputValue()];
  };
  await penalty('no penalty');
  await name.pressSequentially('Kei Ito');
  await typeBody('7');
  assert.deepEqual(await reloaded(), ['Kei Ito', '7']);

  await takeHit(card(page), 9, 'blunt', 'right-arm');
  await penalty('-4');
  await typeBody('10');
  await penalty('no penalty');
  for (const refused of ['', '25']) {
    await typeBody(refused);
    assert.equal(await body.inputValue(), '10');
  }

  assert.deepEqual(await reloaded(), ['Kei Ito', '10']);
  assert.equal(await track(card(page), 'right-arm'), '/////////...');
  assert.equal(await part(page, 'notice').count(), 0);
}
