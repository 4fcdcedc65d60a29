// Writes custom-elements.json from the JSDoc, and the manual's tables from that.
import { readFileSync, writeFileSync } from 'node:fs';
import { filesIn } from './files-in.js';
import { manifestText } from './manifest/manifest-text.js';
import { referenceBlocks, withReference } from './manifest/reference.js';

const manifest = manifestText();
writeFileSync('custom-elements.json', manifest);

const blocks = referenceBlocks(JSON.parse(manifest));
for (const path of filesIn('docs', '.md')) {
  const text = readFileSync(path, 'utf8');
  const fresh = await withReference(path, text, blocks);
  if (fresh !== text) writeFileSync(path, fresh);
}
