import { readFileSync } from 'node:fs';
import { resumePainting } from './painting.js';

const source = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/**
 * What axe finds wrong with a page, one line for each element.
 * @param {import('playwright-core').Page} page
 * @param {import('axe-core').RunOptions} [options]
 */
export async function axeViolations(page, options = {}) {
  // It does not check the colours of what cannot be seen.
  await resumePainting(page);
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(source);
  return page.evaluate(async (options) => {
    // Describing every element that passes would take longer than the checks.
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'], ...options });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }, options);
}
