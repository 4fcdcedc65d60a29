/** A node:test reporter that writes the tally as JSON. Suites and skipped tests do not count. */
export default async function* nodeTally(events) {
  const tally = { passed: 0, failed: 0 };
  for await (const { type, data } of events) {
    if (data?.skip || data?.todo || data?.details?.type === 'suite') continue;
    if (type === 'test:pass') tally.passed += 1;
    if (type === 'test:fail') tally.failed += 1;
  }
  yield JSON.stringify(tally);
}
