import { chromium } from 'playwright-core';
import { browserPath, CHROMIUM_FLAGS } from '../../scripts/browsers.js';

/** Starts headless Chromium. The caller closes it. */
export function launch() {
  return chromium.launch({ executablePath: browserPath('chromium'), args: CHROMIUM_FLAGS });
}
