import { describe } from 'node:test';
import { start } from './mkdocs.js';
import { Journey } from './journey.js';

describe('MkDocs', () => {
  const journey = new Journey('mkdocs', start);
  journey.playsACharacter();
  journey.playsAScene();
  journey.linksToTheFrame();
});
