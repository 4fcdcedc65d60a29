import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { readRecord, type Checkpoint } from '../log/records.js';

/** 128 random bits, in characters that no wiki takes for markup. */
export const randomKey = () => randomBytes(16).toString('hex');

/** Keys are long and random, so a fast hash is as good as a slow one. */
export const hashOf = (key: string) => createHash('sha256').update(key).digest('hex');

/** No key fits a hash that is damaged. */
export function fits(key: string, hash: string): boolean {
  const [shown, stored] = [Buffer.from(hashOf(key)), Buffer.from(hash)];
  return shown.length === stored.length && timingSafeEqual(shown, stored);
}

export const sign = (secret: string, text: string) =>
  createHmac('sha256', secret).update(text).digest('hex').slice(0, 32);

/**
 * The id that a checkpoint has if this table's server made it. Reading puts its fields in one order. It is sealed as
 * format 2, so that a checkpoint which was made then keeps its id.
 */
export const sealOf = (checkpoint: Checkpoint, secret: string) =>
  sign(
    secret,
    JSON.stringify(Object.assign({}, readRecord({ ...checkpoint, id: 'unsealed' }), { version: 2 })),
  );
