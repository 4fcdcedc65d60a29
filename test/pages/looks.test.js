import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations } from './axe-violations.js';
import { card, part, words } from './player.js';
import { PAINTED, scenario, SCRIPT } from './site.js';

const CHARACTERS = {
  mekton: `armor="light mesh, Quilt (sp 4, padded, arms, mobility 1)" attacks="sword 12; kick 9" stun-save="on" armor-wear="on"
    injuries="head 2 wounds 4 bruises; left arm 11 wounds; right leg 9 bruises"`,
  'heavy-gear': `health="3" armor="duster, helmet" attacks="9mm pistol 3; fist 2"
    injuries="head light bruise 4h; left arm deep wound treated; knocked down; right leg held 2"`,
};
const WIDTHS = [280, 300, 360, 1100];
const HOSTS = { light: 'color: #222; background: #fff', dark: 'color: #ddd; background: #15171a' };
const styled = (scheme) => ({ head: `<style>body { margin: 0; ${HOSTS[scheme]} }</style>${SCRIPT}` });

/** Each element, several times where it takes several to have every panel open. */
function gallery(ruleset) {
  const character = `ruleset="${ruleset}" name="Wolfeschlegelsteinhausenbergerdorff" ${CHARACTERS[ruleset]}`;
  const monitor = (extra = '') => `<damage-monitor ${character} ${extra}></damage-monitor>`;
  const scene = (panels, cast) =>
    `<combat-scene ruleset="${ruleset}" data-open="${panels}">${cast}</combat-scene>`;
  return [
    ...['By hand', 'Edit', 'Hit,Log', 'Heal wounds over days,Share'].map((panels) =>
      monitor(`data-open="${panels}"`),
    ),
    monitor('readonly theme="sepia"'),
    `<armor-picker ${character} data-open="Custom piece"></armor-picker>`,
    `<called-shot-calc ${character} data-open="Situations,Roll"></called-shot-calc>`,
    scene('Cast,Add', monitor('compact')),
    scene('Rest', monitor('compact')),
    ...['Log', 'Share'].map((panels) => scene(panels, '')),
  ].join('');
}

/** The page hears of new media in its next frame. */
async function print(page) {
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Presses the buttons that `data-open` names, and types in. */
async function openPanels() {
  const drawn = () => new Promise(requestAnimationFrame);
  const press = async (root, name) => {
    [...root.querySelectorAll('button, summary')].find((each) => each.textContent.trim() === name).click();
    await drawn();
  };
  const type = async (root, name, value) => {
    const field = root.querySelector(`[name=${name}]`);
    if (field) Object.assign(field, { value }).dispatchEvent(new Event('input'));
    await drawn();
  };
  for (const { shadowRoot, dataset } of document.querySelectorAll('[data-open]')) {
    await type(shadowRoot, 'amount', '14');
    for (const name of dataset.open.split(',')) await press(shadowRoot, name);
    await type(shadowRoot, 'pasted', 'name: Jeff\nluck: 7');
  }
  await drawn();
  await drawn();
}

const overflowing = async (page) => [
  ...(await page.evaluate(() => (document.documentElement.scrollWidth > innerWidth ? ['the page'] : []))),
  ...(await page
    .locator('[part~=card], [part~=card] :not(input, textarea, select, svg *)')
    .evaluateAll((all) =>
      all
        .filter(
          (each) =>
            each.scrollWidth > each.clientWidth + 1 &&
            (each.part.contains('card') || /auto|scroll/.test(getComputedStyle(each).overflowX)),
        )
        .map((each) => `${each.getRootNode().host.localName}: ${each.textContent.slice(0, 40)}`),
    )),
];

/** The words of labels, headings and buttons that are split over two lines. */
const brokenWords = (page) =>
  page.locator('label, legend, th, dt, button, summary').evaluateAll((all) =>
    all.flatMap((each) => {
      const texts = document.createTreeWalker(each, NodeFilter.SHOW_TEXT);
      const broken = [];
      for (let text; (text = texts.nextNode());) {
        // A longer one is somebody's name, which has to break.
        for (const { 0: word, index } of text.data.matchAll(/\b[a-z]{2,15}\b/gi)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
            broken.push(`${word} is split`);
        }
      }
      return broken;
    }),
  );

/** The chances and the cells of figures that run into their neighbours. */
const overlappingOdds = (page) =>
  page
    .locator('.gauge, .choices td')
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent.trim()),
    );

const smallTargets = (page) =>
  page.locator('button, summary, input, select, textarea').evaluateAll((all) =>
    all.flatMap((control) => {
      const { width, height } = (
        control.type === 'checkbox' ? control.labels[0] : control
      ).getBoundingClientRect();
      return width && Math.min(width, height) < 23.99
        ? `${control.ariaLabel ?? control.textContent} ${control.name}: ${width}x${height}`
        : [];
    }),
  );

