// What each way of loading the elements costs a reader, measured in a browser.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { launch } from '../test/pages/browser.js';
import { copyFolder } from './copy-folder.js';
import { serveFolder } from './test/serve-folder.js';

const LOADER = '<script defer src="blunt-trauma-loader.js"></script>';
const monitor = (inside = '') => `<damage-monitor name="Jeff">${inside}</damage-monitor>`;
const THREE = monitor('<armor-picker></armor-picker><called-shot-calc></called-shot-calc>');

const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;
const pageOf = (markup) => `<!doctype html><meta charset="utf-8">${markup}`;

/** A figure fails past its goal. One that is known to miss it has a `ceiling` just above today's size, to catch an accident. */
function report(what, bytes, goal, ceiling = goal) {
  const size = bytes / 1000;
  const verdict = size <= goal ? 'holds' : size <= ceiling ? `missed, and fails past ${ceiling}` : 'FAILED';
  console.log(`${what.padEnd(52)}${size.toFixed(1).padStart(6)} kB  [at most ${goal}: ${verdict}]`);
  if (size > ceiling) process.exitCode = 1;
}

/** An application that imports only the monitor, as Vite builds it by default. */
async function buildApp(root, outDir) {
  mkdirSync(join(root, 'node_modules'), { recursive: true });
  symlinkSync(resolve('.'), join(root, 'node_modules/blunt-trauma'), 'junction');
  const script = `<script type="module">import 'blunt-trauma/damage-monitor';</script>`;
  writeFileSync(join(root, 'index.html'), pageOf(script + monitor()));
  await build({
    root,
    base: './',
    configFile: false,
    logLevel: 'warn',
    build: { outDir, emptyOutDir: false },
  });
}

/** The gzipped bytes of every script that a page fetches until its elements are drawn and the network is quiet. */
async function fetchedBy(browser, url) {
  const page = await browser.newPage();
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  await page.goto(url, { waitUntil: 'networkidle' });
  for (const element of await page.locator('damage-monitor, armor-picker, called-shot-calc').all())
    await element.locator('[part~=card]').first().waitFor();
  const sizes = (await Promise.all(bodies)).map(gzipped);
  await page.close();
  return sizes.reduce((sum, size) => sum + size, 0);
}

const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-size-'));
const site = join(folder, 'site');
copyFolder('dist/site', site);
writeFileSync(join(site, 'monitor.html'), pageOf(LOADER + monitor()));
writeFileSync(join(site, 'three.html'), pageOf(LOADER + THREE));
await buildApp(join(folder, 'app'), join(site, 'app'));
const [browser, server] = await Promise.all([launch(), serveFolder(site)]);
try {
  const fetched = (path) => fetchedBy(browser, server.url + path);
  report('A monitor, by the loader', await fetched('monitor.html'), 115);
  report('The three elements, by the loader', await fetched('three.html'), 145, 152);
  report("import 'blunt-trauma/damage-monitor', through Vite", await fetched('app/index.html'), 115);
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}

report('blunt-trauma.js', gzipped(readFileSync('dist/blunt-trauma.js')), 260, 277);
report('blunt-trauma-live.js', gzipped(readFileSync('dist/blunt-trauma-live.js')), 20);
report('blunt-trauma-loader.js', gzipped(readFileSync('dist/blunt-trauma-loader.js')), 2);
