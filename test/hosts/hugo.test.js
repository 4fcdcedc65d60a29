import { describe } from 'node:test';
import { start } from './hugo.js';
import { Journey } from './journey.js';
import { playsLive } from './live.js';
import { linksToTheFrame, playsACharacter, playsAScene } from './plays.js';

describe('Hugo', () => {
  const journey = new Journey('hugo', start);
  playsACharacter(journey);
  playsAScene(journey);
  linksToTheFrame(journey);
  playsLive(journey);
});
