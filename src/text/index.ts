export { duration, percent } from './numbers.js';
export { describe, describeError } from './sentences.js';
export { setText, type Translation } from './words.js';
export { ENGLISH } from './keys.js';
