// What people do and see at a table.
import assert from 'node:assert/strict';
import { until } from '../server/until.js';
import { shown } from './evening.js';

export const JEFF = '<damage-monitor name="Jeff" storage-key="jeff" body="10"></damage-monitor>';

export const BAR = `<combat-scene name="Last orders" storage-key="bar">
  <damage-monitor compact storage-key="jeff" name="Jeff" side="Party" body="10" attacks="punch 12"></damage-monitor>
  <damage-monitor compact storage-key="kei" name="Kei" side="Party" body="10" attacks="kick 12"></damage-monitor>
  <damage-monitor compact storage-key="guard" name="Guard" side="Guards" body="10" attacks="tonfa 11"></damage-monitor>
</combat-scene>`;

export const buttonOf = (within, name) => within.getByRole('button', { name, exact: true });

export async function press(within, ...names) {
  for (const name of names) await buttonOf(within, name).click();
}

export const sees = (page, text) => page.getByText(text).first().waitFor();

export const badgeOf = (page) => page.locator('[part~=live]').first();

export const becomes = (page, state) =>
  until(async () => assert.equal(await shown(page).evaluate(({ live }) => live), state));

/** Marks Wounds on Jeff's torso. */
export const hit = (page, amount = 1) =>
  shown(page).evaluate((element, amount) => {
    const action = { type: 'hit', location: 'torso', source: 'edged', amount };
    return 'fighters' in element ? element.apply('jeff', action) : element.apply(action);
  }, amount);

const woundsOn = (page) =>
  shown(page).evaluate((element) => {
    const character = element.character ?? element.characters.find(({ name }) => name === 'Jeff');
    return character.marks.torso?.wounds ?? 0;
  });

/** Waits until Jeff has that many Wounds on each page. */
export const allShow = (pages, wounds) =>
  until(async () =>
    assert.deepEqual(
      await Promise.all(pages.map(woundsOn)),
      pages.map(() => wounds),
    ),
  );

/** The lines of the log, the newest first, without their times and buttons. */
export async function logOf(page) {
  const tab = buttonOf(shown(page), 'Log').first();
  if ((await tab.getAttribute('aria-expanded')) !== 'true') await tab.click();
  return shown(page)
    .locator('[part~=log] li')
    .evaluateAll((lines) =>
      lines.map(({ childNodes }) =>
        [...childNodes]
          .map((node) => (node instanceof Text ? node.data : ''))
          .join('')
          .trim(),
      ),
    );
}

export const keyIn = (link) => new URLSearchParams(new URL(link).hash.slice(1)).get('key');
