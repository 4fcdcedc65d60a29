// A real click opens the Forecast panel on a fresh page, and Chromium traces it until every what-if has settled. The
// figure is the most processor time that one task of the main thread took, drawing included.
import { SCRIPT_TAG, scriptSite } from '../scripts/test/script-site.js';
import { CASTS } from './forecast-casts.js';
import { ms } from './timing.js';

const FRAME = 1000 / 60;

function monitorOf({ attacks: [{ weapon, skill }], armor, ...rest }) {
  const attributes = Object.entries({ ...rest, armor: armor.join(', '), attacks: `${weapon} ${skill}` });
  return `<damage-monitor compact ${attributes.map(([name, value]) => `${name}="${value}"`).join(' ')}></damage-monitor>`;
}

/** Runs in the page. */
function isSettled() {
  const { shadowRoot } = document.querySelector('combat-scene');
  return !!shadowRoot.querySelector('.outlook') && !shadowRoot.querySelector('.forecast [aria-busy=true]');
}

/** The processor time of each task of the page's main thread, in order. */
function tasksIn(trace) {
  const { traceEvents } = JSON.parse(trace);
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  return traceEvents
    .filter((event) => event.name === 'RunTask' && event.tdur && mains.has(threadOf(event)))
    .sort((a, b) => a.ts - b.ts)
    .map(({ tdur }) => tdur / 1000);
}

async function timePanel(site, name, cast) {
  const scene = `<combat-scene ruleset="${cast[0].ruleset ?? 'mekton'}">${cast.map(monitorOf).join('')}</combat-scene>`;
  // The what-ifs are played only while they are in view.
  const { page } = await site.open(SCRIPT_TAG + scene, { viewport: { width: 1280, height: 2400 } });
  const tab = await page.getByRole('button', { name: 'Forecast' }).elementHandle();
  await tab.hover();
  if (await page.locator('[part~=error]').count()) throw new Error(`The ${name} cast could not be read.`);
  await page.waitForFunction(() => document.querySelector('combat-scene').updateComplete.then(() => true));
  await site.browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForFunction(isSettled, null, { polling: 250, timeout: 120_000 });
  const tasks = tasksIn(await site.browser.stopTracing());
  await page.close();
  if (!tasks.length) throw new Error('The trace has no task.');
  const longest = tasks.reduce((most, task) => Math.max(most, task));
  const over = tasks.filter((task) => task > FRAME).length;
  const total = tasks.reduce((sum, task) => sum + task);
  return {
    job: `The longest task while the Forecast panel works, Chromium ${site.browser.version()}: ${name}`,
    figure: `${(longest / FRAME).toFixed(1)} frames at 60 Hz (${ms(longest)}; ${over} of ${tasks.length} tasks took over a frame, and all of them ${ms(total)})`,
    reach: 'at most 3',
    holds: longest <= 3 * FRAME,
  };
}

export async function measure() {
  const site = await scriptSite();
  try {
    const rows = [];
    for (const [name, cast] of Object.entries(CASTS)) rows.push(await timePanel(site, name, cast));
    return rows;
  } finally {
    await site.close();
  }
}
