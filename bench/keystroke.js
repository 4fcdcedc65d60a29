import { SCRIPT_TAG, scriptSite } from '../scripts/test/script-site.js';
import { median, ms, quantile } from './timing.js';

const FRAME = 1000 / 60;
const WARM_UP = 10;
const KEYSTROKES = 60;

/** A target, and an attack on it. */
const FIGHTS = [
  ['Mekton, kick', 'body="6" injuries="torso 3 bruises"', 'weapon="kick" defense="5"'],
  ['Mekton, gatling gun', 'body="10" armor="light-plate, light-helmet"', 'weapon="gatling-gun" defense="5"'],
  ['Heavy Gear, 9mm pistol', 'ruleset="heavy-gear" armor="light-flak-suit"', 'weapon="pistol-9mm"'],
  [
    'Heavy Gear, Segal fighter',
    'ruleset="heavy-gear"',
    'weapon="fist" base-damage="8" specialization="segal"',
  ],
];

/** Runs in the page. The update is a microtask, so it is over by the time that a real `input` event reaches the window. */
function timeKeystrokes() {
  const { shadowRoot } = document.querySelector('called-shot-calc');
  const table = () => shadowRoot.querySelector('[part~=choices]').textContent;
  let start, before;
  window.keystrokes = [];
  const begin = () => {
    before = table();
    start = performance.now();
  };
  addEventListener('keydown', begin, { capture: true });
  addEventListener('input', () => {
    document.body.getBoundingClientRect();
    window.keystrokes.push({ time: performance.now() - start, redrawn: table() !== before });
  });
}

/** Retypes the skill and the modifier in turn, so that no pair of the two comes twice. */
async function typeInto(page) {
  await page.evaluate(timeKeystrokes);
  for (let stroke = 0; stroke < WARM_UP + KEYSTROKES; stroke++) {
    const round = stroke >> 1;
    const [name, digit] = stroke % 2 ? ['modifier', round % 5] : ['skill', 3 + (round % 7)];
    await page.locator(`called-shot-calc [name=${name}]`).selectText();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    await page.keyboard.press(String(digit));
  }
  const keystrokes = (await page.evaluate(() => window.keystrokes)).slice(WARM_UP);
  if (keystrokes.length < KEYSTROKES || !keystrokes.every(({ redrawn }) => redrawn)) {
    throw new Error('A keystroke was timed without a new table of odds.');
  }
  return keystrokes.map(({ time }) => time);
}

async function timeFight(site, [name, target, attack], unfolded) {
  const calculator = `<called-shot-calc ${attack}></called-shot-calc>`;
  const { page } = await site.open(`${SCRIPT_TAG}<damage-monitor ${target}>${calculator}</damage-monitor>`);
  if (unfolded) await page.getByRole('button', { name: /^All \d+/ }).click();
  const times = await typeInto(page);
  await page.close();
  const slow = quantile(times, 0.95);
  return {
    job: `One keystroke in the calculator, Chromium ${site.browser.version()}: ${name}${unfolded ? ', with every row shown' : ''}`,
    figure: `${(slow / FRAME).toFixed(2)} of a 60 Hz frame (95th percentile ${ms(slow)}, median ${ms(median(times))})`,
    reach: 'half of one',
    holds: slow <= FRAME / 2,
  };
}

export async function measure() {
  const site = await scriptSite();
  try {
    const rows = [];
    for (const unfolded of [false, true])
      for (const fight of FIGHTS) rows.push(await timeFight(site, fight, unfolded));
    return rows;
  } finally {
    await site.close();
  }
}
