import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { aptInstall, canAptInstall } from './apt.js';

const { env } = process;

const onWindows = (path) =>
  [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, path));

const onPath = (...commands) =>
  commands.flatMap((command) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, command)));

const BROWSERS = {
  chromium: {
    variable: 'CHROME_PATH',
    debianPackage: 'chromium-headless-shell',
    download: 'https://www.google.com/chrome/',
    places: [
      // The same engine without a browser's windows, which makes each page cheaper to open.
      ...onPath('chromium-headless-shell'),
      ...onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'),
      ...onPath('chrome.exe'),
      '/usr/bin/chromium',
      '/opt/google/chrome/chrome',
      '/snap/bin/chromium',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      ...onWindows('Google/Chrome/Application/chrome.exe'),
      ...onWindows('Microsoft/Edge/Application/msedge.exe'),
    ],
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    debianPackage: 'firefox-esr',
    download: 'https://www.mozilla.org/firefox/',
    places: [
      ...onPath('firefox-esr', 'firefox', 'firefox.exe'),
      '/usr/bin/firefox-esr',
      '/snap/bin/firefox',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...onWindows('Mozilla Firefox/firefox.exe'),
    ],
  },
};

/** Each new window would load the address bar's pop-ups, which takes five times as long as all the rest of it. */
const POP_UPS = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];

/** Our list takes the place of Playwright's, of which these keep pages predictable and the browser off the network. */
const AS_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

const disabling = (...more) => `--disable-features=${[...POP_UPS, ...AS_IN_PLAYWRIGHT, ...more].join()}`;

/** Flags that keep a test browser off the network. Chromium has no sandbox for root. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--font-render-hinting=none',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  disabling(),
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** More flags, for many short tests of one script. A benchmark must not use them. */
export const FOR_SHORT_TESTS = [
  // Few functions run for long enough to repay their optimizing.
  '--js-flags=--no-maglev --invocation-count-for-turbofan=20000',
  // A script that is streamed is parsed again, though its process has compiled it before.
  disabling('ScriptStreaming'),
];

/** The environment for a test's browser, in which it finds the tests' fonts and none of the machine's. */
export function withTestFonts() {
  // A browser that finds no font crashes, and does not say why.
  if (!existsSync('node_modules/dejavu-fonts-ttf'))
    throw new Error('The tests’ fonts are missing. Run npm install.');
  return { ...env, FONTCONFIG_FILE: resolve('scripts/test/fonts.conf') };
}

/**
 * The path of a browser's executable. Installs the browser if it may, or throws with how to.
 * @param {'chromium' | 'firefox'} name
 */
export function browserPath(name) {
  const { variable, debianPackage, download, places } = BROWSERS[name];
  const chosen = env[variable];
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`${variable} is ${chosen}, which does not exist.`);
    return chosen;
  }
  if (!places.some(existsSync) && canAptInstall()) {
    aptInstall([debianPackage]);
  }
  const found = places.find(existsSync);
  if (found) return found;
  throw new Error(
    [
      `The tests need ${name}, which was not found. Do one of these, then run them again:`,
      `  on Debian: sudo apt-get update && sudo apt-get install ${debianPackage}`,
      `  elsewhere: install it from ${download}`,
      `  if you have it already: set ${variable} to its executable`,
    ].join('\n'),
  );
}
