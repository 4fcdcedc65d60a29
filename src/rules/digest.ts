/** Ten letters and digits, made of 52 bits. */
export const spellId = (high: number, low: number) =>
  ((high & 0xfffff) * 2 ** 32 + (low >>> 0)).toString(36).padStart(10, '0').slice(-10);

/** An id that follows from a value, so that everyone makes the same one. `crypto.subtle` needs HTTPS, and waits. */
export function digest(value: unknown): string {
  const text = JSON.stringify(value);
  let [high, low] = [1, 2];
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ text.charCodeAt(at), 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ high, 0x85ebca6b);
    low ^= low >>> 13;
  }
  return spellId(high, low);
}
