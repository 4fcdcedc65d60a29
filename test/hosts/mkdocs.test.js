import { describe } from 'node:test';
import { start } from './mkdocs.js';
import { Journey } from './journey.js';
import { playsLive } from './live.js';
import { linksToTheFrame, playsACharacter, playsAScene } from './plays.js';

describe('MkDocs', () => {
  const journey = new Journey('mkdocs', start);
  playsACharacter(journey);
  playsAScene(journey);
  linksToTheFrame(journey);
  playsLive(journey);
});
