import { serveFolder } from '../../scripts/test/serve-folder.js';

/**
 * Serves a built site for as long as the workspace lasts, and gives its origin.
 * @param {import('./workspace.js').Workspace} workspace
 */
export async function serveStatic(workspace, root) {
  const { url, close } = await serveFolder(root);
  workspace.onClose(close);
  return new URL(url).origin;
}
