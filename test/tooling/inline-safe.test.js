import assert from 'node:assert/strict';
import { it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { inlineSafe } from '../../scripts/build/inline-safe.js';

const TEXT = '<!-- <script> </SCRIPT> × 🎲';

for (const [where, code] of [
  ['a string', `'${TEXT}'`],
  ['a tagged template', `((strings) => strings[0])\`${TEXT}\``],
  ['a regular expression', `/<!-- <script.*× 🎲/u.exec('${TEXT}')[0]`],
]) {
  it(`escapes markup and non-ASCII text in ${where} without changing its meaning`, () => {
    const safe = inlineSafe(code);
    assert.doesNotMatch(safe, /<\/?script|<!--|[^ -~]/i);
    assert.equal(runInNewContext(safe), TEXT);
  });
}
