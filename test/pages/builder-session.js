// One browser for a file of tests, and a builder with empty storage for each test.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { launch } from './browser.js';
import { skipPainting } from './painting.js';
import { BuilderPage } from './builder-page.js';
import { pathToFileURL } from 'node:url';

export const ROSTER = 'Name,Side,Count,Body\nKei,Party,,7\nGuard,Guards,3,5';

let browser;
const opened = [];

before(async () => (browser = await launch()));
after(() => browser.close());
afterEach(async () => {
  const builders = opened.splice(0);
  for (const { page } of builders) await page.context().close();
  assert.deepEqual(
    builders.flatMap(({ errors }) => errors),
    [],
  );
});

async function newContext(options) {
  const context = await browser.newContext(options);
  await skipPainting(context);
  return context;
}

async function openIn(context) {
  const builder = await BuilderPage.open(context);
  opened.push(builder);
  return builder;
}

/** The builder in a browser that has never seen it. */
export const open = async (options) => openIn(await newContext(options));

export const openAnotherTab = ({ page }) => openIn(page.context());

/** The builder in a browser that has stored these items. A page that was open meanwhile would store its own again. */
export async function openWith(items) {
  const context = await newContext();
  const blank = await context.newPage();
  await blank.goto(pathToFileURL('dist/site/frame.css').href);
  await blank.evaluate((all) => void Object.assign(localStorage, all), items);
  const builder = await openIn(context);
  await blank.close();
  return builder;
}
