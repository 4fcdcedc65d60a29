import { filesIn } from '../files-in.js';
import { browserTests, check, nodeTests } from './run.js';

const script = (name) => (output) => check(name, output);

const inBrowser =
  (browser, all) =>
  (output, files = [all]) =>
    browserTests(browser, files, output);

const inNode =
  (folder) =>
  (output, files = filesIn(`test/${folder}`, '.test.js')) =>
    nodeTests(files, output);

/** Each step gives a tally. `files` is undefined unless the command line names some. The longest come first. */
export const STEPS = {
  build: script('prepare'),
  hosts: inNode('hosts'),
  pages: inNode('pages'),
  chromium: inBrowser('chromium', 'test/**/*.test.ts'),
  live: inNode('live'),
  firefox: inBrowser('firefox', 'test/**/*.browser.test.ts'),
  storybook: inNode('storybook'),
  server: inNode('server'),
  package: inNode('package'),
  webkit: inNode('webkit'),
  lint: script('lint'),
  types: script('typecheck'),
  docs: inNode('docs'),
  format: script('format:check'),
  tooling: inNode('tooling'),
  size: script('size'),
};

/** The steps of each test command in package.json. The build comes before the others, which run side by side. */
export const SUITES = {
  all: Object.keys(STEPS),
  default: ['build', 'pages', 'chromium', 'server', 'lint', 'types', 'docs', 'format', 'tooling', 'size'],
  browser: ['chromium'],
  firefox: ['firefox'],
  webkit: ['build', 'webkit'],
  pages: ['build', 'pages'],
  server: ['build', 'server'],
  live: ['build', 'live'],
  tooling: ['build', 'tooling'],
  docs: ['build', 'docs'],
  storybook: ['storybook'],
  package: ['build', 'package'],
  hosts: ['build', 'hosts'],
};
