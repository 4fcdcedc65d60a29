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

export function start() {
  installPackages(['hugo']);
  return startSite(async (workspace) => {
    const origin = await serveStatic(workspace, workspace.path('site/public'));
    await workspace.run('hugo', ['new', 'site', 'site']);
    await workspace.write('site/layouts/_default/single.html', '{{ define "main" }}{{ .Content }}{{ end }}');

    return {
      async install({ files, code }) {
        await workspace.upload('site/static', files);
        await workspace.write('site/layouts/_default/baseof.html', layout(code));
      },

      async publish(title, snippet) {
        await workspace.write(`site/content/${slug(title)}.md`, `---\ntitle: ${title}\n---\n\n${snippet}\n`);
        await workspace.run('hugo', [
          '--source=site',
          `--baseURL=${origin}/campaign/`,
          '--destination=public/campaign',
          `--cacheDir=${workspace.path('cache')}`,
        ]);
        return `${origin}/campaign/${slug(title)}/`;
      },
    };
  });
}
