import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { classicScript } from './build/classic-script.js';
import { buildModules } from './build/modules.js';
import { buildSite } from './build/site.js';
import { finishTablePage } from './build/table-page.js';
import { copyFolder } from './copy-folder.js';
import { buildLoader } from './build/loader.js';
import { buildEditorData } from './build/editor-data.js';

function buildTypes(outDir) {
  const tsc = ['node_modules/@typescript/native/bin/tsc', '-p', 'tsconfig.build.json', '--outDir', outDir];
  if (spawnSync(process.execPath, tsc, { stdio: 'inherit' }).status !== 0) {
    throw new Error('The type declarations could not be built.');
  }
}

// Built aside, so that dist/ stays usable during a build and after one that fails.
const staging = mkdtempSync(join(tmpdir(), 'blunt-trauma-build-'));
try {
  writeFileSync(join(staging, 'blunt-trauma.js'), await classicScript('src/embed/script.ts'));
  writeFileSync(join(staging, 'blunt-trauma-live.js'), await classicScript('src/embed/live-script.ts'));
  await buildLoader(staging);
  await buildModules(staging);
  await buildSite(staging);
  finishTablePage(join(staging, 'site'));
  chmodSync(join(staging, 'server/command.js'), 0o755);
  buildTypes(join(staging, 'types'));
  buildEditorData(staging);
  rmSync('dist', { recursive: true, force: true });
  mkdirSync('dist', { recursive: true });
  copyFolder(staging, 'dist');
} finally {
  rmSync(staging, { recursive: true, force: true });
}
