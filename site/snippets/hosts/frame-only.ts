import { frameAddress, iframeSnippet } from '../frame.js';
import type { Host } from '../host.js';
import type { Outline } from '../../../src/notation/outline.js';

function frameOnly(
  id: string,
  label: string,
  write: (tree: Outline, frameUrl: string) => string,
  paste: string,
): Host {
  return {
    id,
    label,
    tested: false,
    needs: 'frameUrl',
    setUp: () => [
      {
        text: 'This kind of site runs no script of yours, so it shows the widget from another address. Put frame.html and blunt-trauma.js side by side on any public https:// site that serves plain files.',
      },
      { text: 'Open frame.html there, and give its address to the builder.' },
    ],
    paste,
    snippet: (tree, { frameUrl }) => write(tree, frameUrl),
  };
}

export const frameOnlyHosts: Host[] = [
  frameOnly('notion', 'Notion', frameAddress, 'Type /embed in a page, and paste this address as the link.'),
  frameOnly(
    'google-sites',
    'Google Sites',
    iframeSnippet,
    'Choose Insert, Embed, Embed code, and paste this.',
  ),
  frameOnly('obsidian', 'Obsidian', iframeSnippet, 'Paste this into a note, on a line of its own.'),
  frameOnly(
    'hosted-blog',
    'A hosted blog, or any site that allows frames',
    iframeSnippet,
    "Paste this into the editor's HTML view or embed block.",
  ),
];
