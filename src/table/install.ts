import type { Kit } from './kit.js';
import { parseUrl } from '../ui/parse-url.js';
import { LIVE } from './english.js';
import { Controls } from './panels/controls.js';
import { useKit } from './panels/kit.js';
import { Tables } from './connection/tables.js';
import type { Shareable } from './panels/shareable.js';

/** An address as people type it: with no scheme, as a WebSocket's, or as the link to one of the server's pages. */
function readServer(typed: string): URL {
  const text = typed.trim().replace(/^ws/i, (start) => (/^wss?:/i.test(typed.trim()) ? 'http' : start));
  const isPath = /^(\.|\/|https?:)/i.test(text);
  const url = text && parseUrl(isPath ? text : `//${text}`, document.baseURI);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error('The table server needs an address such as https://table.example.org.');
  return new URL(url.pathname.replace(/\/([^/]*\.html)?$/, '') + '/', url.origin);
}

/** Lets the elements play at one server's tables. */
export function install(kit: Kit, server: string): Tables {
  if (kit.tables.live) throw new Error('This page has a table server already.');
  useKit(kit);
  kit.words.addWordings(LIVE);
  const tables = new Tables(readServer(server));
  kit.tables.live = {
    controlsFor: (host, shareable) => new Controls(tables, host, shareable as () => Shareable),
    owns: (log) => tables.owns(log),
  };
  kit.tables.changes.notify();
  return tables;
}
