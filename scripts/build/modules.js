import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

const TAGS = ['damage-monitor', 'armor-picker', 'called-shot-calc', 'combat-scene'];

/** Output names and their sources. The `exports` of package.json point at these. */
const ENTRIES = [
  ['rules', 'src/rules/index.ts'],
  ['models', 'src/models.ts'],
  ...[
    'embed/text',
    'embed/elements',
    'embed/index',
    'embed/library',
    'embed/live',
    'server/command',
    'server/folding-thread',
    ...TAGS.map((tag) => `embed/${tag}`),
  ].map((name) => [name, `src/${name}.ts`]),
];

/** Builds one ES module per source file, so that each entry loads only what it uses. */
export async function buildModules(outDir) {
  await build({
    build: {
      outDir,
      emptyOutDir: false,
      lib: { entry: Object.fromEntries(ENTRIES), formats: ['es'] },
      rolldownOptions: {
        // Inlining a constant would leave a bare import of its module, which users' bundlers warn about.
        optimization: { inlineConst: false },
        external:
          /^(node:|(lit|@lit\/context|valibot|socket\.io(-client)?|libsql|uqr|pure-rand|fflate|copy-to-clipboard)(\/|$))/,
        output: {
          preserveModules: true,
          preserveModulesRoot: 'src',
          // The icons are bundled, and npm leaves a folder called node_modules out of a package.
          entryFileNames: ({ name }) => `${name.replace(/.*node_modules\/lucide\/.*\//, 'icons/')}.js`,
        },
      },
    },
  });
  cpSync('node_modules/lucide/LICENSE', join(outDir, 'icons/LICENSE'));
}
