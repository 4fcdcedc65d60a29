/**
 * Opens a page in a fresh context. It may reach its own origin and that of `also`. Other requests are listed in
 * `blocked` and never sent.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {{ also?: string }} [options]
 */
export async function visit(browser, url, { also = url } = {}) {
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
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(url);
  return { page, blocked, errors };
}
