import { WORDINGS } from './english.js';
import { LABELS } from './labels.js';

export { duration, percent } from './numbers.js';
export { describe, describeError } from './sentences.js';
export { setText, type Translation } from './words.js';

/** Every key that `setText` can replace, with its English. */
export const ENGLISH: Record<string, string> = {
  ...Object.fromEntries(LABELS.map((key) => [key, key.replace(/-/g, ' ')])),
  ...WORDINGS,
};
