import { expect } from '@open-wc/testing';
import { readImport } from '../../src/files/import/read.js';
import { readLines } from '../../src/notation/read-lines.js';
import { createCharacter } from '../../src/rules/index.js';
import { readSections } from '../../src/notation/read-sections.js';

describe('a code block typed as YAML', () => {
  const jeff = createCharacter({ name: "O'Neil #2", body: 4, armor: ['light-mesh', 'light-helmet'] });
  const head = "name: O'Neil #2\nbody: 4\n";
  const BLOCKS = {
    'an indented list': `${head}armor:\n  - light mesh\n  - light helmet`,
    'a list that is not indented': `armor:\n- light mesh\n- "light helmet"\n${head}`,
    'a list in square brackets': `${head}armor: ['light mesh', "light helmet"]`,
    'a block of lines': `${head}armor: |\n  light mesh\n  light helmet`,
    'a list that runs on': `${head}armor: light mesh,\n  light helmet`,
    comments: `# Our hero\n${head}#\narmor: # worn\n  # old\n  - light mesh # torn: yes\n  - 'light helmet' # new`,
    'single quotes': "name: 'O''Neil #2'\nbody: '4'\narmor: 'light mesh, light helmet'",
    'uneven indentation': "  armor: light mesh and light helmet\n    name: O'Neil #2\n\tbody: 4",
    'the marks that open and close a document': `---\n${head}armor: light mesh, light helmet\n---`,
  };
  for (const [what, block] of Object.entries(BLOCKS))
    it(`reads ${what}`, () => expect(readImport(block)).to.deep.include({ characters: [jeff], notes: [] }));

  it('keeps a # in free text', () => {
    const block =
      'name: "Ace" # 1\nside: # 2\nnotes: our # 1 pilot, lives at Dock\n  # 4\n# a comment\nbody: "4" # weak';
    expect(Object.fromEntries(readLines(block))).to.eql({
      name: '"Ace" # 1',
      side: '# 2',
      notes: 'our # 1 pilot, lives at Dock\n# 4',
      body: '4',
    });
  });

  it('reads a list and a count under their other names', () => {
    const { characters } = readImport('name: Guard\n#: 2\nWeapons:\n  - sword 10');
    const attacks = [{ weapon: 'sword', skill: 10 }] as const;
    expect(characters).to.eql(['Guard 1', 'Guard 2'].map((name) => createCharacter({ name, attacks })));
  });

  it('reads a map of locations or attacks', () => {
    const { characters } = readImport('hits:\n  torso: 14\n  head: 7\nattacks:\n  - kick: 12\nbody: 8');
    const attacks = [{ weapon: 'kick', skill: 12 }] as const;
    expect(characters).to.eql([createCharacter({ body: 8, hits: { torso: 14, head: 7 }, attacks })]);
  });

  it('reads a list of fighters as a scene’s children', () => {
    const block =
      'name: Bar\nfighters:\n  - name: Kei\n    armor:\n    - light mesh\n  - name: Guard\n    count: 2';
    const [, ...children] = readSections(readLines(block), 'combat-scene');
    expect(children.map(({ pairs }) => Object.fromEntries(pairs))).to.eql([
      { name: 'Kei', armor: 'light mesh' },
      { name: 'Guard', count: '2' },
    ]);
  });

  it('takes a first --- in a scene as the start of a child', () => {
    expect(readSections(readLines('---\nname: Kei'), 'combat-scene').map(({ tag }) => tag)).to.eql([
      'combat-scene',
      'damage-monitor',
    ]);
  });

  it('holds 250 children, and refuses more', () => {
    const scene = (children: number) =>
      readSections(readLines('---\nname: Guard\n'.repeat(children)), 'combat-scene');
    expect(scene(250)).to.have.length(251);
    expect(() => scene(251)).to.throw('too-many-elements');
  });
});
