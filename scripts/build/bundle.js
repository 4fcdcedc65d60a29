import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { build } from 'vite';

const literals = minifyLiterals({
  include: ['src/**', 'site/**'],
  failOnError: true,
  options: {
    // A style with expressions in it is no CSS until it runs.
    shouldMinifyCSS: ({ tag, parts }) => tag === 'css' && parts.length === 1,
    minifyOptions: {
      // A space between two words or buttons shows, so a run of them becomes one and not none.
      conservativeCollapse: true,
      // An SVG shape that is left open swallows those after it.
      keepClosingSlash: true,
      removeEmptyAttributes: false,
      decodeEntities: false,
    },
  },
});

// A panel's tag is made from the name of its class.
const keepNames = { class: true, function: false };
const minify = { mangle: { keepNames }, compress: { keepNames }, codegen: true };

/** Bundles for the browser, minified and with its libraries inside, and gives the chunks. */
export async function bundle(lib, rolldownOptions, { define, plugins = [] } = {}) {
  const [{ output }] = await build({
    // Named here so that NODE_ENV cannot select Lit's development build.
    resolve: { conditions: ['module', 'browser', 'production'] },
    define,
    plugins: [
      ...plugins,
      { ...literals, transform: { filter: { code: /\b(html|css|svg)`/ }, handler: literals.transform } },
    ],
    build: {
      write: false,
      minify: true,
      lib,
      // The notices are written once for each file, by `notices`.
      rolldownOptions: { ...rolldownOptions, output: { minify, comments: false, ...rolldownOptions.output } },
    },
  });
  return output;
}
