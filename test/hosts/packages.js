import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { aptInstall } from '../../scripts/apt.js';

/** Debian asks this program before it starts a service. Containers come with one that refuses. */
const POLICY = '/usr/sbin/policy-rc.d';

/**
 * Installs missing Debian packages, without letting apt start the Apache and MariaDB that they bring.
 * @param {string[]} packages
 */
export function installPackages(packages) {
  if (existsSync(POLICY)) return aptInstall(packages);
  if (spawnSync('dpkg', ['--status', ...packages]).status === 0) return;
  if (process.getuid?.() !== 0) {
    throw new Error(
      'Some Debian packages are missing, and installing them may start system services. If you accept that, run:\n' +
        `  sudo apt-get install --no-install-recommends ${packages.join(' ')}`,
    );
  }
  writeFileSync(POLICY, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
  try {
    aptInstall(packages);
  } finally {
    rmSync(POLICY);
  }
}
