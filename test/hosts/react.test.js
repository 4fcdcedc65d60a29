import { describe } from 'node:test';
import { playsInAnApp } from './app.js';

describe('React', () => {
  playsInAnApp('react', {
    checker: ['node_modules/typescript/bin/tsc'],
    mistakes: 'Mistakes.tsx',
  });
});
