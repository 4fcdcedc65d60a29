import { SCRIPT_TAG, scriptSite } from '../scripts/test/script-site.js';
import { median, ms } from './timing.js';

const ROUNDS = 5;
const REACH = 12;

/** Both rule sets in turn, each character with a name, a build and injuries of their own. */
function monitor(index) {
  const sheet =
    index % 2
      ? `ruleset="heavy-gear" stamina="${20 + (index % 15)}" armor="duster" injuries="torso light wound"`
      : `body="${3 + (index % 7)}" armor="light-mesh" injuries="torso ${1 + (index % 5)} bruises"`;
  return `<damage-monitor name="Guard ${index}" ${sheet}></damage-monitor>`;
}

const monitors = (count, first) =>
  Array.from({ length: count }, (_, index) => monitor(first + index)).join('');

/** Runs in the page: the time from markup to the end of the first frame that shows it. */
async function timeToDraw(markup) {
  const start = performance.now();
  document.body.insertAdjacentHTML('beforeend', markup);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const time = performance.now() - start;
  const drawn = ({ shadowRoot }) => shadowRoot.querySelector('[part~=figure]');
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
async function costOf(site, count) {
  const { page } = await site.open(`${SCRIPT_TAG}<body>`);
  const session = await page.context().newCDPSession(page);
  await page.evaluate(timeToDraw, monitors(2, 0));
  const before = await heapOf(session);
  const time = await page.evaluate(timeToDraw, monitors(count, 2));
  const heap = (await heapOf(session)) - before;
  await page.close();
  return { time, heap };
}

const UNITS = { time: ms, heap: (bytes) => `${(bytes / 1e6).toFixed(1)} MB` };

export async function measure() {
  const site = await scriptSite();
  try {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push([await costOf(site, 20), await costOf(site, 200)]);
    return Object.entries(UNITS).map(([cost, unit]) => {
      const [few, many] = [0, 1].map((size) => median(rounds.map((round) => round[size][cost])));
      return {
        job: `A page of 200 monitors beside a page of 20: ${cost}`,
        figure: `${(many / few).toFixed(1)} times (${unit(many)} against ${unit(few)})`,
        reach: `at most ${REACH} times`,
        holds: many / few <= REACH,
      };
    });
  } finally {
    await site.close();
  }
}
