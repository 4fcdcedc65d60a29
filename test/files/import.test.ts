import { expect } from '@open-wc/testing';
import { attempt } from '../../src/rules/errors.js';
import { createCharacter, RulesError } from '../../src/rules/index.js';
import { readImport } from '../../src/files/import/read.js';
import { toJson } from '../../src/notation/share.js';
import { describe as tell, describeError } from '../../src/embed/text.js';

const jeff = { ruleset: 'mekton', name: 'Jeff', body: 4 } as const;
const file = (rest: object, indent?: number) =>
  JSON.stringify({ format: 'blunt-trauma', version: 1, ...rest }, null, indent);

describe('importing', () => {
  const READABLE = {
    'a file with a byte-order mark': `\uFEFF${file({ character: jeff })}`,
    'a file with Windows line ends': file({ character: jeff }, 2).replaceAll('\n', '\r\n'),
    'a file under a remark': `Here is Jeff:\n${file({ character: jeff }, 2)}`,
    'a file of 20 MB': file({ character: jeff }).padEnd(20_000_000),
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

  it('reads its own file, with a scene’s name', () => {
    const characters = [createCharacter(jeff)];
    const text = toJson(characters, { name: 'Bar' });
    expect(JSON.parse(text)).to.include({ version: 4 });
    expect(readImport(text)).to.eql({ characters, notes: [], name: 'Bar' });
  });

  it('hands a backup’s log over unread', () => {
    expect(readImport(file({ version: 2, log: [1] }))).to.eql({ backup: [1] });
  });

  it('makes numbered characters of a count, in a code block or a link', () => {
    for (const text of [
      '```combat-scene\nname: Bar\n---\nname: Rex\ncount: 1\n---\nname: Guard\ncount: 2\n```',
      'frame.html#element=combat-scene&name=Bar&---&name=Rex&---&name=Guard&count=2',
    ]) {
      const characters = ['Rex', 'Guard 1', 'Guard 2'].map((name) => createCharacter({ name }));
      expect(readImport(text)).to.deep.include({ characters, notes: [], name: 'Bar' });
    }
  });

  it('keeps a scene’s house rules from a member of the other rule set', () => {
    const { characters } = readImport(
      'element: combat-scene\nbruises: off\n---\nname: Kei\n---\nruleset: heavy-gear',
    );
    expect(characters).to.eql([
      createCharacter({ name: 'Kei', houseRules: { bruises: false } }),
      createCharacter({ ruleset: 'heavy-gear' }),
    ]);
  });

  const REFUSED: Record<string, [text: string, cause: RegExp]> = {
    prose: ['Dear diary', /not a sheet/],
    'other JSON': ['{"name":"left-pad","version":"1.0.0"}', /not a sheet/],
    'an empty list': ['[]', /not a sheet/],
    'a scene with nobody in it': [file({ characters: [] }), /not a sheet/],
    'a web page': ['<!doctype html><html lang="en"><p>Not found</p>', /not a sheet/],
    'a picture': ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', /not a sheet/],
    'JSON that is cut short': [file({ character: jeff }).slice(0, -5), /cut short/],
    'a version that is no number': [file({ version: 'two', character: jeff }), /damaged/],
    'a newer version': [file({ version: 5, character: jeff }), /newer version/],
    'a BODY of 99': [file({ character: { ...jeff, body: 99 } }), /BODY.*1 to 20/],
    'unknown armor': ['name: Jeff\narmor: tin foil', /tin foil.*light-mesh/],
    '500 children': ['---\n'.repeat(500), /more than 250/],
    'too many by count': ['name: A\ncount: 200\n---\nname: B\ncount: 51', /more than 250/],
    'too many in a file': [file({ characters: Array(251).fill(jeff) }), /more than 250/],
    'more than 20 MB': [file({ character: jeff }).padEnd(20_000_001), /20 MB/],
    'more than 5 MB that is not ours': ['x'.repeat(5_000_001), /5 MB/],
    'a campaign’s file': ['{"format":"blunt-trauma-campaign"}', /campaign page/],
  };
  for (const [what, [text, cause]] of Object.entries(REFUSED)) {
    it(`refuses ${what}, and names the cause`, () => {
      const refusal = attempt(() => readImport(text));
      expect(refusal).to.be.instanceOf(RulesError);
      expect(describeError(refusal as RulesError)).to.match(cause);
    });
  }
});
