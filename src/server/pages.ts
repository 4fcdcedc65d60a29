// The demo, the builder and the scripts. They are listed at the start, so no request ever names a path on the disk.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { createGunzip, gzipSync } from 'node:zlib';

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
]);

/** These pages also work from a disk, so only the server can tell them that there is one. */
const PLAYING_LIVE = ['/index.html', '/frame.html'];
const LIVE_TAG = '<script defer src="blunt-trauma-live.js" data-server="."></script>';

/** The campaign's page has the live script built in, and needs only the address. */
const HOME = '/builder.html';
const SERVER_TAG = '<meta name="blunt-trauma-server" content="." />';

/** A phone that has lost the network can open its link again. */
const KEPT_FOR_A_DAY = '/table.html';

function readPage(folder: string, file: string, type: string) {
  const path = `/${file.replaceAll(sep, '/')}`;
  const read = readFileSync(join(folder, file));
  const tag = path === HOME ? SERVER_TAG : PLAYING_LIVE.includes(path) && LIVE_TAG;
  const body = tag ? Buffer.from(String(read).replace('</head>', `${tag}</head>`)) : read;
  const headers = {
    'Content-Type': type,
    'Cache-Control': path === KEPT_FOR_A_DAY ? 'max-age=86400' : 'no-cache',
    ETag: `W/"${createHash('sha256').update(body).digest('base64url')}"`,
    Vary: 'Accept-Encoding',
    'X-Content-Type-Options': 'nosniff',
  };
  return [path, { headers, gzipped: gzipSync(body) }] as const;
}

export function pagesIn(folder: string) {
  const pages = new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((file) => {
      const type = TYPES.get(extname(file));
      return type ? [readPage(folder, file, type)] : [];
    }),
  );
  return (path: string, { method, headers }: IncomingMessage, response: ServerResponse): void => {
    const page = pages.get(path === '/' ? '/index.html' : path);
    if (!page) response.writeHead(404, { 'Content-Type': 'text/plain' }).end('There is no such page.');
    else if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (headers['if-none-match'] === page.headers.ETag) response.writeHead(304, page.headers).end();
    else if (headers['accept-encoding']?.includes('gzip'))
      response.writeHead(200, { ...page.headers, 'Content-Encoding': 'gzip' }).end(page.gzipped);
    // Every browser takes gzip, so nothing else is kept in memory.
    else createGunzip().end(page.gzipped).pipe(response.writeHead(200, page.headers));
  };
}
