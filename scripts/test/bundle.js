import { resolve } from 'node:path';
import { build } from 'esbuild';

/** Bundles each test file on its own, after the modules of `first` and the set-up. `options` are esbuild's. */
export function bundleTests(files, first, options) {
  return build({
    entryPoints: files,
    inject: [...first, 'test/set-up.ts'],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    tsconfig: 'tsconfig.json',
    // Tests import modules for their effects, of which package.json says that most have none.
    ignoreAnnotations: true,
    sourcesContent: false,
    logLevel: 'error',
    ...options,
  });
}

/** A web test runner plugin that serves each of these files or globs as one bundle. One build reads the source once for all. */
export function bundlePlugin(files) {
  let built;
  return {
    name: 'bundle',
    async serverStart() {
      const { outputFiles } = await bundleTests(files, [], {
        // Nothing is written: the folders are what the source maps' paths start from.
        write: false,
        outbase: '.',
        outdir: '.',
        sourcemap: true,
        external: ['/__web-dev-server__web-socket.js'],
      });
      built = new Map(outputFiles.map((file) => [file.path, file]));
    },
    serve({ path }) {
      const file = built.get(resolve(`.${path.replace(/\.ts$/, '.js')}`));
      return file && { body: file.text, type: path.endsWith('.map') ? 'json' : 'js' };
    },
  };
}
