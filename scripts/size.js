import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

// Only to catch an accident, such as a library that is bundled twice.
const LIMIT = 250_000;
const LOADER_LIMIT = 2000;
const ODDS = /^dist\/(rules\/(odds|[^/]+\/odds[^/]*)|rules\/dice\/distribution)\.js$/;
const LIVE =
  /^(socket\.io(-client)?|uqr|dist\/(table\/(connection|panels)|server)\/.*|dist\/table\/english\.js)$/;
const LIT = /^(lit|@lit\/[^/]+)(\/|$)/;

/** Every file and package that importing a built module loads, before any tree shaking. */
function loadedBy(entry) {
  const { metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    packages: 'external',
    metafile: true,
    write: false,
  });
  return new Set(Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path)));
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function forbid(entry, pattern) {
  const found = [...loadedBy(entry)].filter((path) => pattern.test(path));
  if (found.length > 0) fail(`${entry} must not load ${found.join(', ')}`);
}

const script = readFileSync('dist/blunt-trauma.js');
const gzipped = gzipSync(script, { level: 9 }).length;
console.log(`dist/blunt-trauma.js: ${script.length} bytes, ${gzipped} gzipped (limit ${LIMIT})`);
if (gzipped >= LIMIT) fail(`The script must lose ${gzipped - LIMIT + 1} gzipped bytes.`);

forbid('dist/embed/damage-monitor.js', ODDS);
forbid('dist/rules.js', LIT);
forbid('dist/embed/index.js', LIVE);

const live = readFileSync('dist/blunt-trauma-live.js');
console.log(
  `dist/blunt-trauma-live.js: ${live.length} bytes, ${gzipSync(live, { level: 9 }).length} gzipped`,
);
if (live.includes('lit$')) fail('The live script must take Lit from the main script, and not bundle it.');

const loader = gzipSync(readFileSync('dist/blunt-trauma-loader.js'), { level: 9 }).length;
console.log(`dist/blunt-trauma-loader.js: ${loader} bytes gzipped (limit ${LOADER_LIMIT})`);
if (loader > LOADER_LIMIT) fail('Every page of a wiki has the loader, so it must stay small.');
