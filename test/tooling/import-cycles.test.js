// The lint rule holds the direction of imports between folders. This holds it between files.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { it } from 'node:test';
import { buildSync } from 'esbuild';
import ts from 'typescript';

/** What each file imports when it runs, so without its type-only imports. */
function importsOf(entryPoints) {
  const { metafile } = buildSync({
    entryPoints,
    bundle: true,
    splitting: true,
    format: 'esm',
    packages: 'external',
    outdir: 'unwritten',
    metafile: true,
    write: false,
  });
  const ownPaths = (imports) => imports.filter(({ external }) => !external).map(({ path }) => path);
  return Object.fromEntries(
    Object.entries(metafile.inputs).map(([file, { imports }]) => [file, ownPaths(imports)]),
  );
}

/** What each file of a folder imports from that folder, types included. */
function allImportsIn(folder) {
  const pathsIn = (file) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName).replace(/\.js$/, '.ts'))
      .filter((path) => path.startsWith(folder));
  const files = readdirSync(folder, { recursive: true }).map((name) =>
    posix.join(folder, name.replaceAll('\\', '/')),
  );
  return Object.fromEntries(
    files.filter((file) => file.endsWith('.ts')).map((file) => [file, pathsIn(file)]),
  );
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

it('has no circle of imports in src/ or site/', () => {
  const imports = importsOf(['src/**/*.ts', 'site/**/*.ts']);
  assert.ok(imports['src/server/command.ts'].includes('src/server/serve.ts'));
  assert.deepEqual(cyclesIn(imports), []);
});

it('counts a type import', () => {
  assert.ok(
    allImportsIn('src/elements')['src/elements/base/live.ts'].includes('src/elements/base/element.ts'),
  );
});

for (const folder of ['src/elements', 'src/log', 'src/sheet', 'src/scene', 'src/table']) {
  it(`has no circle in ${folder}, type imports included`, () =>
    assert.deepEqual(cyclesIn(allImportsIn(folder)), []));
}
