import { readFileSync } from 'node:fs';

const source = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/**
 * What axe finds wrong with a page, one line for each element.
 * @param {import('playwright-core').Page} page
 */
export async function axeViolations(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(source);
  return page.evaluate(async () => {
    // Describing every element that passes would take longer than the checks.
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
}
