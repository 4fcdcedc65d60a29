import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { serveStatic } from './static-server.js';
import { visit } from './visit.js';
import { startSite } from './workspace.js';

const TIDDLYWIKI = createRequire(import.meta.url).resolve('tiddlywiki/tiddlywiki.js');

/** Playwright cannot drag a file in from outside the page, but Chromium's own protocol can. */
async function dropFile(page, path) {
  const session = await page.context().newCDPSession(page);
  const { x, y } = await page.locator('.tc-tiddler-body').first().boundingBox();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: x + 5, y: y + 5, data });
}

/** The wiki is one file, which opens from disk unless it is `uploaded` to a web site. */
export function start(browser, { uploaded = false } = {}) {
  return startSite(async (workspace) => {
    const file = workspace.path('wiki.html');
    const url = uploaded
      ? `${await serveStatic(workspace, workspace.folder)}/wiki.html`
      : pathToFileURL(file).href;
    const tiddlywiki = (...args) => workspace.run(process.execPath, [TIDDLYWIKI, 'wiki', ...args]);
    await tiddlywiki('--init', 'empty');
    await tiddlywiki('--output', workspace.folder, '--render', '$:/core/save/all', 'wiki.html', 'text/plain');

    /** Opens the wiki, makes a change, and saves it over the file. */
    async function change(work) {
      const { page } = await visit(browser, url);
      await work(page);
      const saving = page.waitForEvent('download');
      await page.getByRole('button', { name: 'save changes' }).click();
      await (await saving).saveAs(file);
      await page.context().close();
    }

    return {
      install: ({ files: [plugin] }) =>
        change(async (page) => {
          await dropFile(page, plugin.path);
          await page.getByRole('button', { name: 'Import', exact: true }).first().click();
          await page.getByText('The following tiddlers were imported').waitFor();
        }),

      async publish(title, snippet) {
        await change(async (page) => {
          await page.getByRole('button', { name: 'new tiddler' }).click();
          await page.locator('input.tc-titlebar').fill(title);
          await page.frameLocator('iframe.tc-edit-texteditor').locator('textarea').fill(snippet);
          await page.getByRole('button', { name: 'Confirm changes' }).click();
        });
        return `${url}#${encodeURIComponent(title)}`;
      },
    };
  });
}
