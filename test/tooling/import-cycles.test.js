// The lint rule holds the direction of imports between folders. This holds it between files.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { it } from 'node:test';
import ts from 'typescript';

/** What each file in some folders imports from among them, types included. */
function importsIn(...folders) {
  const files = folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => posix.join(folder, name.replaceAll('\\', '/'))),
    )
    .filter((file) => file.endsWith('.ts'));
  const pathsIn = (file) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.map(({ fileName }) => posix.join(posix.dirname(file), fileName).replace(/\.js$/, '.ts'))
      .filter((path) => files.includes(path));
  return Object.fromEntries(files.map((file) => [file, pathsIn(file)]));
}

function cyclesIn(imports) {
  const cycles = [];
  const visited = new Set();
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const next of imports[file]) visit(next, [...path, file]);
  }
  for (const file of Object.keys(imports)) visit(file, []);
  return cycles;
}

it('finds a circle, and does not take two ways to one file for one', () => {
  assert.deepEqual(cyclesIn({ a: ['b'], b: ['c'], c: ['b'] }), ['b > c > b']);
  assert.deepEqual(cyclesIn({ a: ['b', 'c'], b: ['c'], c: [] }), []);
});

it('counts a type import', () => {
  assert.ok(importsIn('src/rules')['src/rules/ruleset.ts'].includes('src/rules/steps.ts'));
});

it('has no circle of imports in src/ or site/', () => {
  assert.deepEqual(cyclesIn(importsIn('src', 'site')), []);
});
