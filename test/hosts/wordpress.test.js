import { describe } from 'node:test';
import { Journey } from './journey.js';
import { playsLive } from './live.js';
import { linksToTheFrame, playsACharacter, playsAScene, republishes } from './plays.js';
import { keepsMarksThroughAnEdit } from './ten-fighters.js';
import { start } from './wordpress.js';

describe('WordPress, posting as an Author', () => {
  const journey = new Journey('wordpress', start);
  playsACharacter(journey);
  playsAScene(journey);
  linksToTheFrame(journey);
  republishes(journey);
  keepsMarksThroughAnEdit(journey);
  playsLive(journey);
});
