import { bundle } from './bundle.js';
import { inlineSafe } from './inline-safe.js';
import { notices } from './notices.js';
import { unlessTooOld } from './too-old.js';

/**
 * A classic script has all its code already. Left as it is, one `import()` makes the bundler wrap every module behind
 * it in a function that runs it later.
 */
const importAtOnce = {
  name: 'import-at-once',
  enforce: 'pre',
  transform: {
    filter: { id: /\.ts$/, code: /\bimport\('/ },
    handler(code) {
      const imports = [];
      const rewritten = code.replace(/\bimport\(('[^']+')\)/g, (_, path) => {
        const name = `imported${imports.length}`;
        imports.push(`import * as ${name} from ${path};`);
        return `Promise.resolve(${name})`;
      });
      return [rewritten, ...imports].join('\n');
    },
  },
};

/** Bundles an entry and all that it imports into the text of one classic script, which can be pasted inline. */
export async function classicScript(entry, define) {
  const chunks = await bundle(
    { entry, formats: ['iife'], name: 'unused' },
    { preserveEntrySignatures: false, output: { strict: true } },
    { define, plugins: [importAtOnce] },
  );
  return inlineSafe(notices(chunks) + unlessTooOld(chunks[0].code));
}
