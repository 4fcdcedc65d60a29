import { after } from 'node:test';
import { pageFaults } from '../../scripts/test/page-faults.js';
import { serveScript } from '../../scripts/test/script-site.js';
import { borrowProfile, returnProfiles } from '../pages/profiles.js';

const site = await serveScript();
const home = site.publish('');
after(() => site.close());

/** Opens markup beside the built script, with empty storage, until the test `t` ends. */
export async function openExample(t, markup) {
  const page = await (await borrowProfile(home)).newPage();
  t.after(returnProfiles);
  const faults = pageFaults(page);
  await page.goto(site.publish(markup));
  return { page, faults };
}
