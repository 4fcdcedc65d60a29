import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { copyFolder } from '../copy-folder.js';
import { filesIn } from '../files-in.js';
import { classicScript } from './classic-script.js';
import { withTooOldMessage } from './too-old.js';
import { MODULES } from './loader.js';

/** The frame page is copied to other sites, so it needs nothing but blunt-trauma.js beside it. */
function selfContained(page, script) {
  const tag = '<script src="frame.js"></script>';
  if (script && !page.includes(tag)) throw new Error(`site/frame.html must load its script with ${tag}`);
  return page
    .replace(
      /<link rel="stylesheet" href="([\w-]+\.css)" ?\/?>/g,
      (_, name) => `<style>${readFileSync(join('site', name), 'utf8')}</style>`,
    )
    .replace(tag, () => `<script>${script}</script>`);
}

/** The builder hands these files out, and a page opened from disk cannot fetch them. */
function writeBuilderFiles(site) {
  const read = (name) => readFileSync(join(site, name), 'utf8');
  const files = {
    version: JSON.parse(readFileSync('package.json', 'utf8')).version,
    script: read('blunt-trauma.js'),
    liveScript: read('blunt-trauma-live.js'),
    loader: read('blunt-trauma-loader.js'),
    modules: Object.fromEntries(
      readdirSync(join(site, MODULES)).map((name) => [`${MODULES}/${name}`, read(`${MODULES}/${name}`)]),
    ),
    framePage: read('frame.html'),
  };
  writeFileSync(join(site, 'builder-files.js'), `const BUILDER_FILES = ${JSON.stringify(files)};`);
}

/** Builds the static pages. They load only classic scripts, so they also work from file://. */
export async function buildSite(outDir) {
  const site = join(outDir, 'site');
  mkdirSync(site);
  for (const name of ['blunt-trauma.js', 'blunt-trauma-live.js', 'blunt-trauma-loader.js'])
    cpSync(join(outDir, name), join(site, name));
  copyFolder(join(outDir, MODULES), join(site, MODULES));
  copyFolder('themes', join(site, 'themes'));
  for (const file of filesIn('site', '.css')) cpSync(file, join(site, basename(file)));

  for (const file of filesIn('site', '.html')) {
    const name = basename(file, '.html');
    const script = existsSync(`site/${name}.ts`) ? await classicScript(`site/${name}.ts`) : '';
    const source = withTooOldMessage(readFileSync(file, 'utf8'));
    if (name === 'frame') {
      const page = selfContained(source, script);
      for (const folder of [site, outDir]) writeFileSync(join(folder, 'frame.html'), page);
    } else {
      writeFileSync(join(site, `${name}.html`), source);
      if (script) writeFileSync(join(site, `${name}.js`), script);
    }
  }
  writeBuilderFiles(site);
}
