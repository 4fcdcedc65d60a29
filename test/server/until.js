import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until something is true, or no longer throws, and gives it. */
export async function until(check, patience = 30_000) {
  for (const end = Date.now() + patience; ; await sleep(20)) {
    try {
      const result = await check();
      if (result !== false) return result;
      if (Date.now() > end) throw new Error(`This never came true: ${check}`);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}
