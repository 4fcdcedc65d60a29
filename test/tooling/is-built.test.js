import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { isBuilt } from '../../scripts/is-built.js';

describe('whether npm start may skip the build', () => {
  let folder;
  const at = (path) => join(folder, path);
  const maySkip = () => isBuilt(at('built.js'), [at('src')]);

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-built-'));
    mkdirSync(at('src/rules'), { recursive: true });
    for (const file of ['src/rules/hit.ts', 'built.js']) writeFileSync(at(file), '');
    for (const path of ['src', 'src/rules', 'src/rules/hit.ts']) utimesSync(at(path), 100, 100);
    utimesSync(at('built.js'), 200, 200);
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  it('may when nothing has changed', () => assert.equal(maySkip(), true));

  for (const [change, make] of Object.entries({
    'a source is edited': () => writeFileSync(at('src/rules/hit.ts'), 'edited'),
    'a source is deleted': () => rmSync(at('src/rules/hit.ts')),
    'the build is missing': () => rmSync(at('built.js')),
  }))
    it(`may not when ${change}`, () => {
      make();
      assert.equal(maySkip(), false);
    });
});
