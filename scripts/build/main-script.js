import { resolve } from 'node:path';
import { bundle, shrink } from './classic-script.js';
import { privateNames } from './squeeze/private-names.js';
import { proseFirst } from './squeeze/prose-first.js';
import { STAND_INS } from './squeeze/stand-ins.js';

const ENTRY = 'src/embed/script.ts';

const leanLibraries = {
  name: 'lean-libraries',
  enforce: 'pre',
  resolveId: (id) => STAND_INS[id] && resolve(STAND_INS[id]),
};

/** The text of dist/blunt-trauma.js, squeezed to fit its size limit. */
export async function mainScript() {
  const names = new RegExp(`^(${privateNames(ENTRY).join('|')})$`);
  return shrink(proseFirst(await bundle(ENTRY, [leanLibraries])), names);
}
