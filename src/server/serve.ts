import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { addressesOf } from './addresses.js';
import { serveApi } from './api.js';
import { openDataFolder } from './data-folder.js';
import { NoDatabase } from './database.js';
import { randomKey } from './keys.js';
import { pagesIn } from './pages.js';
import { TableServer } from './tables.js';

export interface Options {
  port: number;
  host: string;
  /** The folders of the tables, and of the pages to serve. */
  data: string;
  site: string;
  key?: string;
}

const IDLE_MS = 60_000;

/** Why the server did not start, in words for whoever ran it. */
export class CannotStart extends Error {}

function whyNotListening({ code, message }: NodeJS.ErrnoException, { port, host }: Options): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use, perhaps by another copy of this server. Stop that, or choose another port with --port.`;
  if (code === 'EACCES') return `This user may not use port ${port}. Choose one above 1023 with --port.`;
  if (code === 'EADDRNOTAVAIL') return `${host} is not an address of this computer. Try --host 0.0.0.0.`;
  return `The server cannot listen on ${host}, port ${port}: ${message}`;
}

function openData({ data, key }: Options) {
  try {
    return openDataFolder(data, key);
  } catch (error) {
    if (error instanceof NoDatabase) return error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new CannotStart(
      code === 'SQLITE_BUSY'
        ? `The data folder ${data} is in use, most likely by another copy of this server. Stop that, or choose another folder with --data.`
        : `The data folder ${data} cannot be read or written (${message}). Choose another with --data.`,
    );
  }
}

/** Serves the pages and the tables on one port. */
export async function serve(options: Options) {
  const servePage = pagesIn(options.site);
  const data = openData(options);
  const [opened, noDatabase] = data instanceof NoDatabase ? [undefined, data] : [data];
  const server = createServer().listen(options.port, options.host);
  await once(server, 'listening').catch((error: unknown) => {
    opened?.store.close();
    throw new CannotStart(whyNotListening(error as NodeJS.ErrnoException, options));
  });

  const addresses = addressesOf(server.address() as AddressInfo);
  const parts = opened && { ...opened, tables: new TableServer(opened.store, addresses.networks) };
  // Such as running out of file handles, which passes.
  server.on('error', (error) => console.error(error.message));
  // An answer that is never read would stay in memory.
  server.timeout = IDLE_MS;
  server.on('request', (request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    if (/^\/tables(\/|$)/.test(path)) serveApi(parts, path, request, response);
    else servePage(path, request, response);
  });
  // It comes last, since Socket.IO passes the requests that are not its own to the listeners that it finds.
  parts?.tables.attach(server);

  const stop = async () => {
    server.close().closeAllConnections();
    await parts?.tables.stop();
    parts?.store.close();
  };
  // Without a key, a page would ask for one before it learns that there are no tables.
  return { ...addresses, serverKey: parts?.serverKey ?? randomKey(), noDatabase, stop };
}
