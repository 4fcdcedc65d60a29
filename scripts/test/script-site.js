import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '../../test/pages/browser.js';
import { copyFolder } from '../copy-folder.js';
import { pageFaults } from './page-faults.js';
import { serveFolder } from './serve-folder.js';

export const SCRIPT_TAG = '<script src="blunt-trauma.js"></script>';

/** A throwaway site that holds the built script and the themes. The caller closes it. */
export async function serveScript() {
  const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-site-'));
  for (const name of ['blunt-trauma.js', 'blunt-trauma-loader.js'])
    cpSync(`dist/${name}`, join(folder, name));
  copyFolder('dist/blunt-trauma-modules', join(folder, 'blunt-trauma-modules'));
  copyFolder('themes', join(folder, 'themes'));
  const server = await serveFolder(folder);
  let pages = 0;
  return {
    /** Makes a page of some markup, and gives its address. */
    publish(markup) {
      const name = `page-${++pages}.html`;
      const head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Page</title>';
      writeFileSync(join(folder, name), head + markup);
      return server.url + name;
    },

    async close() {
      await server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Such a site, and Chromium as a reader has it. The caller closes it. */
export async function scriptSite() {
  const [site, browser] = await Promise.all([serveScript(), launch()]);
  return {
    browser,

    /** Opens markup as a page with empty storage. `options` are those of Playwright's `newPage`. */
    async open(markup, options) {
      const page = await browser.newPage(options);
      const faults = pageFaults(page);
      await page.goto(site.publish(markup));
      return { page, faults };
    },

    async close() {
      await browser.close();
      await site.close();
    },
  };
}
