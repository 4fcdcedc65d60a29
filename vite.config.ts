import { defineConfig } from 'vite';

// What every build shares. scripts/build/ adds the entries and formats.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: { target: 'es2022', minify: false, reportCompressedSize: false },
});
