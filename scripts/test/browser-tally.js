import { writeFileSync } from 'node:fs';

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** A web test runner reporter that writes the tally as JSON. A file that breaks is a failure. */
export function browserTally(file) {
  return {
    onTestRunFinished({ sessions }) {
      const tally = { passed: 0, failed: 0 };
      for (const session of sessions) {
        const tests = testsOf(session.testResults).filter((test) => !test.skipped);
        const passed = tests.filter((test) => test.passed).length;
        tally.passed += passed;
        tally.failed += Math.max(tests.length - passed, session.passed ? 0 : 1);
      }
      writeFileSync(file, JSON.stringify(tally));
    },
  };
}
