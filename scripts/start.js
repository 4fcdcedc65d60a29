import { installDependencies } from './dependencies.js';

installDependencies();

// Imported late: on a fresh clone these packages have only just arrived.
await import('./build.js');
const { preview } = await import('vite');

const server = await preview({
  configFile: false,
  appType: 'mpa',
  build: { outDir: 'dist/site' },
  preview: { host: '127.0.0.1', port: Number(process.env.PORT ?? 4173) },
});
console.log(`The demo is at ${server.resolvedUrls.local[0]} (Ctrl+C stops it)`);
