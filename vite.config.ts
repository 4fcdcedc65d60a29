import { defineConfig, normalizePath } from 'vite';
import { fileURLToPath } from 'node:url';
import { minifyTemplates } from './scripts/build/minify-templates.js';

const sources = normalizePath(fileURLToPath(new URL('src/', import.meta.url)));

// What every build shares. scripts/build/ adds the entries and formats.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: { target: 'es2022', minify: false, reportCompressedSize: false },
  plugins: [
    {
      name: 'minify-templates',
      enforce: 'pre',
      transform: (code, id) =>
        id.startsWith(sources) && id.endsWith('.ts') ? { code: minifyTemplates(code), map: null } : null,
    },
  ],
});
