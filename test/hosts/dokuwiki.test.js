import { describe } from 'node:test';
import { start } from './dokuwiki.js';
import { Journey } from './journey.js';
import { playsLive } from './live.js';
import { linksToTheFrame, playsACharacter, playsAScene, republishes } from './plays.js';

describe('DokuWiki', () => {
  const journey = new Journey('dokuwiki', start);
  playsACharacter(journey);
  playsAScene(journey);
  linksToTheFrame(journey);
  republishes(journey, (lines, tag) => `<code ${tag}>\n${lines}\n</code>`);
  playsLive(journey);
});
