import { isBuilt } from './is-built.js';

const SOURCES = [
  'src',
  'site',
  'themes',
  'scripts',
  'custom-elements.json',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];

if (!isBuilt('dist/server/command.js', SOURCES)) {
  // Not on standard output, where `npm pack` prints its file's name.
  console.error('Building, which can take a minute. The next time is quick.\n');
  // Imported late: on a fresh clone these packages have only just arrived.
  await import('./build.js');
}
