// Real keys in a calculator, and real touches on a scene's tiles. The time runs until the verdict is redrawn and laid
// out, without painting. For a key, a second time runs on until the tables and charts are too, which includes the wait
// for the frame that paints the verdict. The manual gives the slower of each rule set's two attacks.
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

/** Four against six. Each of the foes defends differently, so that every tap changes the chances. */
const SCENES = {
  mekton: [
    'attacks="sword 13; automag 12"',
    (at) => `armor="light mesh" attacks="tonfa 11" defense="${7 + at}"`,
  ],
  'heavy-gear': ['attacks="9mm pistol 3; fist 3"', (at) => `attacks="club 2" defense="${1 + at}"`],
};

const afterFrame = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

/**
 * Runs in the page. It times from one event to the end of another, by when the update is over, as that is a microtask.
 * Then it waits for the table of choices, if there is one. The charts are drawn with that.
 */
function watch([tag, first, last]) {
  const { shadowRoot } = document.querySelector(tag);
  const partNamed = (name) => shadowRoot.querySelector(`[part~=${name}]`);
  const laidOut = () => (document.body.getBoundingClientRect(), performance.now());
  let start, before, tables;
  const begin = () => {
    before = partNamed('verdict').textContent;
    const table = partNamed('choices');
    tables =
      table &&
      new Promise((resolve) => {
        const observer = new MutationObserver(() => (observer.disconnect(), resolve(laidOut() - start)));
        observer.observe(table, { subtree: true, characterData: true, childList: true });
        setTimeout(resolve, 5000);
      });
    start = performance.now();
  };
  addEventListener(first, begin, { capture: true });
  addEventListener(last, () => {
    const time = laidOut() - start;
    const isRedrawn = partNamed('verdict').textContent !== before;
    window.timed = Promise.resolve(tables).then((tables) => ({ time, isRedrawn, tables }));
  });
}

/** Does `act` again and again, each time after a frame, and gives what was timed after the warm-up. */
async function repeat(page, prepare, act) {
  const all = [];
  for (let stroke = 0; stroke < WARM_UP + KEYSTROKES; stroke++) {
    const prepared = await prepare(stroke);
    await afterFrame(page);
    await act(prepared);
    const timed = await page.evaluate(() => [window.timed, (window.timed = undefined)][0]);
    if (stroke < WARM_UP) continue;
    if (!timed?.isRedrawn || timed.tables === undefined)
      throw new Error('Something was timed that drew no new odds.');
    all.push(timed);
  }
  return all;
}

const figureOf = (times) => {
  const slow = quantile(times, 0.95);
  return `${(slow / FRAME).toFixed(2)} of a 60 Hz frame (95th percentile ${ms(slow)}, median ${ms(median(times))})`;
};

const rowOf = (job, timed) => ({ job, figure: figureOf(timed.map(({ time }) => time)) });

/** Retypes the skill and the modifier in turn, so that no pair of the two comes twice. */
async function timeKeystrokes(site, [name, target, attack], unfolded) {
  const calculator = `<called-shot-calc ${attack}></called-shot-calc>`;
  const { page } = await site.open(`${SCRIPT_TAG}<damage-monitor ${target}>${calculator}</damage-monitor>`);
  if (unfolded) await page.getByRole('button', { name: /^All \d+/ }).click();
  await page.evaluate(watch, ['called-shot-calc', 'keydown', 'input']);
  const select = async (stroke) => {
    const round = stroke >> 1;
    const [field, digit] = stroke % 2 ? ['modifier', round % 5] : ['skill', 3 + (round % 7)];
    await page.locator(`called-shot-calc [name=${field}]`).selectText();
    return String(digit);
  };
  const timed = await repeat(page, select, (digit) => page.keyboard.press(digit));
  await page.close();
  const job = `One keystroke in the calculator, Chromium ${site.browser.version()}: ${name}${unfolded ? ', with every row shown' : ''}`;
  return [
    rowOf(`${job}, until its verdict`, timed),
    { job: `${job}, until its tables and charts`, figure: figureOf(timed.map(({ tables }) => tables)) },
  ];
}

/** Runs in the page. Three rounds of misses leave a log to read, and everybody standing. */
function playThreeRounds() {
  const scene = document.querySelector('combat-scene');
  const ids = scene.fighters.map(({ id }) => id);
  scene.startFight({ initiative: { [ids[0]]: 40 } });
  while (scene.round < 4) {
    scene.attack(
      scene.turn,
      ids.indexOf(scene.turn) < 4 ? ids[9] : ids[0],
      {},
      { totals: { attack: 2, defense: 9 } },
    );
    scene.nextTurn();
  }
}

/** Touches each of the foes in turn. */
async function timeTaps(site, [ruleset, [hero, foe]]) {
  const monitors = Array.from({ length: 10 }, (_, at) =>
    at < 4 ? `name="Hero ${at}" side="Party" ${hero}` : `name="Foe ${at}" side="Foes" ${foe(at - 4)}`,
  ).map((attributes) => `<damage-monitor compact ${attributes}></damage-monitor>`);
  const markup = `${SCRIPT_TAG}<combat-scene ruleset="${ruleset}">${monitors.join('')}</combat-scene>`;
  const { page } = await site.open(markup, { hasTouch: true });
  await page.evaluate(playThreeRounds);
  await page.evaluate(watch, ['combat-scene', 'mousedown', 'click']);
  const tiles = page.locator('[part~=tile]');
  const timed = await repeat(
    page,
    (stroke) => tiles.nth(4 + (stroke % 6)).boundingBox(),
    ({ x, y, width, height }) => page.touchscreen.tap(x + width / 2, y + height / 2),
  );
  await page.close();
  return rowOf(`One tap on a tile in a scene of ten, in round 4: ${ruleset}`, timed);
}

export async function measure() {
  const site = await scriptSite();
  try {
    const rows = [];
    for (const unfolded of [false, true])
      for (const fight of FIGHTS) rows.push(...(await timeKeystrokes(site, fight, unfolded)));
    for (const scene of Object.entries(SCENES)) rows.push(await timeTaps(site, scene));
    return rows;
  } finally {
    await site.close();
  }
}
