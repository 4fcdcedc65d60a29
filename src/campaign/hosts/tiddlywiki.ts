import { quoteForTiddlyWiki } from '../../notation/escape.js';
import { writeTag } from '../../notation/write-outline.js';
import type { Host, SetUpOptions } from './host.js';
import { inlineScripts } from './inline-scripts.js';
import { PLUGIN_DESCRIPTION, PLUGIN_NAME } from './plugin.js';

const TITLE = '$:/plugins/blunt-trauma';

/** The wiki would take a copied link for the name of a tiddler, so it does not start under one. */
const STAY_CLOSED = 'window.$tw = { boot: { suppressBoot: true } };';

/** It has no version, or TiddlyWiki would refuse the same release again with another table server. */
function plugin(site: SetUpOptions): string {
  const tiddlers = [
    {
      title: `${TITLE}/readme`,
      text: `${PLUGIN_DESCRIPTION} Paste a snippet from your campaign into any tiddler.`,
    },
    {
      title: `${TITLE}/scripts`,
      tags: '$:/tags/RawMarkup',
      type: 'text/plain',
      text: inlineScripts(site, STAY_CLOSED),
    },
  ];
  return JSON.stringify([
    {
      title: TITLE,
      name: PLUGIN_NAME,
      description: PLUGIN_DESCRIPTION,
      list: 'readme',
      'plugin-type': 'plugin',
      type: 'application/json',
      text: JSON.stringify({ tiddlers: Object.fromEntries(tiddlers.map((each) => [each.title, each])) }),
    },
  ]);
}

export const tiddlyWiki: Host = {
  id: 'tiddlywiki',
  label: 'TiddlyWiki',
  tested: true,
  setUp: (site) => [
    {
      text: 'Download the plugin.',
      downloads: [{ name: 'blunt-trauma-tiddlywiki.json', content: () => plugin(site) }],
    },
    { text: 'Drag the file onto your open wiki, and press Import.' },
    { text: 'Save the wiki, then reload it.' },
  ],
  paste: 'Paste this into any tiddler.',
  snippet: (outline) => writeTag(outline, quoteForTiddlyWiki),
};
