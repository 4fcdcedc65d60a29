// Folding runs the rules on whatever players have sent. It has a thread of its own, so that no table waits for it.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { FoldRequest, FoldResult } from './checkpoints.js';

/** The thread takes an eighth of a small server's memory, and one table needs it only a few times an evening. */
export const IDLE_MS = 30_000;

let thread: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** The next request starts another. */
function endThread(): void {
  void thread?.terminate();
  thread = undefined;
}

async function ask(request: FoldRequest): Promise<FoldResult> {
  clearTimeout(idle);
  thread ??= new Worker(new URL(import.meta.resolve('./folding-thread.js'))).on('error', endThread);
  thread.postMessage(request);
  const [result] = (await once(thread, 'message')) as [FoldResult];
  idle = setTimeout(endThread, IDLE_MS);
  return result;
}

/** Folds one table at a time. */
export function fold(request: FoldRequest): Promise<FoldResult> {
  const result = queue.then(() => ask(request));
  queue = result.catch(() => undefined);
  return result;
}
