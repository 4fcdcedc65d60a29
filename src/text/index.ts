export { duration, percent } from './numbers.js';
export { describe, describeError } from './sentences.js';
export { setText, type Translation } from './words.js';
export { WORDINGS as ENGLISH } from './english/index.js';
