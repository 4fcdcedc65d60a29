import { installPackages } from './packages.js';
import { slug } from './slug.js';
import { serveStatic } from './static-server.js';
import { startSite } from './workspace.js';

// The default theme would fetch highlight.js from a CDN.
const CONFIG = `site_name: Campaign
theme:
  name: mkdocs
  highlightjs: false
`;

export function start() {
  installPackages(['mkdocs']);
  return startSite(async (workspace) => {
    const origin = await serveStatic(workspace, workspace.path('site'));

    return {
      async install({ files, code }) {
        await workspace.upload('docs', files);
        await workspace.write('mkdocs.yml', CONFIG + code);
      },

      async publish(title, snippet) {
        await workspace.write(`docs/${slug(title)}.md`, `# ${title}\n\n${snippet}\n`);
        await workspace.run('mkdocs', ['build', '--quiet']);
        return `${origin}/${slug(title)}/`;
      },
    };
  });
}
