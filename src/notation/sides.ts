export { PARTY_SIDE, PARTY_WORDS, wholly } from '../rules/side-names.js';
