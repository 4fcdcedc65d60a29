import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { filesUnder } from './files-in.js';

/** A text that changes with the name or the content of any file among these files and folders. */
export function digestOf(...sources) {
  const files = sources.flatMap((source) =>
    statSync(source).isDirectory() ? filesUnder(source, '') : source,
  );
  const hash = createHash('sha256');
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}
