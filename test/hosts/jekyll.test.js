import { describe } from 'node:test';
import { start } from './jekyll.js';
import { Journey } from './journey.js';
import { playsLive } from './live.js';
import { linksToTheFrame, playsACharacter, playsAScene } from './plays.js';

describe('Jekyll', () => {
  const journey = new Journey('jekyll', start);
  playsACharacter(journey);
  playsAScene(journey);
  linksToTheFrame(journey);
  playsLive(journey);
});
