// A client that speaks Hocuspocus's protocol by itself, and so can send what the live script never would.
import { once } from 'node:events';
import { HocuspocusProvider } from '@hocuspocus/provider';
import { until } from './until.js';
import { WebSocket } from './web-socket.js';

const addressOf = (server) => server.url.replace(/^http/, 'ws');

/** The library's own client, as it comes. `closedFor` is the first reason that it was sent away with. */
export async function rawClient(t, server, id, token) {
  const client = { stateless: [] };
  const provider = new HocuspocusProvider({
    url: addressOf(server),
    name: id,
    token,
    onStateless: ({ payload }) => client.stateless.push(payload),
    onAuthenticationFailed: ({ reason }) => (client.closedFor ??= reason),
    onClose: ({ event }) => {
      client.closedFor ??= event.reason || String(event.code);
      provider.disconnect();
    },
  });
  t.after(() => provider.destroy());
  await until(() => provider.synced || !!client.closedFor);
  return Object.assign(client, {
    provider,
    records: provider.document.getMap('records'),
    sendBytes: (bytes) => provider.configuration.websocketProvider.send(bytes),
    closed: () => until(() => client.closedFor ?? false),
  });
}

/** A bare socket that has not logged in. */
export async function rawSocket(t, server) {
  const socket = new WebSocket(addressOf(server));
  t.after(() => socket.terminate());
  await once(socket, 'open');
  return socket;
}

/** A short text as the protocol writes it. */
export const text = (value) => [value.length, ...Buffer.from(value)];

let written = 0;

/** A well-formed entry by a writer of its own. */
export function entry(ops, changes = {}) {
  const parts = { 'sheet:jeff': { n: 1, ops } };
  return {
    version: 2,
    rules: 1,
    id: `raw${++written}.1`,
    count: 1000,
    at: 0,
    role: 'gesture',
    parts,
    ...changes,
  };
}

export const put = (client, record) => client.records.set(record.id, JSON.stringify(record));
