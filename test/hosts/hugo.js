import { installPackages } from './packages.js';
import { slug } from './slug.js';
import { serveStatic } from './static-server.js';
import { startSite } from './workspace.js';

/** Hugo ships no theme, so this is the least that shows a page. */
const layout = (code) => `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>{{ .Title }}</title>${code}</head>
<body><h1>{{ .Title }}</h1>{{ block "main" . }}{{ end }}</body>
</html>
`;

/** @param {import('./workspace.js').SetUp} setUp */
export async function start({ scriptText, setUpCode }) {
  installPackages(['hugo']);
  return startSite(async (workspace) => {
    const origin = await serveStatic(workspace, workspace.path('site/public'));
    await workspace.run('hugo', ['new', 'site', 'site']);
    await workspace.write('site/layouts/_default/single.html', '{{ define "main" }}{{ .Content }}{{ end }}');

    await workspace.write('site/static/blunt-trauma.js', scriptText);
    await workspace.write('site/layouts/_default/baseof.html', layout(await setUpCode('/blunt-trauma.js')));

    return async (title, snippets) => {
      const frontMatter = `---\ntitle: ${JSON.stringify(title)}\n---`;
      await workspace.write(`site/content/${slug(title)}.md`, `${[frontMatter, ...snippets].join('\n\n')}\n`);
      await workspace.run('hugo', [
        '--source=site',
        `--baseURL=${origin}`,
        `--cacheDir=${workspace.path('cache')}`,
      ]);
      return `${origin}/${slug(title)}/`;
    };
  });
}
