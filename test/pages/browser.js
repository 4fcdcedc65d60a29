import { chromium } from 'playwright-core';
import { browserPath, CHROMIUM_FLAGS, withTestFonts } from '../../scripts/browsers.js';

/** Starts headless Chromium, with any more flags. The caller closes it. */
export function launch(...flags) {
  return chromium.launch({
    executablePath: browserPath('chromium'),
    args: [...CHROMIUM_FLAGS, ...flags],
    env: withTestFonts(),
  });
}
