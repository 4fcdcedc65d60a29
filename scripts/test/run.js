import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { browserPath } from '../browsers.js';
import { filesUnder } from '../files-in.js';

// Each function here runs one kind of step and gives its tally, `{ passed, failed }`. It prints to `output`, which is
// a file descriptor or 'inherit'.

async function succeeds(command, args, output, options) {
  const [status] = await once(
    spawn(command, args, { stdio: ['ignore', output, output], ...options }),
    'close',
  );
  return status === 0;
}

/** Runs a script of package.json. It is no test, so it counts only when it fails. */
export async function check(script, output) {
  const isDone = await succeeds(`npm run --silent ${script}`, [], output, { shell: true });
  return { passed: 0, failed: isDone ? 0 : 1 };
}

/** Runs a test runner whose reporter writes the tally to a file. A crash counts as a failure. */
async function counted(launch, output) {
  const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-tally-'));
  const file = join(folder, 'tally.json');
  const { args, env } = launch(file);
  const isDone = await succeeds(process.execPath, args, output, { env: { ...process.env, ...env } });
  const written = existsSync(file) && readFileSync(file, 'utf8');
  rmSync(folder, { recursive: true });
  const { passed, failed } = written ? JSON.parse(written) : { passed: 0, failed: 1 };
  return { passed, failed: Math.max(failed, isDone ? 0 : 1) };
}

/** Runs files under the web test runner, in `chromium` or `firefox`. */
export function browserTests(browser, files, output) {
  browserPath(browser);
  const launch = (file) => ({
    args: ['node_modules/@web/test-runner/dist/bin.js'],
    env: { TEST_BROWSER: browser, TEST_FILES: JSON.stringify(files), TEST_TALLY_FILE: file },
  });
  return counted(launch, output);
}

/** Runs node:test files, so many `atOnce`. `flags` are Node's. */
export function nodeTests(files, output, { atOnce = 1, flags = [] } = {}) {
  if (files.length === 0) throw new Error('There are no test files to run.');
  const launch = (file) => ({
    args: [
      '--test',
      ...flags,
      `--test-concurrency=${atOnce}`,
      '--test-reporter=spec',
      '--test-reporter-destination=stdout',
      '--test-reporter=./scripts/test/node-tally.js',
      `--test-reporter-destination=${file}`,
      ...files,
    ],
  });
  return counted(launch, output);
}

/** Runs node:test files in a few processes, side by side, so that they share what is slow to start, such as a browser. */
export async function groupedTests(files, output, processes) {
  const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-groups-'));
  const atOnce = Math.min(processes, files.length);
  const groups = Array.from({ length: atOnce }, (_, number) => {
    const group = join(folder, `group-${number + 1}.mjs`);
    const own = files.filter((_, at) => at % atOnce === number);
    writeFileSync(group, own.map((file) => `import ${JSON.stringify(pathToFileURL(file))};`).join('\n'));
    return group;
  });
  try {
    return await nodeTests(groups, output, { atOnce });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Bundles `*.test.ts` files that need no DOM, and runs them in Node. */
export async function logicTests(files, output) {
  // Imported late: on a fresh clone esbuild has only just arrived.
  const { bundleTests } = await import('./bundle.js');
  const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-logic-'));
  try {
    await bundleTests(files, ['scripts/test/node-globals.js'], {
      platform: 'node',
      outdir: folder,
      outbase: 'test',
      outExtension: { '.js': '.mjs' },
      // The same `expect`, without the helpers that need a DOM.
      alias: { '@open-wc/testing': '@esm-bundle/chai' },
    });
    const options = { atOnce: availableParallelism(), flags: ['--enable-source-maps'] };
    return await nodeTests(filesUnder(folder, '.mjs'), output, options);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
