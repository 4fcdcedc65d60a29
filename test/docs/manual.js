import { readFileSync } from 'node:fs';
import { filesIn } from '../../scripts/files-in.js';

const FENCE = /^( *)(`{3,})(\w*)[^\n]*\n(.*?)^\1\2$/gms;

function read(path) {
  const text = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  const blocks = [...text.matchAll(FENCE)].map(({ 3: language, 4: code, index }) => ({
    language,
    code,
    place: `${path}:${text.slice(0, index).split('\n').length}`,
  }));
  return { path, text, blocks, prose: text.replace(FENCE, '') };
}

/** Each page of the manual, with its code blocks and its text without them. */
export const PAGES = ['README.md', 'CHANGELOG.md', ...filesIn('docs', '.md')].map(read);
