// Reading and working an element with real clicks and keys: by names, roles and parts.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** An element's own card, without the elements nested in it. */
export const card = (page, selector = 'damage-monitor') => page.locator(`${selector} [part~=card]`).first();

export const part = (within, name) => within.locator(`[part~="${name}"]`);

export const words = async (within, name) =>
  (await (name ? part(within, name) : within).allInnerTexts()).join(' | ').replace(/\s+/g, ' ').trim();

export const button = (within, name) => within.getByRole('button', { name, exact: true });

export async function press(within, ...names) {
  for (const name of names) await button(within, name).first().click();
}

export const field = (within, name) => within.locator(`[name="${name}"]`).first();

/** Chromium lays a field out again for each line that is typed, and once for a paste. */
function pasteInto(control, text) {
  control.focus();
  control.value = text;
  control.dispatchEvent(
    new InputEvent('input', { inputType: 'insertFromPaste', bubbles: true, composed: true }),
  );
}

/** Types text, ticks boxes and picks options, by their value or their words. */
export async function fill(within, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = field(within, name);
    if (typeof value === 'boolean') await control.setChecked(value);
    else if (await control.evaluate(({ options }) => !!options)) await control.selectOption(value);
    else if (String(value).split('\n').length > 50) await control.evaluate(pasteInto, value);
    else await control.fill(String(value));
  }
}

export async function takeHit(monitor, amount, source, location = 'torso') {
  await fill(monitor, { location, source, amount });
  await field(monitor, 'amount').press('Enter');
}

/** A Mekton row as on paper: `X` for a Wound, `/` for a Bruise and `.` for an empty box. */
export const track = (monitor, location = 'torso') =>
  part(monitor, location).evaluate((row) =>
    [...row.querySelectorAll('[part~=box]')]
      .map(({ part }) => (part.contains('wound') ? 'X' : part.contains('bruise') ? '/' : '.'))
      .join(''),
  );

/** Chooses a large file in a file field. It is on disk, since Playwright takes seconds to send the bytes. */
export async function chooseLargeFile(control, name, content) {
  const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-chosen-'));
  // The page reads it in its own time.
  process.once('exit', () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  await control.setInputFiles(join(folder, name));
}

/** Presses a button, and gives the name and text of the file that it saves. */
export async function downloaded(within, name) {
  const [download] = await Promise.all([within.page().waitForEvent('download'), press(within, name)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** Presses a button, and gives what it puts on the clipboard. */
export async function copied(within, name) {
  const page = within.page();
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await press(within, name);
  return page.evaluate(async () => {
    for (;;) {
      const text = await navigator.clipboard.readText();
      if (text) return text;
    }
  });
}

export const characterOf = (page, selector = 'damage-monitor') =>
  page
    .locator(selector)
    .first()
    .evaluate(({ character }) => character);
