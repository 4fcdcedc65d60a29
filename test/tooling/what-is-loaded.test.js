// What an entry of the package loads at once, before any tree shaking.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { buildSync } from 'esbuild';

function loadedBy(entry) {
  const { inputs } = buildSync({
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    packages: 'external',
    metafile: true,
    write: false,
  }).metafile;
  const loaded = new Set([entry]);
  for (const file of loaded)
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind !== 'dynamic-import') loaded.add(path);
  return [...loaded];
}

for (const [entry, what, pattern, having] of [
  ['dist/embed/damage-monitor.js', 'odds', /\/odds[^/]*\.js$|\/distribution\.js$/, 'dist/embed/index.js'],
  ['dist/embed/damage-monitor.js', 'step of a fight', /\/fight\/step\.js$/, 'dist/embed/index.js'],
  ['dist/rules.js', 'Lit', /^(lit|@lit\/[^/]+)(\/|$)/, 'dist/embed/index.js'],
  ['dist/embed/index.js', 'connection', /^socket\.io/, 'dist/embed/live.js'],
]) {
  it(`${entry} loads no ${what}`, () => {
    assert.deepEqual(
      loadedBy(entry).filter((path) => pattern.test(path)),
      [],
    );
    assert.ok(loadedBy(having).some((path) => pattern.test(path)));
  });
}

it('has Lit in the single script, and not in the live script', () => {
  assert.ok(readFileSync('dist/blunt-trauma.js').includes('lit$'));
  assert.ok(!readFileSync('dist/blunt-trauma-live.js').includes('lit$'));
});

it('names each library in every file that is handed out with its code', () => {
  for (const [file, libraries] of [
    ['blunt-trauma.js', ['lit-html', 'lucide', 'valibot', 'pure-rand']],
    ['blunt-trauma-live.js', ['socket.io-client']],
    ['blunt-trauma-modules/licences.txt', ['lit-html', 'lucide', 'socket.io-client']],
    ['site/builder.js', ['papaparse', 'fflate']],
    ['site/table.html', ['lit-html', 'socket.io-client']],
  ]) {
    const text = readFileSync(`dist/${file}`, 'utf8');
    for (const library of libraries)
      assert.ok(text.includes(`Includes ${library} (`), `${library} in ${file}`);
  }
});
