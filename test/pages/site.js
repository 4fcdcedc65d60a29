// Pages with the built script, opened from disk or from loopback, and watched for anything going wrong.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { borrowProfile, returnProfiles } from './profiles.js';

export const SCRIPT = '<script src="blunt-trauma.js"></script>';
export const builtScript = readFileSync('dist/blunt-trauma.js', 'utf8');

const DESKTOP = {
  viewport: { width: 1100, height: 900 },
  // Painting dice as they land is slow without a graphics card.
  reducedMotion: 'reduce',
  permissions: ['clipboard-read', 'clipboard-write'],
};

/** For a scenario that looks at pixels, or at what is painted when. */
export const PAINTED = { isPainted: true };

/** The files of the scenario that is running. */
let folder;

const server = createServer((request, response) => {
  const file = join(folder, new URL(request.url, 'http://127.0.0.1').pathname);
  if (!existsSync(file)) return response.writeHead(404).end();
  const type = { '.js': 'text/javascript', '.css': 'text/css' }[extname(file)] ?? 'text/html';
  response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(readFileSync(file));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
after(() => void server.close().closeAllConnections());

/** Writes a file beside the script, and gives its address. */
export function publishFile(name, text, fromDisk = false) {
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
 * A test on a site with no files but the script and nothing stored, which fails on any page error or leak. It gets
 * `open`, which publishes a page and opens it in a new tab, `visit`, which opens an address, and the browser's
 * `context`. `device` has Playwright's options for that, where they are not a desktop's.
 */
export function scenario(name, play, device) {
  it(name, async () => {
    folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-pages-'));
    try {
      publishFile('blunt-trauma.js', builtScript);
      const profile = await borrowProfile(publishFile('idle.html', ''), { ...DESKTOP, ...device });
      const visit = async (url) => {
        const page = await profile.newPage();
        await page.goto(url);
        return page;
      };
      await play({ open: (...page) => visit(publish(...page)), visit, context: profile.context });
      for (const tab of profile.tabs) await assertNoLeaks(tab);
    } finally {
      const errors = await returnProfiles();
      rmSync(folder, { recursive: true });
      assert.deepEqual(errors, []);
    }
  });
}
