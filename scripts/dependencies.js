import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Installs the npm packages unless each direct dependency is there at its locked version. */
export function installDependencies() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  const isCurrent = (name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
  };
  if (Object.keys({ ...dependencies, ...devDependencies }).every(isCurrent)) return;

  console.log('Installing the packages that this project needs.');
  // Without scripts, or `prepare` would build once more than is needed.
  const verb = existsSync('node_modules') ? 'install' : 'ci';
  const command = `npm ${verb} --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error`;
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) {
    throw new Error(`Could not install the dependencies: "${command}" failed.`);
  }
}
