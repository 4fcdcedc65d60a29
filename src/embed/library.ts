export { setLibrary, type LibraryJson } from '../library/library.js';