for (const ruleset of Object.keys(CHARACTERS)) {
  describe(`every element and panel of ${ruleset}`, () => {
    /** Opens the gallery, and gives what each of some functions finds wrong with it at each width. */
    async function faultsIn(open, scheme, widths, ...finders) {
      const page = await open(gallery(ruleset), styled(scheme));
      await page.evaluate(openPanels);
      const found = [];
      for (const width of widths) {
        await page.setViewportSize({ width, height: 900 });
        for (const find of finders)
          found.push(...new Set((await find(page)).map((each) => `${width} px, ${each}`)));
      }
      return found;
    }

    const [narrow, wide] = [WIDTHS[0], WIDTHS.at(-1)];

    scenario(
      'passes axe at every width, and fits it with whole words and targets of 24 px',
      async ({ open }) => {
        // Contrast is by far the slowest rule, so it is checked only at the two ends.
        const axe = (page) => {
          const enabled = [narrow, wide].includes(page.viewportSize().width);
          return axeViolations(page, { rules: { 'color-contrast': { enabled } } });
        };
        const finders = [overflowing, brokenWords, overlappingOdds, smallTargets, axe];
        assert.deepEqual(await faultsIn(open, 'light', WIDTHS, ...finders), []);
      },
    );

    scenario('has enough contrast on a dark page, narrow and wide', async ({ open }) => {
      const colour = (page) => axeViolations(page, { runOnly: ['color-contrast', 'link-in-text-block'] });
      assert.deepEqual(await faultsIn(open, 'dark', [narrow, wide], colour), []);
    });

    scenario('prints with no controls, and its odds apart', async ({ open }) => {
      const page = await open(gallery(ruleset));
      await page.evaluate(openPanels);
      await print(page);
      const printed = page
        .locator('damage-monitor')
        .locator('input, select, textarea, button:not([part~=box], [part~=title] *)');
      assert.deepEqual(await printed.filter({ visible: true }).allInnerTexts(), []);
      // A4 upright and on its side.
      for (const width of [794, 1123]) {
        await page.setViewportSize({ width, height: 900 });
        assert.deepEqual(await overlappingOdds(page), [], `at ${width} px`);
      }
    });
  });
}

/** A colour of the element, as red, green and blue from 0 to 255. */
const paint = (locator, property) =>
  locator.evaluate((element, name) => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    canvas.fillStyle = getComputedStyle(element)[name];
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, property);

const isDark = async (locator) => Math.max(...(await paint(locator, 'backgroundColor'))) < 100;

describe('colours', () => {
  scenario('follow a host’s live theme switch both ways, unless theme forces one', async ({ open }) => {
    const page = await open(
      '<damage-monitor></damage-monitor><damage-monitor id="forced" theme="light"></damage-monitor>',
      styled('light'),
    );
    for (const scheme of ['dark', 'light', 'dark']) {
      const before = await card(page).evaluate((element) => getComputedStyle(element).backgroundColor);
      await page.evaluate((style) => (document.body.style.cssText = style), HOSTS[scheme]);
      await page.waitForFunction(
        ([element, old]) => getComputedStyle(element).backgroundColor !== old,
        [await card(page).elementHandle(), before],
      );
      assert.deepEqual(
        [await isDark(card(page)), await isDark(card(page, '#forced'))],
        [scheme === 'dark', false],
      );
    }
  });

  scenario('stay light on a light page when only the reader’s system is dark', async ({ open }) => {
    const page = await open(
      '<damage-monitor></damage-monitor><damage-monitor id="forced" theme="dark"></damage-monitor>',
      styled('light'),
    );
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.deepEqual([await isDark(card(page)), await isDark(card(page, '#forced'))], [false, true]);
  });
});

describe('marks', () => {
  const JEFF = '<damage-monitor compact name="Jeff" injuries="head 1 wound 1 bruise"></damage-monitor>';
  const NO_BACKGROUNDS =
    '<style>damage-monitor::part(box) { background: none !important; color: #000 !important; border-color: #000 !important }</style>';

  async function assertThreeLooks(page) {
    const boxes = (await part(part(page, 'head'), 'box').all()).slice(0, 3);
    const looks = [];
    for (const box of boxes) looks.push((await box.screenshot()).toString('base64'));
    assert.equal(new Set(looks).size, 3);
  }

  scenario(
    'print in black ink with backgrounds off, from a closed monitor on a dark page, and on one page',
    async ({ open }) => {
      const page = await open(JEFF + NO_BACKGROUNDS, styled('dark'));
      await print(page);
      await assertThreeLooks(page);
      assert.match(await words(card(page)), /Jeff.*Left leg/);
      assert.deepEqual(await paint(card(page), 'color'), [0, 0, 0]);
      assert.equal(await card(page).evaluate((element) => getComputedStyle(element).breakInside), 'avoid');
    },
    PAINTED,
  );

  scenario(
    'can be told apart in forced colours',
    async ({ open }) => {
      const page = await open(JEFF.replace('compact', ''));
      await page.emulateMedia({ forcedColors: 'active' });
      await assertThreeLooks(page);
    },
    PAINTED,
  );
});
