import { describe } from 'node:test';
import { start } from './hugo.js';
import { Journey } from './journey.js';

describe('Hugo', () => {
  const journey = new Journey('hugo', start);
  journey.playsACharacter();
  journey.playsAScene();
  journey.linksToTheFrame();
});
