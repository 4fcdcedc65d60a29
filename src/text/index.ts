import { WORDINGS } from './english/index.js';
import { LIVE } from './english/live.js';

export { duration, percent } from './numbers.js';
export { describe, describeError } from './sentences.js';
export { setText, type Translation } from './words.js';

/** Every key that `setText` can replace, with its English. */
export const ENGLISH = { ...WORDINGS, ...LIVE };
