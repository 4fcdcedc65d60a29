import { existsSync, readdirSync } from 'node:fs';

/** The paths directly inside a folder that end in `suffix`; none if there is no such folder. */
export function filesIn(folder, suffix) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(suffix)).map((name) => `${folder}/${name}`);
}

/** The paths at any depth inside a folder that end in `suffix`. */
export function filesUnder(folder, suffix) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return filesUnder(path, suffix);
    return path.endsWith(suffix) ? [path] : [];
  });
}
