import { filesIn } from '../files-in.js';
import { browserTests, check, nodeTests } from './run.js';

const testsIn = (folder) => filesIn(`test/${folder}`, '.test.js');

/** Each step returns a tally. `files` is undefined unless the command line names some. */
export const STEPS = {
  format: () => check('format:check'),
  lint: () => check('lint'),
  types: () => check('typecheck'),
  build: () => check('build'),
  size: () => check('size'),
  chromium: (files = ['test/**/*.test.ts']) => browserTests('chromium', files),
  firefox: (files = ['test/elements/**/*.test.ts']) => browserTests('firefox', files),
  webkit: (files = testsIn('webkit')) => nodeTests(files),
  pages: (files = testsIn('pages')) => nodeTests(files),
  server: (files = testsIn('server')) => nodeTests(files),
  live: (files = testsIn('live')) => nodeTests(files),
  tooling: (files = testsIn('tooling')) => nodeTests(files),
  docs: (files = testsIn('docs')) => nodeTests(files),
  storybook: (files = testsIn('storybook')) => nodeTests(files),
  package: (files = testsIn('package')) => nodeTests(files),
  hosts: (files = testsIn('hosts')) => nodeTests(files),
};

/** The steps of each test command in package.json, in order. */
export const SUITES = {
  default: ['format', 'lint', 'types', 'build', 'size', 'chromium', 'pages', 'server', 'tooling', 'docs'],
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
