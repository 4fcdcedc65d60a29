import { describe } from 'node:test';
import { start } from './dokuwiki.js';
import { Journey } from './journey.js';

describe('DokuWiki', () => {
  const journey = new Journey('dokuwiki', start);
  journey.playsACharacter();
  journey.playsAScene();
  journey.linksToTheFrame();
  journey.republishes((lines, tag) => `<code ${tag}>\n${lines}\n</code>`);
});
