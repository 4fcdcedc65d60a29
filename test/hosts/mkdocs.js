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

/** @param {import('./workspace.js').SetUp} setUp */
export async function start({ scriptText, setUpCode }) {
  installPackages(['mkdocs']);
  return startSite(async (workspace) => {
    const origin = await serveStatic(workspace, workspace.path('site'));

    await workspace.write('docs/blunt-trauma.js', scriptText);
    await workspace.write('mkdocs.yml', CONFIG + (await setUpCode('blunt-trauma.js')));

    return async (title, snippets) => {
      await workspace.write(`docs/${slug(title)}.md`, `${[`# ${title}`, ...snippets].join('\n\n')}\n`);
      await workspace.run('mkdocs', ['build', '--quiet']);
      return `${origin}/${slug(title)}/`;
    };
  });
}
