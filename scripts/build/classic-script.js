import { minify } from 'terser';
import { build } from 'vite';
import { inlineSafe } from './inline-safe.js';
import { privateLit } from './private-lit.js';

/** Bundles an entry and all that it imports into the text of one minified classic script. */
export async function classicScript(entry, { banner } = {}) {
  const [{ output }] = await build({
    plugins: [privateLit],
    // Named here so that NODE_ENV cannot select Lit's development build.
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: {
      write: false,
      minify: 'oxc',
      lib: { entry, formats: ['iife'], name: 'unused' },
      rolldownOptions: { preserveEntrySignatures: false, output: { strict: true } },
    },
  });
  const { code } = await minify(output[0].code, {
    ecma: 2022,
    // Keeps "use strict" off the code that a wiki joins to ours.
    enclose: true,
    compress: { passes: 3 },
    format: { comments: false, inline_script: false, preamble: banner },
  });
  return inlineSafe(code);
}
