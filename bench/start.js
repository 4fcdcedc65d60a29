// Opening one hero's page where many evenings of play have filled the storage, beside a profile with nothing stored.
import { EVENINGS, HERO, playCampaign } from '../scripts/test/evenings.js';
import { SCRIPT_TAG, scriptSite } from '../scripts/test/script-site.js';
import { median, ms } from './timing.js';

const ROUNDS = 21;

/** It notes the time from just before the script to the end of the first frame that has the monitor. */
const PAGE = `<script>
  const start = performance.now();
  globalThis.started = new Promise((resolve) => {
    const look = () => {
      const figure = document.querySelector('damage-monitor')?.shadowRoot?.querySelector('[part~=figure]');
      if (figure) setTimeout(() => resolve(performance.now() - start));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
</script>${SCRIPT_TAG}<body>${HERO}`;

/** What a page leaves until after its paint must not be counted toward the next. */
async function timeToStart({ page, url }) {
  await page.goto(url);
  const time = await page.evaluate(() => globalThis.started);
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  await page.goto('about:blank');
  return time;
}

export async function measure() {
  const site = await scriptSite();
  try {
    const open = async () => {
      const { page } = await site.open(PAGE);
      return { page, url: page.url(), times: [] };
    };
    const profiles = [await open(), await open()];
    const stored = await playCampaign(profiles[1].page);
    for (let round = 0; round < ROUNDS; round++)
      for (const profile of profiles) profile.times.push(await timeToStart(profile));
    const [empty, full] = profiles.map(({ times }) => median(times));
    return [
      {
        job: `Starting a page with one monitor after ${EVENINGS} evenings (${(stored / 1e6).toFixed(1)} million characters stored), beside none`,
        figure: `${(full / empty).toFixed(2)} times (${ms(full)} against ${ms(empty)})`,
        reach: 'at most 2 times',
        holds: full / empty <= 2,
      },
    ];
  } finally {
    await site.close();
  }
}
