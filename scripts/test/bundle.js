import { relative, resolve } from 'node:path';
import { build } from 'esbuild';

const SET_UP = 'test/set-up.ts';

const OPTIONS = {
  bundle: true,
  format: 'esm',
  target: 'es2022',
  tsconfig: 'tsconfig.json',
  // Tests import modules for their effects, of which package.json says that most have none.
  ignoreAnnotations: true,
  sourcemap: true,
  sourcesContent: false,
  logLevel: 'error',
};

/** Bundles each test file on its own, after the modules of `first` and the set-up. `options` are esbuild's. */
export const bundleTests = (files, first, options) =>
  build({ ...OPTIONS, entryPoints: files, inject: [...first, SET_UP], ...options });

const BUNDLE = 'all-tests.js';

/** The address of a file on the test runner's server. */
const addressOf = (file) => `/${relative('.', file).replaceAll('\\', '/')}`;

/**
 * A web test runner plugin that serves these files as one bundle, which the browser compiles once. A page runs only
 * the modules that its own file imports, and in their order, which esbuild's chunks would not keep.
 */
export function bundlePlugin(files) {
  const addresses = files.map(addressOf);
  const imports = addresses.map(
    (each) => `${JSON.stringify(each)}: () => import(${JSON.stringify(`.${each}`)})`,
  );
  const contents = `import './${SET_UP}'; export default { ${imports.join()} };`;
  let built;
  return {
    name: 'bundle',
    async serverStart() {
      const { outputFiles } = await build({
        ...OPTIONS,
        stdin: { contents, resolveDir: '.' },
        // Nothing is written: the name is what the source map's paths start from.
        write: false,
        outfile: BUNDLE,
        external: ['/__web-dev-server__web-socket.js'],
      });
      built = new Map(outputFiles.map(({ path, text }) => [path, text]));
    },
    serve({ path }) {
      if (addresses.includes(path))
        return {
          body: `import tests from '/${BUNDLE}'; await tests[${JSON.stringify(path)}]();`,
          type: 'js',
        };
      const body = built.get(resolve(`.${path}`));
      return body && { body, type: path.endsWith('.map') ? 'json' : 'js' };
    },
  };
}
