// Pages with the built script, opened from disk or from loopback, and watched for anything going wrong.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after, before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch } from './browser.js';
import { skipPainting } from './painting.js';

export const SCRIPT = '<script src="blunt-trauma.js"></script>';
export const builtScript = readFileSync('dist/blunt-trauma.js', 'utf8');

const sites = [];
let context;
let errors;

async function openContext() {
  context = await (
    await launch()
  ).newContext({
    viewport: { width: 1100, height: 900 },
    // Painting dice as they land is slow without a graphics card.
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(15_000);
  context.on('weberror', (thrown) => errors.push(thrown.error().message));
  // A new window is slow to open, so this tab holds one open.
  await context.newPage();
}

const opened = openContext();
before(() => opened);

/** Spares this file's scenarios the painting of their pages. */
export const withoutPainting = () => before(() => opened.then(() => skipPainting(context)));

after(async () => {
  await context.browser().close();
  for (const { folder, server } of sites) {
    server.close();
    rmSync(folder, { recursive: true });
  }
});

/** A new folder and origin, and so storage that no earlier test has used. */
async function startSite() {
  const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-pages-'));
  const server = createServer((request, response) => {
    const file = join(folder, new URL(request.url, 'http://127.0.0.1').pathname);
    if (!existsSync(file)) return response.writeHead(404).end();
    const type = { '.js': 'text/javascript', '.css': 'text/css' }[extname(file)] ?? 'text/html';
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  sites.push({ folder, server });
  publishFile('blunt-trauma.js', builtScript);
}

/** Writes a file beside the script, and gives its address. */
export function publishFile(name, text, fromDisk = false) {
  const { folder, server } = sites.at(-1);
  const file = join(folder, name);
  writeFileSync(file, text);
  return fromDisk ? pathToFileURL(file).href : `http://127.0.0.1:${server.address().port}/${name}`;
}

export const publish = (body, { head = SCRIPT, name = 'page.html', fromDisk } = {}) =>
  publishFile(
    name,
    `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Campaign</title>
    ${head}</head><body><main><h1>Campaign</h1>${body}</main></body></html>`,
    fromDisk,
  );

async function visit(url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** What shows of a program's insides, in the words and attributes of every element on the page. */
function leaks() {
  const drawn = (root) =>
    [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
      shadowRoot ? [shadowRoot, ...drawn(shadowRoot)] : [],
    );
  return drawn(document).flatMap(({ innerHTML }) =>
    [...innerHTML.matchAll(/[Uu]ndefined|NaN|\[object |\{@?\w+\}|>(false|null)</g)].map(({ index }) =>
      innerHTML.slice(Math.max(0, index - 60), index + 30),
    ),
  );
}

export async function assertNoLeaks(page) {
  assert.deepEqual(await page.evaluate(leaks), []);
}

/**
 * A test on a site of its own, which fails on any page error or leak. It gets `open`, which publishes a
 * page and opens it in a new tab, `visit`, which opens an address, and the browser's `context`.
 */
export function scenario(name, play) {
  it(name, async () => {
    errors = [];
    await startSite();
    const tabs = () => context.pages().slice(1);
    try {
      await play({ open: (...page) => visit(publish(...page)), visit, context });
      for (const tab of tabs()) await assertNoLeaks(tab);
    } finally {
      for (const tab of tabs()) await tab.close();
      assert.deepEqual(errors, []);
    }
  });
}
