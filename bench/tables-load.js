// Many tables in play, on our server and on a bare relay. The same devices talk to both, in turns, so that both meet
// the same noise. All is on loopback, and memory is each process's resident size.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { Device } from '../test/server/device.js';
import { runUntilLink, startServer } from '../test/server/server.js';
import { until } from '../test/server/until.js';
import { ms, quantile } from './timing.js';

const TABLES = Number(process.env.TABLES ?? 300);
const DEVICES = 6;
const PERIOD_MS = 2000;
const ROUNDS = 20;

const megabytesOf = (pid) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;

class Crowd {
  tables = [];
  /** How long each change took to reach each other device. */
  delays = [];
  #madeAt = new Map();

  async seat(server, id, key) {
    const devices = Array.from({ length: DEVICES }, () => new Device(server, id, key));
    this.tables.push(devices);
    await Promise.all(devices.map((device) => device.join()));
    for (const { log } of devices) log.subscribe((news) => this.#hear(news));
  }

  /** Each table makes one change, and they are spread over the period. */
  async play(round) {
    const change = async (devices, at) => {
      await sleep((at * PERIOD_MS) / TABLES);
      devices[round % DEVICES].hit();
    };
    await Promise.all([...this.tables.map(change), sleep(PERIOD_MS)]);
  }

  /** How many changes have not reached a device. */
  get missing() {
    return this.tables.flat().reduce((sum, device) => sum + ROUNDS - device.hits(), 0);
  }

  leave() {
    for (const device of this.tables.flat()) device.leave();
  }

  #hear({ records, remote }) {
    for (const { id } of records.filter(({ role }) => role === 'gesture')) {
      if (remote) this.delays.push(performance.now() - this.#madeAt.get(id));
      else this.#madeAt.set(id, performance.now());
    }
  }
}

/** The thread that folds a table's history takes memory until it has been idle for a while. */
async function foldOnce(server) {
  const { id, play } = await server.newTable();
  const device = await new Device(server, id, play).join();
  device.hit(400);
  await until(() => !!device.log.track('sheet:jeff').leader);
  device.leave();
}

const megabytes = (size) => `${Math.round(size)} MB`;

const beside = (ours, bare, unit) => `${unit(ours)} against ${unit(bare)}: ${(ours / bare).toFixed(2)} times`;

const ratioRow = (job, ours, bare, unit) => ({
  job,
  figure: beside(ours, bare, unit),
  reach: 'at most 1.5 times',
  holds: ours <= 1.5 * bare,
});

export async function measure() {
  const server = await startServer();
  const relay = await runUntilLink(['bench/tables-relay.js']);
  const [ours, bare] = [new Crowd(), new Crowd()];
  try {
    await foldOnce(server);
    for (let number = 0; number < TABLES; number++) {
      const { id, play } = await server.newTable();
      await Promise.all([ours.seat(server, id, play), bare.seat({ url: relay.output.split(' ')[0] }, id)]);
    }
    for (let round = 0; round < ROUNDS; round++) for (const crowd of [ours, bare]) await crowd.play(round);
    await sleep(PERIOD_MS);
    const memoryNow = () => [megabytesOf(server.pid), megabytesOf(relay.child.pid)];
    const idle = memoryNow();
    const { missing } = ours;
    // These rounds are too few for a fold. If they went on for long, the thread would always be there.
    await foldOnce(server);
    const memory = memoryNow();

    ours.leave();
    const open = async () => (await server.ask('GET', 'tables', server.key)).open;
    await until(async () => (await open()) === 0).catch(() => {});
    const left = await open();

    const load = `${TABLES} tables of ${DEVICES} devices`;
    const delays = [ours, bare].map((crowd) => quantile(crowd.delays, 0.95));
    return [
      {
        job: `${load}, each table making a change every 2 s`,
        figure: `${missing} of ${TABLES * DEVICES * ROUNDS} copies of a change are missing`,
        reach: 'none',
        holds: missing === 0,
      },
      ratioRow(
        `${load}: a change reaches the others, 95th percentile, beside a bare Socket.IO relay`,
        ...delays,
        ms,
      ),
      ratioRow(`${load}: the server's memory, beside that relay's`, ...memory, megabytes),
      {
        job: `${load}: the same, while the thread that folds has ended`,
        figure: beside(...idle, megabytes),
      },
      {
        job: `${load}, once the devices have left`,
        figure: `${left} in memory`,
        reach: 'none',
        holds: left === 0,
      },
    ];
  } finally {
    ours.leave();
    bare.leave();
    relay.child.kill();
    await server.stop();
  }
}
