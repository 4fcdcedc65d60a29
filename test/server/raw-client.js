// A client that speaks the protocol by itself, and so can send what the live script never would.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { io } from 'socket.io-client';
import { until } from './until.js';

// Node 20 has no WebSocket, so this is the one that Socket.IO's client is built on.
const require = (name, from) => createRequire(from).resolve(name);
const WebSocket = createRequire(require('engine.io-client', import.meta.resolve('socket.io-client')))('ws');

/**
 * The library's own client, once it has caught up or been turned away. `received` has every record that it was sent,
 * and `closedFor` the first reason that it was sent away with.
 */
export async function rawClient(t, server, table, key, { holdings = null, ...options } = {}) {
  const socket = io(server.url, {
    auth: { table, key },
    forceNew: true,
    reconnection: false,
    transports: ['websocket'],
    ...options,
  });
  t.after(() => socket.disconnect());
  const client = {
    socket,
    received: [],
    /** Gives the server's verdicts, or its refusal. */
    send: (...records) => socket.emitWithAck('send', records, true),
    /** Waits until it has everything that was sent to it so far. */
    check: () => socket.emitWithAck('check'),
    closed: () => until(() => client.closedFor ?? false),
  };
  await new Promise((resolve) => {
    const close = (reason) => resolve((client.closedFor ??= reason));
    socket
      .on('grant', (grant) => (client.grant = grant))
      .on('records', (records) => client.received.push(...records))
      .on('missed', (records, taken) => {
        client.received.push(...records);
        taken();
      })
      .on('refused', close)
      .on('disconnect', close)
      .on('connect_error', ({ message }) => close(message))
      .emit('catch-up', holdings, (answer) => resolve(Object.assign(client, answer)));
  });
  return client;
}

/** A bare socket that has not logged in. */
export async function rawSocket(t, server) {
  const socket = new WebSocket(`${server.url.replace(/^http/, 'ws')}socket.io/?EIO=4&transport=websocket`);
  socket.on('error', () => {});
  t.after(() => socket.terminate());
  await once(socket, 'message');
  return socket;
}

/** A login and an event, as Socket.IO writes them. */
export const loginText = (table, key) => `40${JSON.stringify({ table, key })}`;
export const eventText = (...event) => `421${JSON.stringify(event)}`;

let written = 0;

/** A well-formed entry by a writer of its own. */
export function entry(ops, changes = {}) {
  const parts = { 'sheet:jeff': { n: 1, ops } };
  return {
    version: 4,
    rules: 1,
    id: `raw${++written}.1`,
    count: 1000,
    at: 0,
    role: 'gesture',
    parts,
    ...changes,
  };
}
