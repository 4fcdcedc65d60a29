import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { classicScript } from './build/classic-script.js';
import { buildModules } from './build/modules.js';
import { buildSite } from './build/site.js';
import { finishTablePage } from './build/table-page.js';
import { copyFolder } from './copy-folder.js';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const banner = `/*! ${name} ${version} (MIT). Includes Lit (BSD-3-Clause, (c) Google LLC), Lucide (ISC, (c) Lucide Icons and Contributors; in part MIT, (c) Cole Bemis), Valibot (MIT, (c) Fabian Hiller) and copy-to-clipboard (MIT, (c) sudodoki). */`;
const liveBanner = `/*! ${name} ${version} (MIT). Includes, all MIT: Socket.IO and Engine.IO ((c) Guillermo Rauch and contributors), component-emitter ((c) Component contributors), uqr ((c) Project Nayuki, Anthony Fu) and Valibot ((c) Fabian Hiller). */`;

function buildTypes(outDir) {
  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json', '--outDir', outDir];
  if (spawnSync(process.execPath, tsc, { stdio: 'inherit' }).status !== 0) {
    throw new Error('The type declarations could not be built.');
  }
}

// Built aside, so that dist/ stays usable during a build and after one that fails.
const staging = mkdtempSync(join(tmpdir(), 'blunt-trauma-build-'));
try {
  writeFileSync(join(staging, 'blunt-trauma.js'), `${banner}\n${await classicScript('src/embed/script.ts')}`);
  const live = await classicScript('src/embed/live-script.ts');
  writeFileSync(join(staging, 'blunt-trauma-live.js'), `${liveBanner}\n${live}`);
  writeFileSync(join(staging, 'blunt-trauma-loader.js'), await classicScript('src/embed/loader.ts'));
  await buildModules(staging);
  await buildSite(staging);
  finishTablePage(join(staging, 'site'));
  chmodSync(join(staging, 'server/command.js'), 0o755);
  buildTypes(join(staging, 'types'));
  rmSync('dist', { recursive: true, force: true });
  mkdirSync('dist', { recursive: true });
  copyFolder(staging, 'dist');
} finally {
  rmSync(staging, { recursive: true, force: true });
}
