import { escapeHtml } from '../../notation/escape.js';
import type { SetUpOptions } from './host.js';
import { libraryAttribute } from './site-files.js';

/**
 * A page that is one file has no frame page beside it, so it is its own: opened by a copied link, it shows what
 * the link describes in place of its content. `beforeLink` is code that runs first in that case.
 */
const showLinks = (beforeLink: string) => `{
  const isLink = () => location.hash.startsWith('#element=');
  const openedByLink = isLink();
  addEventListener('hashchange', () => (openedByLink || isLink()) && location.reload());
  if (openedByLink) {
    ${beforeLink}
    addEventListener('DOMContentLoaded', () => {
      const element = BluntTrauma.build([...new URLSearchParams(location.hash.slice(1))]);
      document.title = element.getAttribute('name') ?? document.title;
      document.body.replaceChildren(element);
    });
  }
}`;

/** Everything that a site would serve as files, as tags for the head of a single page. */
export function inlineScripts(site: SetUpOptions, beforeLink = ''): string {
  const { built, server } = site;
  return [
    `<script data-frame-url="#"${libraryAttribute(site)}>${built.script}</script>`,
    ...(server ? [`<script data-server="${escapeHtml(server)}">${built.liveScript}</script>`] : []),
    `<script>${showLinks(beforeLink)}</script>`,
  ].join('\n');
}
