import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { browserPath } from '../browsers.js';

// Each function here runs one kind of step and returns its tally, `{ passed, failed }`.

/** Runs a script of package.json. It is no test, so it counts only when it fails. */
export function check(script) {
  const { status } = spawnSync(`npm run --silent ${script}`, { shell: true, stdio: 'inherit' });
  return { passed: 0, failed: status === 0 ? 0 : 1 };
}

/** Runs a test runner whose reporter writes the tally to a file. A crash counts as a failure. */
function counted(launch) {
  const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-tally-'));
  const file = join(folder, 'tally.json');
  const { args, env } = launch(file);
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  const written = existsSync(file) && readFileSync(file, 'utf8');
  rmSync(folder, { recursive: true });
  const { passed, failed } = written ? JSON.parse(written) : { passed: 0, failed: 1 };
  return { passed, failed: Math.max(failed, status === 0 ? 0 : 1) };
}

/** Runs files or globs under the web test runner, in `chromium` or `firefox`. */
export function browserTests(browser, files) {
  browserPath(browser);
  return counted((file) => ({
    args: ['node_modules/@web/test-runner/dist/bin.js', ...files],
    env: { TEST_BROWSER: browser, TEST_TALLY_FILE: file },
  }));
}

/** Runs node:test files, one at a time. */
export function nodeTests(files) {
  if (files.length === 0) throw new Error('There are no test files to run.');
  return counted((file) => ({
    args: [
      '--test',
      '--test-concurrency=1',
      '--test-reporter=spec',
      '--test-reporter-destination=stdout',
      '--test-reporter=./scripts/test/node-tally.js',
      `--test-reporter-destination=${file}`,
      ...files,
    ],
  }));
}
