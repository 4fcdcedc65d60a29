// The time and the heap that many monitors add to a page. Each figure is the median of several fresh pages.
import { SCRIPT_TAG, scriptSite } from '../scripts/test/script-site.js';
import { median, ms } from './timing.js';

const ROUNDS = 5;

/** Both rule sets in turn, each character with a name, a build and injuries of their own. */
function monitor(index, look = '') {
  const sheet =
    index % 2
      ? `ruleset="heavy-gear" stamina="${20 + (index % 15)}" armor="duster" injuries="torso light wound"`
      : `body="${3 + (index % 7)}" armor="light-mesh" injuries="torso ${1 + (index % 5)} bruises"`;
  return `<damage-monitor name="Guard ${index}" ${sheet} ${look}></damage-monitor>`;
}

const monitors = (count, first, look) =>
  Array.from({ length: count }, (_, index) => monitor(first + index, look)).join('');

/** Runs in the page: the time from markup to the end of the first frame that shows it. */
async function timeToDraw(markup) {
  const start = performance.now();
  document.body.insertAdjacentHTML('beforeend', markup);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const time = performance.now() - start;
  const drawn = ({ shadowRoot, compact }) =>
    shadowRoot.querySelector(compact ? '[part~=status]' : '[part~=injuries]');
  if (![...document.querySelectorAll('damage-monitor')].every(drawn))
    throw new Error('A monitor is not drawn.');
  return time;
}

/** The script's objects and the DOM's, after a collection. */
async function heapOf(session) {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize = 0 } = await session.send('Runtime.getHeapUsage');
  return usedSize + embedderHeapUsedSize;
}

/** Two monitors are there beforehand, so that what the script costs once does not flatter the ratio. */
async function costOf(site, { count, look }) {
  const { page } = await site.open(`${SCRIPT_TAG}<body>`);
  const session = await page.context().newCDPSession(page);
  await page.evaluate(timeToDraw, monitors(2, 0));
  const before = await heapOf(session);
  const time = await page.evaluate(timeToDraw, monitors(count, 2, look));
  const heap = (await heapOf(session)) - before;
  await page.close();
  return { time, heap };
}

const UNITS = { time: ms, heap: (bytes) => `${(bytes / 1e6).toFixed(1)} MB` };
const PAGES = {
  few: { count: 20 },
  open: { count: 200 },
  compact: { count: 200, look: 'compact' },
  injuries: { count: 200, look: 'show="injuries"' },
};
const COMPARISONS = [
  { job: 'A page of 200 monitors beside a page of 20', page: 'open', beside: 'few', reach: 12 },
  { job: '200 compact monitors beside 200 open ones', page: 'compact', beside: 'open', reach: 0.25 },
  {
    job: '200 monitors with show="injuries" beside 200 whole ones',
    page: 'injuries',
    beside: 'open',
    reach: 0.6,
  },
];

export async function measure() {
  const site = await scriptSite();
  try {
    const costs = Object.fromEntries(Object.keys(PAGES).map((name) => [name, []]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, page] of Object.entries(PAGES)) costs[name].push(await costOf(site, page));
    }
    return COMPARISONS.flatMap(({ job, page, beside, reach }) =>
      Object.entries(UNITS).map(([cost, unit]) => {
        const [own, other] = [page, beside].map((name) => median(costs[name].map((each) => each[cost])));
        return {
          job: `${job}: ${cost}`,
          figure: `${(own / other).toFixed(2)} times (${unit(own)} against ${unit(other)})`,
          reach: `at most ${reach} times`,
          holds: own / other <= reach,
        };
      }),
    );
  } finally {
    await site.close();
  }
}
