// Keys travel in a link's fragment, which a browser sends to no server.
import { isLoopback } from '../model/terms.js';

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
