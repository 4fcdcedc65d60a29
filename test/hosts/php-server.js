/**
 * Serves a folder with PHP's own server on a free loopback port, and gives its origin.
 * @param {import('./workspace.js').Workspace} workspace
 */
export async function servePhp(workspace, root, { flags = [], env } = {}) {
  const args = ['-d', 'allow_url_fopen=0', ...flags, '-S', '127.0.0.1:0', '-t', root];
  const [, origin] = await workspace.serve('php', args, { ready: /\((http:\S+)\) started/, env });
  return origin;
}
