import { existsSync, readdirSync } from 'node:fs';

/** The paths directly inside a folder that end in `suffix`; none if there is no such folder. */
export function filesIn(folder, suffix) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(suffix)).map((name) => `${folder}/${name}`);
}
