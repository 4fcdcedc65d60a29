import { readFile } from 'node:fs/promises';
import { installPackages } from './packages.js';
import { slug } from './slug.js';
import { serveStatic } from './static-server.js';
import { startSite } from './workspace.js';

/** Markdown as GitHub Pages renders it, in a folder of the site as a project's pages are. */
const CONFIG = `title: Campaign
baseurl: /campaign
theme: minima
markdown: kramdown
highlighter: rouge
kramdown:
  input: GFM
  hard_wrap: false
  gfm_quirks: paragraph_end
  syntax_highlighter_opts:
    default_lang: plaintext
`;

export function start() {
  installPackages(['jekyll', 'jekyll-theme-minima']);
  return startSite(async (workspace) => {
    const origin = await serveStatic(workspace, workspace.path('public'));
    await workspace.write('site/_config.yml', CONFIG);
    const theme = await workspace.run('ruby', [
      '-e',
      'print Gem::Specification.find_by_name("minima").gem_dir',
    ]);
    const head = await readFile(`${theme}/_includes/head.html`, 'utf8');

    return {
      async install({ files, code }) {
        await workspace.upload('site', files);
        await workspace.write(
          'site/_includes/head.html',
          head.replace('</head>', (end) => code + end),
        );
      },

      async publish(title, snippet) {
        await workspace.write(
          `site/${slug(title)}.md`,
          `---\nlayout: page\ntitle: ${title}\n---\n\n${snippet}\n`,
        );
        await workspace.run('jekyll', ['build', '--source=site', '--destination=public/campaign']);
        return `${origin}/campaign/${slug(title)}.html`;
      },
    };
  });
}
