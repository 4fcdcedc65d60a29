import { expect } from '@open-wc/testing';
import { createCharacter } from '../../src/rules/index.js';
import { readImport } from '../../src/files/import/read.js';
import { toJson } from '../../src/notation/share.js';

describe('an exported sheet that came through a chat program', () => {
  it('is read inside a code fence', () => {
    const character = createCharacter({ ruleset: 'mekton', name: 'Kei', body: 7 });
    const fenced = ['```json', toJson(character, { indent: 2 }), '```'].join('\n');
    expect(readImport(fenced).characters).to.deep.equal([character]);
  });
});
