import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { card } from '../pages/player.js';
import { describeCharacter } from './cast.js';
import { start } from './html.js';
import { Journey } from './journey.js';
import { playsLive } from './live.js';
import { linksToTheFrame, playsACharacter, playsAScene } from './plays.js';
import { share } from './reader.js';

describe('Plain HTML', () => {
  const journey = new Journey('html', start);
  playsACharacter(journey);
  playsAScene(journey);
  linksToTheFrame(journey);

  it('keeps the picker and the calculator in a monitor’s own embed code', async () => {
    const builder = await describeCharacter(journey);
    const code = await journey.read('Nested', await builder.code(), (page) =>
      share(card(page), 'Copy embed code'),
    );
    assert.match(code, /armor-picker.*called-shot-calc/s);
  });

  playsLive(journey);
});
