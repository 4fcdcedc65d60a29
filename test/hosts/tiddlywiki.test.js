import { describe } from 'node:test';
import { start } from './tiddlywiki.js';
import { Journey } from './journey.js';

describe('TiddlyWiki', () => {
  const journey = new Journey('tiddlywiki', start);
  journey.playsACharacter();
  journey.playsAScene();
});
