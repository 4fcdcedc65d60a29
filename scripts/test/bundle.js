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

/** A web test runner plugin that serves each test file as one bundle. */
export const bundlePlugin = {
  name: 'bundle',
  async serve({ path }) {
    if (!path.endsWith('.test.ts')) return undefined;
    const file = `.${path}`;
    const { outputFiles } = await bundleTests([file], [], {
      // Nothing is written: the name is what the source map's paths start from.
      outfile: `${file}.js`,
      write: false,
      sourcemap: 'inline',
      external: ['/__web-dev-server__web-socket.js'],
    });
    return { body: outputFiles[0].text, type: 'js' };
  },
};
