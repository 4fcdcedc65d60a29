import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { browserPath, CHROMIUM_FLAGS, FOR_SHORT_TESTS, withTestFonts } from './scripts/browsers.js';
import { filesUnder } from './scripts/files-in.js';
import { freePort } from './scripts/free-port.js';
import { browserTally } from './scripts/test/browser-tally.js';
import { bundlePlugin } from './scripts/test/bundle.js';
import { tapsPlugin } from './scripts/test/taps-plugin.js';
import { resolve } from 'node:path';

const { TEST_BROWSER: browser = 'chromium', TEST_FILES: named, TEST_TALLY_FILE: tallyFile } = process.env;
const files = named ? JSON.parse(named) : filesUnder('test', '.browser.test.ts');

const LAUNCH_OPTIONS = {
  chromium: { args: [...CHROMIUM_FLAGS, ...FOR_SHORT_TESTS] },
  firefox: {
    browser: 'firefox',
    args: [],
    // A page may read fonts only from the system's folders and these. Without any, it draws every letter as a box.
    extraPrefsFirefox: {
      'security.sandbox.content.read_path_whitelist': `${resolve('node_modules/dejavu-fonts-ttf')}/`,
    },
  },
};

/** A transparent page is laid out as any other, and not painted. Firefox aims its clicks by what it has painted. */
const ROOT_STYLES = { chromium: 'opacity: 0', firefox: '' };

const launcher = chromeLauncher({
  launchOptions: { ...LAUNCH_OPTIONS[browser], executablePath: browserPath(browser), env: withTestFonts() },
});
launcher.name = browser;

export default {
  files,
  port: await freePort(),
  browsers: [launcher],
  // Pages that run side by side would fight over focus and localStorage.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000 } },
  plugins: [bundlePlugin(files), sendKeysPlugin(), sendMousePlugin(), tapsPlugin],
  reporters: [defaultReporter(), ...(tallyFile ? [browserTally(tallyFile)] : [])],
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en" style="${ROOT_STYLES[browser]}">
      <head><meta charset="utf-8"><title>Tests</title></head>
      <body>
        <script>localStorage.clear();</script>
        <script type="module" src="${framework}"></script>
      </body>
    </html>`,
};
