import { installFrom } from './npm-host.js';
import { slug } from './slug.js';
import { serveStatic } from './static-server.js';
import { startSite } from './workspace.js';

const CONFIG = `import { HtmlBasePlugin } from '@11ty/eleventy';

export const config = { pathPrefix: '/campaign/', dir: { output: '_site/campaign' } };

export default function (eleventyConfig) {
  eleventyConfig.addPlugin(HtmlBasePlugin);
  eleventyConfig.addPassthroughCopy('blunt-trauma');
  eleventyConfig.ignores.add('blunt-trauma');
}
`;

/** Eleventy ships no theme, so this is the least that shows a page. */
const layout = (code) => `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>{{ title }}</title>${code}</head>
<body><h1>{{ title }}</h1>{{ content }}</body>
</html>
`;

export function start() {
  return startSite(async (workspace) => {
    await installFrom('eleventy', workspace);
    await workspace.write('eleventy.config.js', CONFIG);
    await workspace.write('.eleventyignore', 'downloads\n_site\n');
    const origin = await serveStatic(workspace, workspace.path('_site'));

    return {
      async install({ files, code }) {
        await workspace.upload('blunt-trauma', files);
        await workspace.write('_includes/page.liquid', layout(code));
      },

      async publish(title, snippet) {
        await workspace.write(`${slug(title)}.md`, `---\ntitle: ${title}\nlayout: page\n---\n\n${snippet}\n`);
        await workspace.run(process.execPath, ['node_modules/@11ty/eleventy/cmd.cjs', '--quiet']);
        return `${origin}/campaign/${slug(title)}/`;
      },
    };
  });
}
