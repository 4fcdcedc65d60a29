/**
 * Opens a page in a fresh context. Requests to any other origin are listed in `blocked` and never sent.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 */
export async function visit(browser, url) {
  const { origin } = new URL(url);
  const blocked = [];
  const errors = [];
  const context = await browser.newContext({ serviceWorkers: 'block' });
  await context.route(
    (address) => address.protocol !== 'file:' && address.origin !== origin,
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
