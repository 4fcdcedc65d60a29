// Starting, opening, moving and deleting tables. The key is the request's bearer token, and no cookie counts, so pages of any
// origin may ask.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { TABLE_LIMITS } from '../table/model/terms.js';
import { newTable, nextPlayNumber, roleOf } from './access.js';
import { fits, hashOf, randomKey } from './keys.js';
import { refusalFor, Refused } from './refused.js';
import type { Store } from './store.js';
import type { TableServer } from './tables.js';

interface Parts {
  store: Store;
  tables: TableServer;
  serverKey: string;
}

const HEADERS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'Authorization, Move-To',
  'Access-Control-Allow-Methods': 'GET, POST, DELETE',
  'Cache-Control': 'no-store',
  'Content-Type': 'application/json',
};

const STATUS: Partial<Record<Refused['reason'], number>> = {
  'wrong-key': 403,
  'no-table': 404,
  moved: 410,
  'too-many-tables': 409,
  'no-database': 503,
  'cannot-store': 507,
};

function answer(
  { store, tables, serverKey }: Parts,
  method: string,
  path: string,
  key: string,
  movedTo: string,
) {
  if (path === '/tables') {
    if (!fits(key, hashOf(serverKey))) throw new Refused('wrong-key');
    if (method === 'GET') return { tables: store.count, open: tables.count };
    if (method !== 'POST') throw new Refused('unreadable');
    if (store.count >= TABLE_LIMITS.tables) throw new Refused('too-many-tables');
    const owner = randomKey();
    const table = newTable(owner);
    store.putTable(table);
    return { ...tables.grant(table, owner), owner };
  }

  const [, id = '', part] = /^\/tables\/([^/]+)(\/play-key|\/move)?$/.exec(path) ?? [];
  const table = tables.find(id);
  if (method === 'GET' && !part) return tables.grant(table, key);
  if (roleOf(key, table) !== 'owner') throw new Refused('wrong-key');
  if (method === 'POST' && part === '/move') {
    // The owner's browser has made up the new id and key and stored them, so that a lost answer locks nobody out.
    const [, next, owner] = /^([\da-f]{32}) ([\da-f]{32})$/.exec(movedTo) ?? [];
    if (!next || !owner || store.table(next) || store.hasMoved(next)) throw new Refused('unreadable');
    const moved = { ...newTable(owner), id: next, seal: table.seal };
    tables.move(id, moved);
    return tables.grant(moved, owner);
  }
  if (method === 'POST' && part)
    return tables.grant(tables.setPlayLink(table, key, nextPlayNumber(table)), key);
  if (method !== 'DELETE' || part) throw new Refused('unreadable');
  tables.delete(id);
  return tables.grant(table, key);
}

export function serveApi(
  parts: Parts | undefined,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const { method = 'GET', headers } = request;
  const send = (status: number, body: object) =>
    response.writeHead(status, HEADERS).end(JSON.stringify(body));
  try {
    if (method === 'OPTIONS') return void send(200, {});
    if (!parts) throw new Refused('no-database');
    // A header holds only ASCII, and the server's key may be any text.
    const key = decodeURIComponent(headers.authorization?.replace(/^Bearer /i, '') ?? '');
    send(200, answer(parts, method, path, key, String(headers['move-to'])));
  } catch (error) {
    const reason = error instanceof URIError ? 'wrong-key' : refusalFor(error);
    send(STATUS[reason] ?? 400, { refusal: reason });
  }
}
