import { installDependencies } from './dependencies.js';
import { STEPS, SUITES } from './test/suites.js';

const [suite, ...files] = process.argv.slice(2);
const total = { passed: 0, failed: 0 };
const failedSteps = [];

function attempt(step) {
  try {
    return STEPS[step](files.length > 0 ? files : undefined);
  } catch (error) {
    console.error(error.message);
    return { passed: 0, failed: 1 };
  }
}

if (suite === 'default' && files.length > 0) {
  console.error('To run some files, use npm run test:browser, test:pages, test:tooling or test:hosts.');
  process.exit(2);
}

installDependencies();

for (const step of SUITES[suite]) {
  console.log(`\n== ${step}`);
  const { passed, failed } = attempt(step);
  total.passed += passed;
  total.failed += failed;
  if (failed > 0) failedSteps.push(step);
}

if (failedSteps.length > 0) console.log(`\nFailed steps: ${failedSteps.join(', ')}`);
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
