import { minify } from 'terser';
import uglify from 'uglify-js';
import { build, minifySync } from 'vite';
import { inlineSafe } from './inline-safe.js';

/** Bundles an entry and all that it imports into the text of one classic script. */
export async function bundle(entry, plugins = []) {
  const [{ output }] = await build({
    plugins,
    // Named here so that NODE_ENV cannot select Lit's development build.
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: {
      write: false,
      lib: { entry, formats: ['iife'], name: 'unused' },
      rolldownOptions: { preserveEntrySignatures: false, output: { strict: true } },
    },
  });
  return output[0].code;
}

/** Minifies a bundle, so that it can be pasted inline. `properties` matches the property names that may be shortened. */
export async function shrink(bundled, properties) {
  const { code } = await minify(minifySync('bundle.js', bundled, { mangle: false }).code, {
    ecma: 2022,
    // Keeps "use strict" off the code that a wiki joins to ours.
    enclose: true,
    compress: { passes: 3, pure_getters: true, arrows: false, unsafe: true },
    mangle: { properties: !!properties && { regex: properties, builtins: true } },
    format: { comments: false, inline_script: false },
  });
  // Each minifier finds what the others miss, and Oxc picks the names that gzip best.
  const { code: smaller, error } = uglify.minify(code, {
    mangle: false,
    module: false,
    compress: { passes: 2, keep_fargs: false, pure_getters: true },
  });
  if (error) throw error;
  return inlineSafe(minifySync('bundle.js', smaller).code);
}
