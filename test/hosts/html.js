import { slug } from './slug.js';
import { serveStatic } from './static-server.js';
import { startSite } from './workspace.js';

export function start() {
  return startSite(async (workspace) => {
    const origin = await serveStatic(workspace, workspace.folder);
    let head;
    return {
      async install({ files, code }) {
        await workspace.upload('.', files);
        head = code;
      },

      // With no charset, as a page that is typed in a hurry has none.
      async publish(title, snippet) {
        const file = `${slug(title)}.html`;
        await workspace.write(
          file,
          `<!doctype html><head><title>${title}</title>${head}</head><body>${snippet}</body>`,
        );
        return `${origin}/${file}`;
      },
    };
  });
}
