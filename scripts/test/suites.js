import { availableParallelism } from 'node:os';
import { filesIn, filesUnder } from '../files-in.js';
import { browserTests, check, groupedTests, logicTests, nodeTests } from './run.js';

const script = (name) => (output) => check(name, output);

/** Logic that leans on the engine: its storage, its `Intl`, its URLs and its regular expressions. */
const IN_EVERY_ENGINE = [
  'test/rules/cases.test.ts',
  'test/notation/character.test.ts',
  'test/storage/room.test.ts',
  'test/ui/numbers.test.ts',
];

const logicFiles = () => filesUnder('test', '.test.ts').filter((file) => !file.endsWith('.browser.test.ts'));

const inBrowser =
  (browser) =>
  (output, files = [...filesUnder('test', '.browser.test.ts'), ...IN_EVERY_ENGINE]) =>
    browserTests(browser, files, output);

const inNode =
  (folder) =>
  (output, files = filesIn(`test/${folder}`, '.test.js')) =>
    nodeTests(files, output);

const grouped =
  (folder, processes = 1) =>
  (output, files = filesIn(`test/${folder}`, '.test.js')) =>
    groupedTests(files, output, processes);

/** Each step gives a tally. `files` is undefined unless the command line names some. The longest come first. */
export const STEPS = {
  build: script('prepare'),
  hosts: inNode('hosts'),
  // In one process, it would go on long after the rest of `npm test`.
  pages: grouped('pages', availableParallelism()),
  chromium: inBrowser('chromium'),
  live: inNode('live'),
  firefox: inBrowser('firefox'),
  node: (output, files = logicFiles()) => logicTests(files, output),
  storybook: inNode('storybook'),
  server: grouped('server'),
  package: inNode('package'),
  webkit: inNode('webkit'),
  lint: script('lint'),
  docs: grouped('docs'),
  format: script('format:check'),
  types: script('typecheck'),
  tooling: inNode('tooling'),
  size: script('size'),
};

/** The steps of each test command in package.json. The build comes before the others, which run side by side. */
export const SUITES = {
  all: Object.keys(STEPS),
  default: [
    'build',
    'pages',
    'chromium',
    'server',
    'node',
    'lint',
    'docs',
    'format',
    'types',
    'tooling',
    'size',
  ],
  check: ['node', 'lint', 'types'],
  node: ['node'],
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
