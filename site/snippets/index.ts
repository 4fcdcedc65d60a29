import type { Host } from './host.js';
import { dokuWiki } from './hosts/dokuwiki.js';
import { frameOnlyHosts } from './hosts/frame-only.js';
import { html } from './hosts/html.js';
import { hugo } from './hosts/hugo.js';
import { markdown } from './hosts/markdown.js';
import { mediaWiki } from './hosts/mediawiki.js';
import { mkDocs } from './hosts/mkdocs.js';
import { tiddlyWiki } from './hosts/tiddlywiki.js';
import { wordPress } from './hosts/wordpress.js';

export type { Host, Script, Step } from './host.js';
export { mediaWikiTemplate, mediaWikiTemplateCall } from './mediawiki-template.js';

/** Every host that the builder offers, in the order of its list. */
export const HOSTS: readonly Host[] = [
  html,
  mediaWiki,
  wordPress,
  dokuWiki,
  tiddlyWiki,
  hugo,
  mkDocs,
  markdown,
  ...frameOnlyHosts,
];
