import type { Refusal } from '../table/model/terms.js';

export class Refused extends Error {
  constructor(readonly reason: Refusal) {
    super(reason);
  }
}

/** Tells whoever runs the server what could not be done, and why. */
export function logFailure(what: string, error: unknown): void {
  const isFull = (error as { code?: string }).code === 'SQLITE_FULL';
  console.error(
    `${what}: ${isFull ? 'the disk is full. Changes wait on their devices until it has room.' : String(error)}`,
  );
}

/** What a device is told of an error. One that is no refusal comes from the store, and is logged. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.reason;
  logFailure('A table could not be read or stored', error);
  return 'cannot-store';
}
