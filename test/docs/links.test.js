import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { it } from 'node:test';
import { PAGES } from './manual.js';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

const anchorsOf = ({ prose }) =>
  [...prose.matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

for (const { path, text, prose } of PAGES) {
  it(`${path} links to files, pictures, headings and commands that exist`, () => {
    for (const [link, file, anchor] of prose.matchAll(/\]\((?![a-z]+:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = file ? posix.join(posix.dirname(path), file) : path;
      assert.ok(existsSync(target), link);
      if (anchor) assert.ok(anchorsOf(PAGES.find((page) => page.path === target)).includes(anchor), link);
    }
    for (const [, picture] of prose.matchAll(/<img src="([^"]*)"/g))
      assert.ok(existsSync(posix.join(posix.dirname(path), picture)), picture);
    for (const [command, name] of text.matchAll(/npm run ([\w:]+)/g)) assert.ok(name in scripts, command);
  });
}

it('lists every page of docs/ in the README', () => {
  const [readme] = PAGES;
  for (const { path } of PAGES.slice(1)) assert.ok(readme.prose.includes(`](${path})`), path);
});
