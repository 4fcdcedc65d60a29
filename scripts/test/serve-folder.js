import { preview } from 'vite';
import { freePort } from '../free-port.js';

/** Serves a folder's files on a free loopback port. The caller closes it. */
export async function serveFolder(folder) {
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: await freePort() },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
