import type { Host } from '../host.js';
import { tagSnippet } from '../tag.js';

/** TiddlyWiki decodes no entities in attributes, so a value with both kinds of quote goes through a filter. */
function quote(value: string): string {
  if (!value.includes('"')) return `"${value}"`;
  if (!value.includes("'")) return `'${value}'`;
  return `{{{ [[${encodeURIComponent(value)}]decodeuricomponent[]] }}}`;
}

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
  snippet: (tree) => tagSnippet(tree, quote),
};
