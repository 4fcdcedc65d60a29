import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.js';
import { classicScript } from './classic-script.js';
import { notices } from './notices.js';

export const MODULES = 'blunt-trauma-modules';

const LICENCES = 'licences.txt';

/** Builds the loader, and the folder of modules that it fetches. Their names are hashed, so no cache can mix two versions. */
export async function buildLoader(outDir) {
  const name = `${MODULES}/[name]-[hash].js`;
  const chunks = await bundle(
    { entry: 'src/embed/on-demand.ts', formats: ['es'] },
    { preserveEntrySignatures: 'allow-extension', output: { entryFileNames: name, chunkFileNames: name } },
  );
  mkdirSync(join(outDir, MODULES));
  for (const chunk of chunks)
    writeFileSync(join(outDir, chunk.fileName), `/*! Licences: ${LICENCES} */${chunk.code}`);
  writeFileSync(join(outDir, MODULES, LICENCES), notices(chunks));
  const FIRST_MODULE = JSON.stringify(chunks.find(({ isEntry }) => isEntry).fileName);
  writeFileSync(
    join(outDir, 'blunt-trauma-loader.js'),
    await classicScript('src/embed/loader.ts', { FIRST_MODULE }),
  );
}
