import { pathToFileURL } from 'node:url';
import { slug } from './slug.js';
import { startSite } from './workspace.js';

/** @param {import('./workspace.js').SetUp} setUp */
export async function start({ scriptText, setUpCode }) {
  return startSite(async (workspace) => {
    await workspace.write('blunt-trauma.js', scriptText);
    const code = await setUpCode('blunt-trauma.js');

    return async (title, snippets) => {
      const file = `${slug(title)}.html`;
      const head = `<head><meta charset="utf-8"><title>${title}</title>${code}</head>`;
      await workspace.write(
        file,
        `<!doctype html><html lang="en">${head}<body>${snippets.join('\n')}</body></html>`,
      );
      return pathToFileURL(workspace.path(file)).href;
    };
  });
}
