// Sites that run no script of ours, and show the frame page from another address.
import { escapeHtml } from '../../notation/escape.js';
import { FALLBACKS, writeFragment } from '../../notation/write-outline.js';
import type { Host } from './host.js';
import { siteFiles, uploadStep } from './site-files.js';

/** Most hosts ignore the height that the frame posts, so it starts tall enough to use. */
const FRAME_HEIGHT = 720;

const address: Host['snippet'] = (outline, { frameUrl }) => frameUrl + writeFragment(outline);

const iframe: Host['snippet'] = (outline, addresses) =>
  `<iframe src="${escapeHtml(address(outline, addresses))}" title="${FALLBACKS[outline.tag]}" width="100%" height="${FRAME_HEIGHT}" frameborder="0" allow="clipboard-write; local-network-access"></iframe>`;

const frameOnly = (id: string, label: string, snippet: Host['snippet'], paste: string): Host => ({
  id,
  label,
  tested: false,
  framed: true,
  setUp: (site) => [
    uploadStep('any public https:// site that serves plain files', siteFiles(site)),
    {
      text: 'Open frame.html there, and give its address below. Your page shows the widget from that address, since this kind of site runs no script of yours.',
    },
  ],
  paste,
  snippet,
});

export const frameOnlyHosts: Host[] = [
  frameOnly('notion', 'Notion', address, 'Type /embed in a page, and paste this address as the link.'),
  frameOnly('google-sites', 'Google Sites', iframe, 'Choose Insert, Embed, Embed code, and paste this.'),
  frameOnly('obsidian', 'Obsidian', iframe, 'Paste this into a note, on a line of its own.'),
  frameOnly(
    'hosted-blog',
    'A hosted blog, or any site that allows frames',
    iframe,
    "Paste this into the editor's HTML view or embed block. WordPress.com strips frames on its cheaper plans, and Kanka takes them only from its own list of sites.",
  ),
];
