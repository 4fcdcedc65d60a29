import { bundle } from './bundle.js';
import { inlineSafe } from './inline-safe.js';
import { notices } from './notices.js';
import { unlessTooOld } from './too-old.js';

/** Bundles an entry and all that it imports into the text of one classic script, which can be pasted inline. */
export async function classicScript(entry, define) {
  const chunks = await bundle(
    { entry, formats: ['iife'], name: 'unused' },
    { preserveEntrySignatures: false, output: { strict: true } },
    define,
  );
  return inlineSafe(notices(chunks) + unlessTooOld(chunks[0].code));
}
