import type { Host } from '../host.js';
import { writeTag } from '../../../src/notation/write-outline.js';
import { quoteForTiddlyWiki } from '../../../src/notation/escape.js';

export const tiddlyWiki: Host = {
  id: 'tiddlywiki',
  label: 'TiddlyWiki',
  tested: true,
  needs: 'scriptText',
  setUp: ({ scriptText }) => [
    {
      text: 'Make a new tiddler named $:/blunt-trauma, with the tag $:/tags/RawMarkup and the type text/plain.',
    },
    {
      text: 'Paste this as its text. It is the whole script, so it is long.',
      code: `<script>\n${scriptText}\n</script>`,
    },
    { text: 'Save the wiki, then reload it.' },
  ],
  paste: 'Paste this into any tiddler.',
  snippet: (tree) => writeTag(tree, quoteForTiddlyWiki),
};
