// As on a host that is tuned for speed, PHP never looks again at a file that it has compiled.
const SETTINGS = ['allow_url_fopen=0', 'opcache.validate_timestamps=0', 'opcache.file_update_protection=0'];

/**
 * Serves a folder with PHP's own server on a free loopback port, and gives its origin.
 * @param {import('./workspace.js').Workspace} workspace
 */
export async function servePhp(workspace, root, { flags = [], env } = {}) {
  const args = [...SETTINGS.flatMap((setting) => ['-d', setting]), ...flags, '-S', '127.0.0.1:0', '-t', root];
  const [, origin] = await workspace.serve('php', args, { ready: /\((http:\S+)\) started/, env });
  return origin;
}
