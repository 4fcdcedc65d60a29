import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { installDependencies } from './dependencies.js';
import { STEPS, SUITES } from './test/suites.js';

const [named, ...rest] = process.argv.slice(2);
const [suite, ...files] = rest[0] === '--all' ? ['all', ...rest.slice(1)] : [named, ...rest];
const waiting = SUITES[suite].filter((step) => step !== 'build');
const results = [];

if (waiting.length > 1 && files.length > 0) {
  console.error(
    'To run some files, use the command of their suite, such as npm run test:node or test:browser.',
  );
  process.exit(2);
}

async function run(step, output) {
  const started = performance.now();
  let tally = { passed: 0, failed: 1 };
  try {
    tally = await STEPS[step](output, files.length > 0 ? files : undefined);
  } catch (error) {
    console.error(error.message);
  }
  results.push({ step, ...tally, seconds: Math.round((performance.now() - started) / 1000) });
}

async function runAlone(step) {
  console.log(`\n== ${step}`);
  await run(step, 'inherit');
}

/** Takes the steps that are waiting, one after another, and prints each one's output in one piece. */
async function runLane(folder) {
  for (let step; (step = waiting.shift());) {
    console.log(`Started ${step}`);
    const output = openSync(join(folder, step), 'w');
    await run(step, output);
    closeSync(output);
    console.log(`\n== ${step}\n${readFileSync(join(folder, step), 'utf8')}`);
  }
}

installDependencies();
if (SUITES[suite].includes('build')) await runAlone('build');
if (waiting.length === 1) await runAlone(waiting[0]);
else {
  const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-steps-'));
  // The hosts and the live tables spend much of their time waiting. The other steps only slow each other down.
  const lanes = availableParallelism() + (suite === 'all' ? 1 : 0);
  await Promise.all(Array.from({ length: lanes }, () => runLane(folder)));
  rmSync(folder, { recursive: true });
}

console.log();
for (const { step, seconds, failed } of results)
  console.log(`${step.padEnd(10)}${String(seconds).padStart(5)} s${failed ? `  FAILED (${failed})` : ''}`);
console.log(`${'in all'.padEnd(10)}${String(Math.round(performance.now() / 1000)).padStart(5)} s`);
const sum = (field) => results.reduce((total, result) => total + result[field], 0);
console.log(`\n${sum('passed')} passed, ${sum('failed')} failed`);
process.exitCode = sum('failed') > 0 ? 1 : 0;
