// One browser for a file of tests, whose profiles serve one test after another. A new profile costs a process, in
// which the script is compiled again, and that is a third of a short test.
import { after } from 'node:test';
import { FOR_SHORT_TESTS } from '../../scripts/browsers.js';
import { launch } from './browser.js';
import { skipPainting } from './painting.js';

const launched = launch(...FOR_SHORT_TESTS);
after(async () => (await launched).close());

/** A browser context, with an idle tab that keeps its process alive and can empty its storage. */
class Profile {
  #keeper;
  #first;

  constructor(keeper) {
    this.#keeper = keeper;
    this.context = keeper.context();
  }

  get tabs() {
    return this.context.pages().filter((page) => page !== this.#keeper);
  }

  /** A test's first tab is in the kept process. Any beside it has its own, so that they really run side by side. */
  async newPage() {
    if (this.#first && !(await this.#first).isClosed()) return this.context.newPage();
    this.#first = Promise.all([
      this.#keeper.waitForEvent('popup'),
      this.#keeper.evaluate(() => void (open().opener = null)),
    ]).then(([page]) => page);
    return this.#first;
  }

  store(items) {
    return this.#keeper.evaluate((all) => void Object.assign(localStorage, all), items);
  }

  async empty() {
    for (const tab of this.tabs) await tab.close();
    await this.#keeper.evaluate(() => localStorage.clear());
  }
}

const idle = [];
const lent = [];
const errors = [];

async function newProfile(home, { isPainted, ...options }) {
  const context = await (await launched).newContext(options);
  context.setDefaultTimeout(15_000);
  context.on('weberror', (thrown) => errors.push(thrown.error().message));
  const keeper = await context.newPage();
  await keeper.goto(home);
  if (!isPainted) await skipPainting(context);
  return new Profile(keeper);
}

/**
 * A profile with no tab, and nothing stored for the origin of `home`, which is the address of a page with no script.
 * @param {import('playwright-core').BrowserContextOptions & { isPainted?: boolean }} options
 */
export async function borrowProfile(home, options = {}) {
  const kind = JSON.stringify([home, options]);
  const at = idle.findIndex((each) => each.kind === kind);
  const loan = at < 0 ? { kind, profile: await newProfile(home, options) } : idle.splice(at, 1)[0];
  lent.push(loan);
  return loan.profile;
}

/** Ends a test, and gives the message of each error that its pages threw. */
export async function returnProfiles() {
  for (const loan of lent.splice(0)) {
    await loan.profile.empty();
    idle.push(loan);
  }
  return errors.splice(0);
}
