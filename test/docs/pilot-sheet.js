import assert from 'node:assert/strict';
import { card, part, takeHit, track } from '../pages/player.js';

/** Plays the recipe of a character sheet, which is the same in plain HTML and in React. */
export async function playPilotSheet(page) {
  const sheet = page.locator('form.sheet');
  const [name, body] = [0, 1].map((index) => sheet.locator(':scope > label input').nth(index));
  const penalty = (text) => sheet.locator(':scope > p output', { hasText: text }).waitFor();
  await penalty('no penalty');
  await name.pressSequentially('Kei Ito');
  await takeHit(card(page), 9, 'blunt', 'right-arm');
  await penalty('-4');
  await body.click({ clickCount: 3 });
  await page.keyboard.press('Backspace');
  await page.keyboard.type('10');
  await penalty('no penalty');

  await page.reload();
  await page.waitForFunction(() => document.querySelector('damage-monitor')?.body === '10');
  assert.deepEqual([await name.inputValue(), await body.inputValue()], ['Kei Ito', '10']);
  assert.equal(await track(card(page), 'right-arm'), '/////////...');
  assert.equal(await part(page, 'notice').count(), 0);
}
