// Which addresses are the same page.
import type { Key } from '../../log/records.js';
import type { Where } from '../schemas.js';
import { digest } from '../../rules/digest.js';
import { withoutKeys } from './keyed-links.js';

export interface Page {
  key: Key<'page'>;
  /** The key of the page that the browser's address stands for, which all tiddlers of a wiki share. */
  address: Key<'page'>;
  where: Where;
  /** A frame's attributes are in its address, so a change in them is another frame, and no author's edit. */
  editable: boolean;
}

const TRACKING =
  /^(utm_\w+|(fb|g|d|ms|tw|tt|y)cl(i|ki)d|[gw]braid|mc_[ce]id|igshid|_ga|_gl|_hs\w+|mkt_tok|ref_src)$/i;

export function pageAt(href: string, title: string): Page {
  const { pathname, searchParams, hash } = new URL(href);
  const path = pathname.replace(/\/(index\.(html|php))?$/, '');
  const parameters = new URLSearchParams([...searchParams].filter(([name]) => !TRACKING.test(name)));
  parameters.sort();
  const query = parameters.size ? `?${parameters.toString()}` : '';
  const route = /^#[/!]/.test(hash) ? hash.replace(/\/$/, '').replace(/^#!?$/, '') : '';
  const isFrame = !route && hash.includes('=');
  // The address is kept so that the sheet can be opened again.
  const fragment = withoutKeys(isFrame ? hash : route);
  const key = `page:${digest(path + query + route)}` as const;
  return {
    key,
    address: key,
    where: { title: title.slice(0, 100), url: pathname + query + fragment },
    editable: !isFrame,
  };
}

/** A TiddlyWiki has one address, but each of its tiddlers is a page, which its title in the fragment opens. */
export const tiddlerOf = (wiki: Page, title: string): Page => ({
  key: `page:${digest([wiki.key, title])}`,
  address: wiki.key,
  where: { title: title.slice(0, 100), url: `${wiki.where.url.split('#')[0]!}#${encodeURIComponent(title)}` },
  editable: true,
});
