import { WORDINGS } from '../ui/text/english/index.js';
import { LIVE } from '../table/english.js';

export { duration, percent } from '../ui/text/numbers.js';
export { describe, describeError } from '../ui/text/sentences.js';
export { setText, type Translation } from '../ui/text/words.js';

/** Every key that `setText` can replace, with its English. */
export const ENGLISH = { ...WORDINGS, ...LIVE };
