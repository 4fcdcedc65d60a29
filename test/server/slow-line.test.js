import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, describe, it } from 'node:test';
import { io } from 'socket.io-client';
import { lineTo } from './line.js';
import { startServer } from './server.js';
import { tableAt } from './table.js';

const SHEETS = 56;

describe('a table of 560 kB, on a poor line', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  async function largeTable(t) {
    const table = await tableAt(t, server);
    const player = await table.player();
    const state = { ...player.sheet().state, published: { notes: 'x'.repeat(10_000) } };
    for (let number = 0; number < SHEETS; number++)
      player.log.write({
        role: 'gesture',
        parts: new Map([[`sheet:${number}`, [{ type: 'restore', state }]]]),
      });
    await player.join();
    return table;
  }

  it('is sent a page at a time, so that an answer waits behind no more than one', async (t) => {
    const { id } = await largeTable(t);
    const socket = io(server.url, { auth: { table: id }, forceNew: true, transports: ['websocket'] });
    t.after(() => socket.disconnect());
    const received = [];
    socket.on('missed', (page) => received.push(...page)).emit('catch-up', null, () => {});
    const [, taken] = await once(socket, 'missed');
    await socket.emitWithAck('check');
    assert.ok(JSON.stringify(received).length < 80_000);
    taken();
    await once(socket, 'missed');
  });

  it('is joined though every connection is cut after 200 kB', async (t) => {
    const line = await lineTo(t, server, 200_000);
    const device = (await largeTable(t)).device();
    device.options.server = new URL(`http://127.0.0.1:${line.port}/`);
    await device.join();
    assert.equal(device.log.tracksOf('sheet').length, SHEETS);
    assert.ok(line.cuts > 0);
  });
});
