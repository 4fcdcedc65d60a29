import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { card, track } from '../pages/player.js';
import { start } from './docusaurus.js';
import { Journey } from './journey.js';
import { playsLive } from './live.js';
import { linksToTheFrame, playsACharacter, playsAScene } from './plays.js';
import { hit } from './reader.js';

const fence = (name) => ['```damage-monitor', `name: ${name}`, 'body: 4', '```'].join('\n');

describe('Docusaurus', () => {
  const journey = new Journey('docusaurus', start);
  playsACharacter(journey);
  playsAScene(journey);
  linksToTheFrame(journey);

  it('hydrates with no complaint, and keeps namesakes on two pages apart as it navigates with no reload', async () => {
    await journey.site.publish('Dock', fence('Guard'));
    await journey.read('Gate', fence('Guard'), async (page) => {
      const complaints = [];
      page.on(
        'console',
        (message) => /React|Docusaurus/.test(message.text()) && complaints.push(message.text()),
      );
      await page.reload();
      await hit(card(page), 'edged', 3);
      await page.evaluate(() => (window.neverReloaded = true));

      const torsoOn = async (name) => {
        await page.getByRole('complementary').getByRole('link', { name }).click();
        await page.getByRole('heading', { name, level: 1 }).waitFor();
        return track(card(page));
      };
      assert.equal(await torsoOn('Dock'), '..........');
      assert.equal(await torsoOn('Gate'), 'XXX.......');

      // React draws the code block again in the other colours.
      await page.getByRole('button', { name: /dark and light mode/ }).click();
      await page.locator('html[data-theme=dark]').waitFor();
      assert.equal(await page.locator('damage-monitor').count(), 1);
      assert.equal(await page.getByText('body: 4').isVisible(), false);
      assert.equal(await page.evaluate(() => window.neverReloaded), true);
      assert.deepEqual(complaints, []);
    });
  });

  playsLive(journey);
});
