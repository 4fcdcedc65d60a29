import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Makes the built table page one file, so that a phone which has kept it has all of it, and of one version. */
export function finishTablePage(site) {
  const take = (name) => {
    const text = readFileSync(join(site, name), 'utf8');
    rmSync(join(site, name));
    return text;
  };
  const page = take('table.html')
    .replace('<link rel="stylesheet" href="table.css" />', () => `<style>${take('table.css')}</style>`)
    .replace(/<script src="table\.js"(.*?)>/, (_, attributes) => `<script${attributes}>${take('table.js')}`);
  writeFileSync(join(site, 'table.html'), page);
  cpSync('site/table-worker.js', join(site, 'table-worker.js'));
}
