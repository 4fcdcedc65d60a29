// Whether any reader of notation or imports takes more than linear time, on lists and on text that trips up a pattern.
import { buildSync } from 'esbuild';
import { median, ms, timed } from './timing.js';

const [SHORT, LONG] = [6_000, 48_000];
const ROUNDS = 7;

/** In proportion, the long input takes 8 times as long. A reader that goes over its input again takes 64. */
const REACH = 20;

/** Faster than this, the short input's time is noise, and the long one is no trouble. */
const NEGLIGIBLE_MS = 0.05;

/** Each is repeated to fill an input. Some are lists that can be read, and the rest are what trips up a pattern. */
const FILLERS = [
  ...['(', ')', '"', '\\"', "'", '“', ' ', '1', '1.', ':', '#', '-', '+', ' and ', ',', '\n', '\t', 'a'],
  ...[
    '---\n',
    '- a\n',
    'worn torso 1 ',
    'light mesh and ',
    'torso 1 wound, ',
    'light bruise 4h; ',
    'kick 1 + ',
  ],
];

/** The readers are not exported, so they are bundled from the source. */
async function loadReaders() {
  const contents = `
    export { readField } from './src/notation/character.ts';
    export { readAttack } from './src/notation/attack.ts';
    export { readDuration } from './src/notation/duration.ts';
    export { readImport } from './src/files/import/read.ts';
    export { readRoster } from './src/campaign/roster/read.ts';
    export { attempt } from './src/rules/errors.ts';`;
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

/** Each reader, and the starts that take an input into each part of it. */
function readersOf({ readField, readAttack, readDuration, readImport, readRoster }) {
  const field = (ruleset, attribute) => (text) => readField(ruleset, attribute, text);
  return {
    armor: [field('mekton', 'armor'), ['', 'Coat (']],
    'Mekton injuries': [field('mekton', 'injuries'), ['torso ']],
    'Heavy Gear injuries': [field('heavy-gear', 'injuries'), ['light wound ']],
    attacks: [field('heavy-gear', 'attacks'), ['fist ', 'custom 3 (multiplier ']],
    skill: [(skill) => readAttack('heavy-gear', { skill }), ['3']],
    time: [readDuration, ['1']],
    import: [readImport, ['x', 'armor:\n', 'name: ', '#element=']],
    roster: [(text) => readRoster(text, 'mekton'), ['x', 'Name,Armor\nKei,']],
  };
}

function growthOf(read, start, filler) {
  const inputs = [SHORT, LONG].map((length) => `${start.padEnd(length, filler)}!)`);
  const rounds = Array.from({ length: ROUNDS }, () => inputs.map((text) => timed(() => read(text)).time));
  // The least time is the one that other work on the machine disturbed least.
  const [short, long] = [0, 1].map((size) => Math.min(...rounds.map((times) => times[size])));
  return { input: start + filler, long, ratio: long / Math.max(short, NEGLIGIBLE_MS) };
}

export async function measure() {
  const source = await loadReaders();
  const runs = Object.entries(readersOf(source)).flatMap(([reader, [read, starts]]) =>
    starts.flatMap((start) =>
      FILLERS.map((filler) => ({
        reader,
        ...growthOf((text) => source.attempt(() => read(text)), start, filler),
      })),
    ),
  );
  const most = (key) => runs.reduce((worst, run) => (run[key] > worst[key] ? run : worst));
  const named = ({ reader, input }) => `${reader}, ${JSON.stringify(input)}`;
  const [steepest, slowest] = [most('ratio'), most('long')];
  return [
    {
      job: `Reading ${LONG / SHORT} times as much text, over ${runs.length} readers and inputs`,
      figure: `${median(runs.map(({ ratio }) => ratio)).toFixed(1)} times as long at the median, and ${steepest.ratio.toFixed(1)} at worst (${named(steepest)})`,
      reach: `under ${REACH} times`,
      holds: steepest.ratio < REACH,
    },
    { job: `Reading ${LONG} characters`, figure: `${ms(slowest.long)} at worst (${named(slowest)})` },
  ];
}
