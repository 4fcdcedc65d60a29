import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';

const script = readFileSync('dist/blunt-trauma.js', 'utf8');

it('builds a script that is plain ASCII and safe inside a script tag', () => {
  assert.equal(/<\/?script|<!--|[^\t\n -~]/i.exec(script)?.[0], undefined);
});
