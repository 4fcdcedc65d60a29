import { cpus } from 'node:os';

/**
 * Each module exports `measure()`, which gives or promises its rows: `{ job, figure, reach?, holds? }`.
 * `reach` is the goal in words, and `holds` says whether the figure meets it.
 */
const BENCHMARKS = [
  'chance-to-hit',
  'ten-kicks',
  'compare-attacks',
  'largest-odds',
  'fight-step',
  'forecast',
  'forecast-page',

  'notation',
  'keystroke',
  'campaign',
  'many-monitors',
  'tables-load',
  'tables-join',
  'tables-hold',
  'long-history',
  'long-campaign',
  'start',
];

const named = process.argv.slice(2);
const unknown = named.filter((name) => !BENCHMARKS.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(', ')}. There are: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus()[0]?.model ?? 'unknown processor'}\n`);
for (const name of named.length > 0 ? named : BENCHMARKS) {
  const { measure } = await import(`./${name}.js`);
  for (const { job, figure, reach, holds } of await measure()) {
    const verdict = reach ? ` [${reach}: ${holds ? 'holds' : 'MISSED'}]` : '';
    console.log(`${job}\n  ${figure}${verdict}`);
    if (reach && !holds) process.exitCode = 1;
  }
}
