// The licences of the libraries that are bundled into a file ask that it names them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const packageIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const folderOf = (moduleId) => /^\0?(.*\/node_modules\/(@[^/]+\/)?[^/]+)\//.exec(moduleId)?.[1];

function noticeOf(folder) {
  const { name, license } = packageIn(folder);
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!license || !file) throw new Error(`${name} is bundled, and states no licence.`);
  const text = readFileSync(join(folder, file), 'utf8');
  return `${name} (${license})\n\n${text.replaceAll('\r', '').trim()}`;
}

/** A comment with this package's name and version, and the licence of each library that has code in some chunks. */
export function notices(chunks) {
  const { name, version, license } = packageIn('.');
  const used = chunks.flatMap(({ modules }) =>
    Object.keys(modules).filter((id) => modules[id].renderedLength),
  );
  const libraries = [...new Set(used.flatMap((id) => folderOf(id) ?? []))].sort().map(noticeOf);
  return `/*! ${[`${name} ${version} (${license})`, ...libraries].join('\n\n---\nIncludes ')} */\n`;
}
