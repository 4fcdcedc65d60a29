// Opening a sheet with a long history, beside one with a short history. The two pages are loaded by turns.
import { SCRIPT_TAG, scriptSite } from '../scripts/test/script-site.js';
import { median, ms } from './timing.js';

const ROUNDS = 15;
const CHANGES_A_VISIT = 100;
const JEFF = '<damage-monitor name="Jeff" body="20"></damage-monitor>';

/** Runs in the page. Marks and heals in turn, so that every change is one that the log keeps. */
function play([markup, changes]) {
  document.body.innerHTML = markup;
  const jeff = document.querySelector('damage-monitor');
  for (let change = 0; change < changes; change++) {
    jeff.apply({
      type: change % 2 ? 'heal' : 'mark',
      location: 'torso',
      kind: 'wound',
      amount: 2 - (change % 2),
    });
  }
}

/** Runs in the page: from markup, through reading storage and folding, to the sheet laid out. */
async function timeToOpen([markup, changes]) {
  const start = performance.now();
  document.body.innerHTML = markup;
  const jeff = document.querySelector('damage-monitor');
  await jeff.updateComplete;
  jeff.getBoundingClientRect();
  const time = performance.now() - start;
  const { wounds, overflow } = jeff.character.marks.torso;
  if (wounds + overflow !== changes / 2) throw new Error('The sheet did not open with its wounds.');
  return time;
}

async function playedFor(site, changes) {
  const { page } = await site.open(`${SCRIPT_TAG}<body>`);
  for (let made = 0; made < changes; made += CHANGES_A_VISIT) {
    await page.reload();
    await page.evaluate(play, [JEFF, CHANGES_A_VISIT]);
  }
  // What checkpoints cover is deleted a few seconds after they are made.
  await page.waitForTimeout(4000);
  return { page, changes, times: [] };
}

export async function measure() {
  const site = await scriptSite();
  try {
    const sheets = [await playedFor(site, 100), await playedFor(site, 10_000)];
    for (let round = 0; round < ROUNDS; round++) {
      for (const { page, changes, times } of sheets) {
        await page.reload();
        times.push(await page.evaluate(timeToOpen, [JEFF, changes]));
      }
    }
    const [short, long] = sheets.map(({ times }) => median(times));
    const figure = `${(long / short).toFixed(2)} times (${ms(long)} against ${ms(short)})`;
    return [
      {
        job: 'Opening a sheet after 10,000 changes, beside one after 100',
        figure,
        reach: 'at most 2 times',
        holds: long / short <= 2,
      },
    ];
  } finally {
    await site.close();
  }
}
