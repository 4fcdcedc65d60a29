import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { COMMAND, runUntilLink, startServer } from './server.js';
import { tableAt } from './table.js';

describe('blunt-trauma serve', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  const failure = (...args) =>
    runUntilLink([COMMAND, ...args]).then(
      ({ child }) => (child.kill(), assert.fail('It started.')),
      ({ status, output }) => ({ status, output }),
    );

  it('listens on loopback, and says how to let phones in', () => {
    assert.match(server.link, /^http:\/\/127\.0\.0\.1:\d+\/#server-key=[\da-f]{32}$/);
    assert.match(server.output, /--host 0\.0\.0\.0/);
  });

  it('serves the demo, the builder, both scripts and the table page', async () => {
    for (const path of [
      '',
      'builder.html',
      'frame.html',
      'table.html',
      'blunt-trauma.js',
      'blunt-trauma-live.js',
    ]) {
      const response = await fetch(server.url + path);
      assert.equal(response.status, 200, path);
      assert.match(response.headers.get('content-type'), path.endsWith('.js') ? /javascript/ : /html/);
      assert.ok((await response.text()).length > 500, path);
    }
  });

  it('serves a page as it is to a client that takes no gzip', async () => {
    const ask = (encoding) => fetch(`${server.url}table.html`, { headers: { 'Accept-Encoding': encoding } });
    const [plain, gzipped] = [await ask('identity'), await ask('gzip')];
    assert.deepEqual(
      [plain, gzipped].map(({ headers }) => headers.get('content-encoding')),
      [null, 'gzip'],
    );
    assert.equal(await plain.text(), await gzipped.text());
  });

  it('serves nothing else', async () => {
    const statusOf = (path) =>
      new Promise((resolve) =>
        get(server.url, { path }, (response) => resolve(response.resume().statusCode)),
      );
    const paths = [
      '/../server/command.js',
      '/%2e%2e/rules.js',
      '/..%2frules.js',
      '//',
      '/%',
      '/themes',
      '/tables/',
    ];
    for (const path of paths) assert.equal(await statusOf(path), 404, path);
  });

  it('keeps its key to itself, and from one start to the next', async () => {
    const file = join(server.data, 'server-key.txt');
    assert.equal(readFileSync(file, 'utf8').trim(), server.key);
    assert.equal(statSync(file).mode & 0o077, 0);
    const { key } = server;
    await server.kill();
    await server.start();
    assert.equal(server.key, key);
  });

  for (const signal of ['SIGINT', 'SIGTERM']) {
    it(`stops at ${signal} with devices connected, and has their changes at the next start`, async (t) => {
      const table = await tableAt(t, server);
      const player = await table.player();
      player.hit(3);
      await player.join();
      assert.equal(await server.kill(signal), 0);
      assert.match(server.output, /Stopped/);
      player.leave();
      await server.start();
      assert.equal((await table.reader()).hits(), 3);
    });
  }

  it('says that its port is taken', async () => {
    const { status, output } = await failure('serve', '--port', server.port, '--data', `${server.data}-2`);
    assert.equal(status, 1);
    assert.match(output, new RegExp(`^Port ${server.port} is already in use.*--port\\.\n$`));
  });

  it('refuses a data folder that another server is using, which goes on', async () => {
    await server.kill();
    await server.start();
    const { status, output } = await failure('serve', '--port', '0', '--data', server.data);
    assert.equal(status, 1);
    assert.match(output, /^The data folder .* is in use, .*another copy of this server.*--data\.\n$/);
    assert.equal((await server.newTable()).status, 200);
  });

  it('starts from a copy of its folder that was made while it was stopped', async (t) => {
    const table = await tableAt(t, server);
    const player = await table.player();
    player.hit(3);
    await player.join();
    player.leave();
    await server.kill('SIGINT');
    cpSync(server.data, `${server.data}-copy`, { recursive: true });
    rmSync(server.data, { recursive: true });
    cpSync(`${server.data}-copy`, server.data, { recursive: true });
    await server.start();
    assert.equal((await table.reader()).hits(), 3);
  });

  it('says that its data folder cannot be written', async () => {
    const file = `${server.data}-file`;
    writeFileSync(file, '');
    const { status, output } = await failure('serve', '--port', '0', '--data', join(file, 'data'));
    assert.equal(status, 1);
    assert.match(output, /^The data folder .*-file\/data cannot be read or written .*--data\.\n$/);
  });

  it('says how it is used, when it is not', async () => {
    assert.match((await failure()).output, /^Usage: blunt-trauma serve/);
    assert.match((await failure('serve', '--prot', '1')).output, /'--prot'[^]*Usage/);
    assert.match((await failure('serve', '--port', 'eighty')).output, /must be a number/);
    assert.match((await failure('serve', '--host', '')).output, /--host needs a value/);
    assert.equal((await failure('--help')).status, 0);
  });

  it('takes its key from BLUNT_TRAUMA_KEY, whatever is in it', async (t) => {
    const key = 'Zoë & 100% “sûre” key';
    const own = await startServer({ env: { BLUNT_TRAUMA_KEY: key } });
    t.after(() => own.stop());
    assert.equal(decodeURIComponent(own.key), key);
    assert.equal((await own.newTable()).status, 200);
  });

  it('gives links the network address when it listens everywhere', async (t) => {
    const own = await startServer({ args: ['--host', '0.0.0.0'] });
    t.after(() => own.stop());
    const outer = Object.values(networkInterfaces())
      .flat()
      .filter(({ family, internal }) => family === 'IPv4' && !internal);
    const expected = outer.map(({ address }) => `http://${address}:${own.port}/`);
    assert.match(own.url, /127\.0\.0\.1/);
    assert.deepEqual(new Set((await own.newTable()).networks), new Set(expected));
    assert.deepEqual((await server.newTable()).networks, []);
  });
});
