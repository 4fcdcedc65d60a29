import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path).mtimeMs;

/** Folders count too, since that is where a deleted file shows. */
const pathsIn = (source) =>
  statSync(source).isDirectory()
    ? [source, ...readdirSync(source).flatMap((name) => pathsIn(join(source, name)))]
    : [source];

/** Whether a file was made after the last change to any of its sources, which are files or folders. */
export const isBuilt = (output, sources) =>
  existsSync(output) && sources.flatMap(pathsIn).every((path) => changedAt(path) < changedAt(output));
