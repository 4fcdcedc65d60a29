// Keeps one connection from taking the server's time or memory.
import type { Socket } from 'socket.io';
import { TABLE_LIMITS } from '../table/model/terms.js';
import { Allowance } from './allowance.js';
import { setTimeout as sleep } from 'node:timers/promises';

export type Transport = Socket['conn'];

/** What may wait for a device that is slow to read. One that is dropped for more comes back and catches up. */
const UNREAD_BYTES = 4 * TABLE_LIMITS.messageBytes;

const PAGE_BYTES = 64_000;

/** Drops a connection that sends too fast, or reads too slowly. */
export function limitTraffic(connection: Transport, onFlood: () => void): void {
  const messages = new Allowance(TABLE_LIMITS.burst, TABLE_LIMITS.messagesPerSecond);
  connection.on('packet', () => {
    messages.spend(1);
    if (!messages.waitMs) return;
    onFlood();
    connection.close(true);
  });

  let unread = 0;
  connection.on('drain', () => (unread = 0));
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    unread += data?.length ?? 0;
    if (unread > UNREAD_BYTES) connection.close(true);
  });
}

/** Stored records, in messages of a modest size. Each is parsed only when it is asked for. */
export function* pagesOf(texts: readonly string[]): Generator<unknown[]> {
  for (let at = 0; at < texts.length;) {
    const page: unknown[] = [];
    for (let size = 0; size < PAGE_BYTES && at < texts.length; size += texts[at++]!.length)
      page.push(JSON.parse(texts[at]!));
    yield page;
  }
}

/**
 * Sends a page at a time, each once the last has been taken. A socket's buffer would hold many, with the heartbeat
 * behind them. If the connection closes first, it never ends.
 */
export async function sendInPages(
  texts: readonly string[],
  send: (page: unknown[], taken: () => void) => void,
) {
  // Each answer counts among the device's messages.
  const answers = new Allowance(TABLE_LIMITS.burst / 2, TABLE_LIMITS.messagesPerSecond / 2);
  let taken: Promise<void> | undefined;
  for (const page of pagesOf(texts)) {
    await taken;
    answers.spend(1);
    if (answers.waitMs) await sleep(answers.waitMs);
    taken = new Promise((resolve) => send(page, resolve));
  }
}
