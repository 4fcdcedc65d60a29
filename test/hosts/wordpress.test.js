import { describe } from 'node:test';
import { start } from './wordpress.js';
import { Journey } from './journey.js';

describe('WordPress, posting as an Author', () => {
  const journey = new Journey('wordpress', start);
  journey.playsACharacter();
  journey.playsAScene();
  journey.linksToTheFrame();
  journey.republishes();
});
