// The longest that a player's messages hold the server's event loop, with the folds that they set off.
import { Log } from '../dist/log/log.js';
import '../dist/models.js';
import { TABLE_LIMITS } from '../dist/table/model/terms.js';
import { createCharacter } from '../dist/rules.js';
import { entry, rawClient } from '../test/server/raw-client.js';
import { startServer } from '../test/server/server.js';
import { until } from '../test/server/until.js';
import { ms, timed } from './timing.js';

const { partsInEntry, partsInMessage, keysInTable, recordsInMessage, sweepsInPart, effectsInPart } =
  TABLE_LIMITS;
const PATIENCE_MS = 300_000;

const many = (length, make) => Array.from({ length }, (_, at) => make(at));

/** An entry with as many sheets as it may have. */
const wide = (first = 0) =>
  entry([], {
    parts: Object.fromEntries(many(partsInEntry, (at) => [`sheet:${first + at}`, { n: 1, ops: [] }])),
  });
const WIDE_IN_MESSAGE = Math.floor(partsInMessage / partsInEntry);

const tiny = (values) => entry([{ type: 'unknown', values: { tiny: many(values, () => []) } }]);

function checkpoint(writers) {
  const runs = Object.fromEntries(many(writers, (at) => [`w${at}`, 1]));
  return { ...entry([]), parts: undefined, role: undefined, key: 'sheet:jeff', depth: 0, edits: [], runs };
}

const injuries = many(990, () => ({ kind: 'bruise', severity: 'light', location: 'torso' }));
const character = createCharacter({ ruleset: 'heavy-gear', injuries });
const start = () => entry([{ type: 'start', state: { character, published: {} } }], { count: 1 });
const act = (...effects) => ({ type: 'act', effects });
const slow = (changes = (at) => ({ name: `Jeff ${at}` })) =>
  entry([
    ...many(sweepsInPart, (at) => act({ type: 'edit', changes: changes(at) })),
    act(...many(effectsInPart - sweepsInPart, (index) => ({ type: 'set-healing', index, hours: 1 }))),
  ]);

/** Each gives the messages to send. Only the last says that it is, so that the table has them all in one fold. */
const CASES = {
  '50 entries of 600 sheets in one message': () => [many(50, () => wide())],
  'one entry of 30,000 sheets': () => [
    [entry([], { parts: Object.fromEntries(many(30_000, (at) => [`sheet:${at}`, { n: 1, ops: [] }])) })],
  ],
  '1 MB of tiny values in each message': () => many(5, () => many(5, () => tiny(64_000))),
  'entries of 96,000 tiny values': () => many(5, () => [tiny(96_000)]),
  'checkpoints with 10,000 and 80,000 writers': () => [[checkpoint(10_000)], [checkpoint(80_000)]],
  'full messages of small entries': () => many(10, () => many(recordsInMessage, () => entry([]))),
  'slow entries on a sheet with 990 injuries': () => [[start()], ...many(3, () => many(10, () => slow()))],
  '180,000 parts on the same 600 sheets': () => many(100, () => many(WIDE_IN_MESSAGE, () => wide())),
  'as many sheets as a table may have': () =>
    many(Math.floor(keysInTable / partsInEntry / WIDE_IN_MESSAGE), (message) =>
      many(WIDE_IN_MESSAGE, (at) => wide((message * WIDE_IN_MESSAGE + at) * partsInEntry)),
    ),
};

async function heldSinceLastAsked(server) {
  const from = server.output.length;
  process.kill(server.pid, 'SIGUSR2');
  return Number(await until(() => /Held for (\S+) ms/.exec(server.output.slice(from))?.[1] ?? false));
}

/** It lasts until the table has left memory, by when every fold is stored, and has been opened once more. */
async function longestHold(server, messages) {
  const { id, play } = await server.newTable();
  const connect = () => rawClient({ after() {} }, server, id, play);
  const leave = ({ socket }) => {
    socket.disconnect();
    return until(async () => (await server.ask('GET', 'tables', server.key)).open === 0, PATIENCE_MS);
  };
  const client = await connect();
  await heldSinceLastAsked(server);
  for (const message of messages) await client.socket.emitWithAck('send', message, false);
  await client.send(...many(400, () => entry([], { count: 2000 })));
  await leave(client);
  await leave(await connect());
  return heldSinceLastAsked(server);
}

function timeFolding(slowEntry) {
  const log = new Log();
  log.merge([start(), entry([act()], { count: 2 })]);
  log.state('sheet:jeff');
  log.merge([slowEntry]);
  const { result, time } = timed(() => log.track('sheet:jeff').moments.at(-1));
  if (result.skipped) throw new Error('The slow entry was skipped.');
  return ms(time);
}

const otherInjuries = (at) => ({ injuries: injuries.map((injury) => ({ ...injury, hours: at + 1 })) });

export async function measure() {
  const server = await startServer({ nodeArgs: ['--import', './bench/tables-hold-probe.js'] });
  try {
    const holds = [];
    for (const [name, messages] of Object.entries(CASES))
      holds.push({ name, time: await longestHold(server, messages()) });
    holds.sort((a, b) => b.time - a.time);
    return [
      {
        job: 'The longest that absurd messages hold the server',
        figure: holds.map(({ name, time }) => `${ms(time)} for ${name}`).join('; '),
        reach: 'under 100 ms',
        holds: holds[0].time < 100,
      },
      {
        job: 'Folding an entry at the limits, on a sheet with 990 injuries',
        figure: `${timeFolding(slow())}, or ${timeFolding(slow(otherInjuries))} if each edit changes every injury`,
      },
    ];
  } finally {
    await server.stop();
  }
}
