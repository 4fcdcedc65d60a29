import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/**
 * Serves a built site on a free loopback port, and gives its origin.
 * @param {import('./workspace.js').Workspace} workspace
 */
export async function serveStatic(workspace, root) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const file = join(root, pathname.replace(/\/$/, '/index.html'));
    const body = await readFile(file).catch(() => null);
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  workspace.onClose(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
