// Makes the pictures of the README and the guide, by following the guide on the built pages.
import { writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { followGuide } from '../test/live/guide-evening.js';
import { startServer } from '../test/server/server.js';
import { browserPath, CHROMIUM_FLAGS } from './browsers.js';

const MARGIN = 10;
const SCALE = 1.25;

/** The part of the page that holds all of some elements. */
async function areaAround(locators) {
  const boxes = await Promise.all(
    locators.map((locator) =>
      locator.evaluate((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return { left, right, top: top + scrollY, bottom: bottom + scrollY };
      }),
    ),
  );
  const edge = (most, side) => most(...boxes.map((box) => box[side]));
  const [x, y] = [edge(Math.min, 'left') - MARGIN, edge(Math.min, 'top') - MARGIN];
  return { x, y, width: edge(Math.max, 'right') + MARGIN - x, height: edge(Math.max, 'bottom') + MARGIN - y };
}

/** Runs in a page. Playwright writes only PNG and JPEG, which are several times as large. */
async function toWebp(base64) {
  const image = await createImageBitmap(
    new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
  );
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas.toDataURL('image/webp', 0.75).split(',')[1];
}

/** Takes a page's first screen, or the area around some of its elements. */
async function picture(name, ...shown) {
  const isPage = !('page' in shown[0]);
  const page = isPage ? shown[0] : shown[0].page();
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  const png = await page.screenshot(isPage ? {} : { fullPage: true, clip: await areaAround(shown) });
  const file = `docs/pictures/${name}.webp`;
  writeFileSync(file, await page.evaluate(toWebp, png.toString('base64')), 'base64');
  console.log(`Wrote ${file}`);
}

/** The three elements for one character, side by side. */
const ELEMENTS = `<style>
    body { display: grid; grid-template-columns: repeat(3, 1fr); gap: 16px; align-items: start; margin: 16px; font: 15px system-ui }
  </style>
  <damage-monitor id="jeff" storage="off" name="Jeff" body="6" attacks="club 12" armor="flight jacket"
    injuries="torso 3 wounds 4 bruises; head 2 bruises" hide="recovery by-hand edit log share"></damage-monitor>
  <armor-picker for="jeff" hide="odds"></armor-picker>
  <called-shot-calc for="jeff" weapon="spin kick" skill="14" defense="10" location="head" show="header figure attack verdict roll"></called-shot-calc>`;

async function pictureElements(browser) {
  const page = await browser.newPage({ viewport: { width: 1260, height: 800 }, deviceScaleFactor: SCALE });
  await page.setContent(`<!doctype html><html lang="en">${ELEMENTS}`);
  await page.addScriptTag({ path: 'dist/blunt-trauma.js' });
  await page.locator('[part~=verdict]').waitFor();
  await picture('elements', ...(await page.locator('[part~=card]').all()));
}

const server = await startServer();
// Under a name, the server is as a phone would see it.
const args = [...CHROMIUM_FLAGS, '--host-resolver-rules=MAP laptop.test 127.0.0.1'];
const browser = await chromium.launch({ executablePath: browserPath('chromium'), args });
try {
  await pictureElements(browser);
  await followGuide({
    link: server.link.replace('127.0.0.1', 'laptop.test'),
    open: (options) => browser.newPage({ ...options, deviceScaleFactor: SCALE }),
    restart: () => server.whileStopped(() => {}),
    picture,
  });
} finally {
  await browser.close();
  await server.stop();
}
