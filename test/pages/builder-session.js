// A builder with empty storage for each test, which fails on any page error.
import assert from 'node:assert/strict';
import { afterEach } from 'node:test';
import { pathToFileURL } from 'node:url';
import { BuilderPage } from './builder-page.js';
import { borrowProfile, returnProfiles } from './profiles.js';

export const ROSTER = 'Name,Side,Count,Body\nKei,Party,,7\nGuard,Guards,3,5';

/** All pages from disk have one storage. */
const ON_DISK = pathToFileURL('dist/site/frame.css').href;

afterEach(async () => assert.deepEqual(await returnProfiles(), []));

/** The builder in a browser that has stored these items. `device` has Playwright's options for a context. */
export async function openWith(items, device) {
  const profile = await borrowProfile(ON_DISK, device);
  await profile.store(items);
  return BuilderPage.open(profile);
}

/** The builder in a browser that has never seen it. */
export const open = (device) => openWith({}, device);

/** An empty tab, in a browser that has stored nothing from disk. */
export const inNewBrowser = async (device) => (await borrowProfile(ON_DISK, device)).newPage();

export const openAnotherTab = ({ page }) => BuilderPage.open(page.context());
