import { describe, it } from 'node:test';
import { playPilotSheet } from '../docs/pilot-sheet.js';
import { playsInAnApp } from './app.js';

describe('React', () => {
  const open = playsInAnApp('react', {
    checker: ['node_modules/typescript/bin/tsc'],
    mistakes: 'Mistakes.tsx',
    files: [{ name: 'PilotSheet.tsx', path: 'stories/recipes/PilotSheet.tsx' }],
  });

  it('runs the manual’s character sheet', () => open('/?recipe', playPilotSheet));
});
