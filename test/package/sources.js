// The ways to get the package. Each makes it in a folder, and gives what `npm install` takes.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run } from './run.js';

function tarball(folder) {
  const output = run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder]);
  return join(folder, output.trim().split('\n').at(-1));
}

/** A repository of the work tree as it stands, so that changes are tested before they are committed. */
function gitUrl(folder) {
  const repository = join(folder, 'repository');
  const files = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const git = (...args) => run('git', [...settings.flatMap((each) => ['-c', each]), ...args], repository);
  git('init');
  git('add', '.');
  git('commit', '--message', 'The work tree');
  return `git+${pathToFileURL(repository)}`;
}

export const SOURCES = { 'npm pack': tarball, 'a git URL': gitUrl };
