// A table server, a wiki on another origin, and a browser profile for each device.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before } from 'node:test';
import { launch } from '../pages/browser.js';
import { startServer } from '../server/server.js';

/** Names that lead to loopback, but that the browser takes for any other site: over HTTP, no secure context. */
const MADE_UP_NAMES = '--host-resolver-rules=MAP *.test 127.0.0.1';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

async function startWiki() {
  const files = new Map(
    ['blunt-trauma.js', 'blunt-trauma-live.js'].map((name) => [`/${name}`, readFileSync(`dist/${name}`)]),
  );
  const server = createServer(({ url }, response) => {
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html; charset=utf-8';
    response.writeHead(200, { 'Content-Type': type }).end(files.get(url) ?? '');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    files,
    url: `http://wiki.test:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Call it in a `describe`. */
export function evening() {
  let browser, wiki;
  const all = {
    server: undefined,

    /** The server as phones on a home network see it. */
    get address() {
      return `http://table.test:${all.server.port}/`;
    },

    /** Writes a page of the wiki, and gives its address. */
    publish(name, markup, { server = all.address } = {}) {
      const live = server ? `<script src="/blunt-trauma-live.js" data-server="${server}"></script>` : '';
      const head = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>${name}</title>`;
      wiki.files.set(
        `/${name}`,
        `${head}<script src="/blunt-trauma.js"></script>${live}<main>${markup}</main>`,
      );
      return wiki.url + name;
    },

    /** Opens an address in a profile of its own. The test fails if that page ever throws. */
    async device(t, url, options) {
      const context = await browser.newContext(options);
      const thrown = [];
      context.on('weberror', (error) => thrown.push(error.error()));
      t.after(async () => {
        await context.close();
        if (thrown.length) throw thrown[0];
      });
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },

    /** The game master opens a page of the wiki, and puts its first monitor or scene on a new table. */
    async gameMaster(t, name, markup) {
      const page = await all.device(t, all.publish(name, markup));
      const links = await shown(page).evaluate((element, key) => element.startTable({ key }), all.server.key);
      return { page, ...links };
    },
  };
  before(async () => {
    browser = await launch(MADE_UP_NAMES);
    [all.server, wiki] = [await startServer(), await startWiki()];
  });
  after(async () => {
    await browser.close();
    await all.server.stop();
    wiki.close();
  });
  return all;
}

/** A page's first scene or monitor. */
export const shown = (page) => page.locator('combat-scene, damage-monitor').first();
