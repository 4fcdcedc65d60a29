// Keys travel in a link's fragment, which a browser sends to no server.
import { isLoopback } from '../model/terms.js';
import { parseUrl } from '../../ui/parse-url.js';

/** Whether a link would work on no other device. */
export const isOwnMachineOnly = (link: string) => isLoopback(new URL(link).hostname);

/**
 * The addresses that a link could name, the likeliest first. `networks` are those that the server says it has. They are
 * of no use to a page that reaches it by a name, as through a proxy.
 */
export function addressesFor(server: URL, networks: readonly string[]): string[] {
  if (isLoopback(server.hostname) && networks.length) return [...networks];
  return networks.includes(server.href) ? [...new Set([server.href, ...networks])] : [server.href];
}

/** An address as people type it: with no scheme, as a WebSocket's, or as the link to one of the server's pages. */
export function readServer(typed: string, base: string): URL | undefined {
  const text = typed.trim().replace(/^ws(?=s?:)/i, 'http');
  const isPath = /^(\.|\/|https?:)/i.test(text);
  const url = text && parseUrl(isPath ? text : `//${text}`, base);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  return new URL(url.pathname.replace(/\/([^/]*\.html)?$/, '') + '/', url.origin);
}

/** A name or a whole address. One with no scheme is reached over HTTPS. */
export const readPublicAddress = (typed: string) =>
  /^(https?:\/\/)?[^\s./:]+(\.[^\s./:]+)+(:\d+)?(\/\S*)?$/i.test(typed.trim())
    ? readServer(typed, 'https://localhost')?.href
    : undefined;

export function linkTo(address: string, table: string, key?: string): string {
  const fragment = new URLSearchParams({ table, ...(key && { key }) });
  return new URL(`table.html#${fragment.toString()}`, address).href;
}

/** One value of a pasted link, or the text itself if it is no link. */
export function pastedKey(pasted: string, name: 'table' | 'key' | 'server-key'): string {
  const [, value] = new RegExp(`[#&]${name}=([^&\\s>]+)`).exec(pasted) ?? [];
  if (value === undefined) return pasted.trim();
  return new URLSearchParams(`key=${value}`).get('key')!;
}

export const isWholeKey = (key: string) => /^[\da-f]{32}$/.test(key);

/** A key in a link that a chat or a sentence has added punctuation to. */
export const tidyKey = (text: string) => /[\da-f]{32}/i.exec(text)?.[0].toLowerCase() ?? text.trim();

const PRIVATE_HOST = /^(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168)\.\d+\.\d+$|\.local$/;

const isAtHome = (hostname: string) => isLoopback(hostname) || PRIVATE_HOST.test(hostname);

/** Whether this is a public page and the server is on a home network, which Chrome connects only if the user allows it. */
export const needsPermission = ({ hostname }: URL) =>
  !!location.hostname && !isAtHome(location.hostname) && isAtHome(hostname);
