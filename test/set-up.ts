// Runs before each `*.test.ts`, in Node and in the browsers.
import '../src/embed/features.js';
import '../src/embed/for-features.js';
import '../src/embed/old-formats.js';
