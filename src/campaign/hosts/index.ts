import { dokuWiki, dokuWikiMarkdown } from './dokuwiki.js';
import { frameOnlyHosts } from './frame-only.js';
import type { Host } from './host.js';
import { html } from './html.js';
import { docusaurus, eleventy, hugo, jekyll, mkDocs, otherMarkdown, sphinx, vitePress } from './markdown.js';
import { mediaWiki } from './mediawiki.js';
import { tiddlyWiki } from './tiddlywiki.js';
import { wordPress } from './wordpress.js';

/** Every host that Publish offers, in the order of its list. */
export const HOSTS: readonly Host[] = [
  html,
  mediaWiki,
  wordPress,
  dokuWiki,
  dokuWikiMarkdown,
  tiddlyWiki,
  jekyll,
  hugo,
  mkDocs,
  sphinx,
  docusaurus,
  vitePress,
  eleventy,
  otherMarkdown,
  ...frameOnlyHosts,
];

/** The host with this id, or plain HTML if there is none. */
export const hostById = (id: string) => HOSTS.find((host) => host.id === id) ?? html;
