import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { start } from './html.js';
import { Journey } from './journey.js';

describe('Plain HTML', () => {
  const journey = new Journey('html', start);
  journey.playsACharacter();
  journey.playsAScene();
  journey.linksToTheFrame();

  it('keeps the picker and the calculator in a monitor’s own embed code', async () => {
    const builder = await journey.describeCharacter();
    await journey.read('Nested', await builder.code(), async (page) => {
      await page.getByRole('button', { name: 'Share' }).click();
      await page.getByRole('button', { name: 'Copy embed code' }).click();
      assert.match(await page.getByText('<damage-monitor').textContent(), /armor-picker.*called-shot-calc/s);
    });
  });
});
