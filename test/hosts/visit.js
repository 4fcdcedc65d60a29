export const LIBRARY_PATH = '/library.json';

/**
 * Opens a page in a fresh context. It may reach its own origin and that of `also`. Other requests are listed in
 * `blocked` and never sent. `library` is what its own origin has at `LIBRARY_PATH`.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {{ also?: string, library?: object }} [options]
 */
export async function visit(browser, url, { also = url, library } = {}) {
  const origins = [url, also].map((address) => new URL(address).origin);
  const blocked = [];
  const errors = [];
  const context = await browser.newContext({ serviceWorkers: 'block' });
  await context.route(
    (address) => address.protocol !== 'file:' && !origins.includes(address.origin),
    (route) => {
      blocked.push(route.request().url());
      return route.abort();
    },
  );
  if (library) await context.route(origins[0] + LIBRARY_PATH, (route) => route.fulfill({ json: library }));
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(url);
  return { page, blocked, errors };
}
