import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

/** 128 random bits, in characters that no wiki takes for markup. */
export const randomKey = () => randomBytes(16).toString('hex');

/** Keys are long and random, so a fast hash is as good as a slow one. */
export const hashOf = (key: string) => createHash('sha256').update(key).digest('hex');

export const fits = (key: string, hash: string) =>
  timingSafeEqual(Buffer.from(hashOf(key)), Buffer.from(hash));

export const sign = (secret: string, text: string) =>
  createHmac('sha256', secret).update(text).digest('hex').slice(0, 32);
