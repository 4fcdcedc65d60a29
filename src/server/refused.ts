import type { COME_AGAIN, Refusal } from '../campaign/table/terms.js';

/** Hocuspocus passes an error's `reason` on to the device. It logs the `message`, so there is none. */
export class Refused extends Error {
  constructor(readonly reason: Refusal | typeof COME_AGAIN) {
    super();
  }
}
