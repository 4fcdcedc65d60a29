import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { filesIn } from '../files-in.js';
import { bundle, shrink } from './classic-script.js';
import { privateNames } from './private-names.js';
import { folderOrder, proseFirst } from './gzip-order.js';
import { STAND_INS } from './stand-ins/index.js';

const ENTRY = 'src/embed/script.ts';

const leanLibraries = {
  name: 'lean-libraries',
  enforce: 'pre',
  resolveId: (id) => STAND_INS[id] && resolve(STAND_INS[id]),
};

/** The text of dist/blunt-trauma.js, squeezed to fit its size limit. */
export async function mainScript() {
  const standIns = filesIn('scripts/build/stand-ins', '.js').map((file) => readFileSync(file, 'utf8'));
  const names = new RegExp(`^(${privateNames(ENTRY, standIns).join('|')})$`);
  return shrink(proseFirst(await bundle(ENTRY, [leanLibraries, folderOrder])), names);
}
