// Real keys retype a name in a large campaign and in a small one. The manual gives the slower of the two fields.
import { crowdedCampaign } from '../scripts/test/crowded-campaign.js';
import { launch } from '../test/pages/browser.js';
import { BuilderPage } from '../test/pages/builder-page.js';
import { field } from '../test/pages/player.js';
import { median, ms } from './timing.js';

const SIZES = [
  [300, 100],
  [10, 10],
];
const WARM_UP = 10;
const KEYSTROKES = 60;

/** Each field, and how to get to it from the home screen. */
const FIELDS = [
  ['a foe’s name', 'Foe 7', 'name'],
  ['a scene’s name', 'Scene 7', 'title'],
];

/** Runs in the page. Drawing is done in microtasks, so it is over by the time that a real `input` event reaches the window. */
function timeKeys() {
  let start;
  window.times = { typed: [], entered: [] };
  const note = (list) => {
    document.body.getBoundingClientRect();
    list.push(performance.now() - start);
  };
  addEventListener('keydown', () => (start = performance.now()), { capture: true });
  addEventListener('input', () => note(window.times.typed));
  // The page keeps a field's keys to itself, so Enter is timed up to the next task.
  addEventListener('keydown', ({ key }) => key === 'Enter' && setTimeout(() => note(window.times.entered)), {
    capture: true,
  });
}

async function openCampaign(browser, size) {
  const builder = await BuilderPage.open(browser);
  await builder.openFile('campaign.json', crowdedCampaign(...size));
  await builder.press('Open it');
  await builder.page.evaluate(timeKeys);
  return builder;
}

/** The two pages take turns. Every fifth letter is followed by Enter, which makes the entry. */
async function typeInto(builders, [, opened, name]) {
  for (const builder of builders) {
    await builder.edit(opened);
    await field(builder.page, name).press('End');
    await builder.page.evaluate(() => (window.times = { typed: [], entered: [] }));
  }
  let typed = opened;
  for (let stroke = 1; stroke <= WARM_UP + KEYSTROKES; stroke++) {
    const letter = String.fromCharCode(97 + (stroke % 26));
    typed += letter;
    for (const { page } of builders) {
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      await page.keyboard.press(letter);
      if (stroke % 5 === 0) await page.keyboard.press('Enter');
    }
  }
  return Promise.all(
    builders.map(async ({ page }) => {
      await page.getByRole('heading', { name: typed, exact: true }).waitFor();
      const times = await page.evaluate(() => window.times);
      return { typed: median(times.typed.slice(WARM_UP)), entered: median(times.entered.slice(WARM_UP / 5)) };
    }),
  );
}

export async function measure() {
  const browser = await launch();
  try {
    const builders = [];
    for (const size of SIZES) builders.push(await openCampaign(browser, size));
    const rows = [];
    for (const each of FIELDS) {
      const [large, small] = await typeInto(builders, each);
      const figure = (what) =>
        `${(large[what] / small[what]).toFixed(2)} times that with ten of each (${ms(large[what])} against ${ms(small[what])})`;
      rows.push(
        {
          job: `A keystroke in ${each[0]}, with 300 foes and 100 scenes`,
          figure: figure('typed'),
          reach: 'at most twice',
          holds: large.typed <= 2 * small.typed,
        },
        { job: 'The same: Enter, which makes the entry and draws the page again', figure: figure('entered') },
      );
    }
    return rows;
  } finally {
    await browser.close();
  }
}
