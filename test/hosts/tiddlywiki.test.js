import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { card, press } from '../pages/player.js';
import { Journey } from './journey.js';
import { playsLive } from './live.js';
import { linksToTheFrame, playsACharacter, playsAScene, republishes } from './plays.js';
import { start } from './tiddlywiki.js';

describe('TiddlyWiki, from disk', () => {
  const journey = new Journey('tiddlywiki', start);
  playsACharacter(journey);
  playsAScene(journey);

  it('says why it has no link to give', async () => {
    const builder = await journey.openBuilder();
    await journey.read('Unlinked', await builder.code(), async (page) => {
      await press(card(page), 'Share', 'Copy link');
      assert.match(await card(page).getByRole('alert').textContent(), /This page is a file on this device/);
    });
  });
});

describe('TiddlyWiki, on a web site', () => {
  const journey = new Journey('tiddlywiki', (browser) => start(browser, { uploaded: true }));
  linksToTheFrame(journey);
  republishes(journey);
  playsLive(journey);
});
