import { expect } from '@open-wc/testing';
import { attempt } from '../../src/rules/errors.js';
import { createCharacter, RulesError } from '../../src/rules/index.js';
import { readImport } from '../../src/import/read.js';
import { describe as tell, describeError } from '../../src/text/index.js';

const jeff = { ruleset: 'mekton', name: 'Jeff', body: 4 } as const;
const file = (rest: object, indent?: number) =>
  JSON.stringify({ format: 'blunt-trauma', version: 1, ...rest }, null, indent);

describe('importing', () => {
  const READABLE = {
    'a file with a byte-order mark': `\uFEFF${file({ character: jeff })}`,
    'a file with Windows line ends': file({ character: jeff }, 2).replaceAll('\n', '\r\n'),
    'a bare character': JSON.stringify(jeff),
    'lines in any letter case, with empty ones between': '\r\nNAME: Jeff\r\n\r\nBody = 4\r\n',
    'a fenced code block': '```damage-monitor\nname: Jeff\nbody: 4\n```',
  };
  for (const [what, text] of Object.entries(READABLE)) {
    it(`reads ${what}`, () => expect(readImport(text).characters).to.eql([createCharacter(jeff)]));
  }

  it('says which lines it left out', () => {
    expect(tell(readImport('name: Jeff\nluck: 7').notes)).to.equal('1 entry left out: luck: 7.');
  });

  it('gives a scene’s rule set to everyone in it', () => {
    const { characters } = readImport('element: combat-scene\nruleset: heavy-gear\n---\nname: Ada');
    expect(characters).to.eql([createCharacter({ ruleset: 'heavy-gear', name: 'Ada' })]);
  });

  const REFUSED: Record<string, [text: string, cause: RegExp]> = {
    prose: ['Dear diary', /not a sheet/],
    'other JSON': ['{"name":"left-pad","version":"1.0.0"}', /not a sheet/],
    'an empty list': ['[]', /not a sheet/],
    'a scene with nobody in it': [file({ characters: [] }), /not a sheet/],
    'a web page': ['<!doctype html><html lang="en"><p>Not found</p>', /not a sheet/],
    'a picture': ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', /not a sheet/],
    'JSON that is cut short': [file({ character: jeff }).slice(0, -5), /cut short/],
    'a newer version': [file({ version: 3, character: jeff }), /newer version/],
    'a BODY of 99': [file({ character: { ...jeff, body: 99 } }), /BODY.*1 to 20/],
    'unknown armor': ['name: Jeff\narmor: tin foil', /tin foil.*light-mesh/],
    'more than 5 MB': [file({ character: jeff }).padEnd(5_300_000), /5 MB/],
  };
  for (const [what, [text, cause]] of Object.entries(REFUSED)) {
    it(`refuses ${what}, and names the cause`, () => {
      const refusal = attempt(() => readImport(text));
      expect(refusal).to.be.instanceOf(RulesError);
      expect(describeError(refusal as RulesError)).to.match(cause);
    });
  }
});
