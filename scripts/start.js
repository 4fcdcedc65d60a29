import { installDependencies } from './dependencies.js';
import { isBuilt } from './is-built.js';

const SOURCES = ['src', 'site', 'themes', 'scripts', 'package.json', 'package-lock.json'];

installDependencies();

if (!isBuilt('dist/server/command.js', SOURCES)) {
  console.log('Building, which can take a minute. The next start is quick.\n');
  // Imported late: on a fresh clone these packages have only just arrived.
  await import('./build.js');
}

// Whatever follows `npm start --` is for `blunt-trauma serve`.
process.argv.splice(2, 0, 'serve');
await import('../dist/server/command.js');
