import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { slug } from './slug.js';
import { startSite } from './workspace.js';

const TIDDLYWIKI = createRequire(import.meta.url).resolve('tiddlywiki/tiddlywiki.js');

/** @param {import('./workspace.js').SetUp} setUp */
export async function start({ setUpCode }) {
  return startSite(async (workspace) => {
    const tiddlywiki = (...args) => workspace.run(process.execPath, [TIDDLYWIKI, 'wiki', ...args]);
    const addTiddler = (fields) =>
      workspace.write(`wiki/tiddlers/${slug(fields.title)}.json`, JSON.stringify([fields]));
    await tiddlywiki('--init', 'empty');

    await addTiddler({
      title: '$:/blunt-trauma',
      tags: '$:/tags/RawMarkup',
      type: 'text/plain',
      text: await setUpCode(),
    });

    return async (title, snippets) => {
      await addTiddler({ title, text: snippets.join('\n\n') });
      await tiddlywiki(
        '--output',
        workspace.folder,
        '--render',
        '$:/core/save/all',
        'wiki.html',
        'text/plain',
      );
      return `${pathToFileURL(workspace.path('wiki.html'))}#${encodeURIComponent(title)}`;
    };
  });
}
