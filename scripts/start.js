import { installDependencies } from './dependencies.js';

installDependencies();

// Imported late: on a fresh clone these packages have only just arrived.
await import('./build.js');

// Whatever follows `npm start --` is for `blunt-trauma serve`.
process.argv.splice(2, 0, 'serve');
await import('../dist/server/command.js');
