import { describe } from 'node:test';
import { start } from './jekyll.js';
import { Journey } from './journey.js';

describe('Jekyll', () => {
  const journey = new Journey('jekyll', start);
  journey.playsACharacter();
  journey.playsAScene();
  journey.linksToTheFrame();
});
