import { REFUSALS, type Grant, type Refusal } from '../model/terms.js';

export type Failure = Refusal | 'unreachable' | 'no-room';

const TIMEOUT_MS = 10_000;

async function ask(
  server: URL,
  method: string,
  path: string,
  key: string,
  headers = {},
): Promise<Grant | Failure> {
  try {
    const response = await fetch(new URL(path, server), {
      method,
      headers: { Authorization: `Bearer ${encodeURIComponent(key)}`, ...headers },
      credentials: 'omit',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = (await response.json()) as Grant & { refusal?: string };
    return response.ok ? answer : (REFUSALS.find((refusal) => refusal === answer.refusal) ?? 'unreachable');
  } catch {
    return 'unreachable';
  }
}

const pathOf = (id: string) => `tables/${encodeURIComponent(id)}`;

export const createTable = (server: URL, serverKey: string) => ask(server, 'POST', 'tables', serverKey);

export const showKey = (server: URL, id: string, key: string) => ask(server, 'GET', pathOf(id), key);

export const replacePlayKey = (server: URL, id: string, ownerKey: string) =>
  ask(server, 'POST', `${pathOf(id)}/play-key`, ownerKey);

export const deleteTable = (server: URL, id: string, ownerKey: string) =>
  ask(server, 'DELETE', pathOf(id), ownerKey);

export const moveTable = (server: URL, id: string, ownerKey: string, to: { id: string; key: string }) =>
  ask(server, 'POST', `${pathOf(id)}/move`, ownerKey, { 'Move-To': `${to.id} ${to.key}` });
