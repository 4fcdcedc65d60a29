import { describe } from 'node:test';
import { playsInAnApp } from './app.js';

describe('Svelte', () => {
  playsInAnApp('svelte', {
    checker: [
      'node_modules/svelte-check/bin/svelte-check',
      '--output',
      'machine',
      '--tsconfig',
      'tsconfig.json',
    ],
    mistakes: 'Mistakes.svelte',
  });
});
