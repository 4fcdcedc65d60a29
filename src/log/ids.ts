import { spellId } from '../rules/digest.js';

/** An id that nobody else will make. It is no secret. */
export function randomId(): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return spellId(high, low);
}
