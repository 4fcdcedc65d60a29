import { expect } from '@open-wc/testing';
import { readRoster, readRosterFile } from '../../site/builder/roster.js';

const ROWS = [
  ['Name', 'BODY', 'Armor'],
  ['Zoë', '7', '"light mesh, light helmet"'],
  ['Guard', '5', ''],
];
const EXPECTED = {
  characters: [
    { ruleset: 'mekton', name: 'Zoë', body: '7', armor: 'light-mesh, light-helmet' },
    { ruleset: 'mekton', name: 'Guard', body: '5' },
  ],
  leftOut: [],
};

const sheet = (rows = ROWS, separator = ',', newline = '\n') =>
  rows.map((row) => row.join(separator)).join(newline);
const read = (text: string) => readRoster(text, 'mekton');
const problemsIn = (text: string) => {
  const result = read(text);
  return 'problems' in result ? result.problems : [];
};

describe('a roster', () => {
  const SAME = {
    commas: sheet(),
    semicolons: sheet(ROWS, ';'),
    tabs: sheet(ROWS, '\t'),
    bars: sheet(ROWS, '|'),
    'Windows line ends': sheet(ROWS, ',', '\r\n'),
    'old Mac line ends': sheet(ROWS, ',', '\r'),
    'a byte-order mark before a quote': `\uFEFF${sheet().replace('Name', '"Name"')}`,
    'other letter case and spelling': sheet().replace('Name,BODY,Armor', 'NAME, body ,Armour'),
    'another column order': sheet(ROWS.map((row) => [...row].reverse())),
    'empty rows': `\n,,\n${sheet(ROWS, ',', '\n,,\n\n')}\n\n`,
    'an empty first column': sheet(ROWS.map((row) => ['', ...row])),
    'a title with another separator in it': `Guards, thugs, and others\n\n${sheet(ROWS, ';')}`,
    'a title that is a header’s word': `Name\n${sheet()}`,
    'Excel’s separator line': `sep=;\n${sheet(ROWS, ';')}`,
    'a chat program’s fence': ['```csv', sheet(), '```'].join('\n'),
    'its header repeated': sheet([ROWS[0]!, ROWS[1]!, ROWS[0]!, ROWS[2]!]),
  };
  for (const [variant, text] of Object.entries(SAME))
    it(`reads the same with ${variant}`, () => expect(read(text)).to.deep.equal(EXPECTED));

  it('lists the columns that it leaves out', () => {
    expect(read('Player,Name,,Notes\nAnn,Kei,x,')).to.deep.equal({
      characters: [{ ruleset: 'mekton', name: 'Kei' }],
      leftOut: ['Player', 'column C', 'Notes'],
    });
  });

  it('reads a list of names, commas and all', () => {
    expect(read('Name\nSmith, John')).to.have.nested.property('characters[0].name', 'Smith, John');
  });

  it('lets a row name its rule set, and keeps a house rule that it sets to the default', () => {
    expect(read('Name,Rule set,Stamina,Bruises\nMiranda,Heavy Gear,30,\nKei,,,YES')).to.deep.include({
      characters: [
        { ruleset: 'heavy-gear', name: 'Miranda', stamina: '30' },
        { ruleset: 'mekton', name: 'Kei', bruises: 'true' },
      ],
    });
  });

  it('names the row, column and value of every bad cell, counting rows as a spreadsheet does', () => {
    const [body, armor] = problemsIn('Party\n\nName,Body,Armor\nKei,tall,\n\nOona,5,tinfoil');
    expect(body).to.equal('Row 4, column Body, “tall”: needs a whole number from 1 to 20.');
    expect(armor).to.contain('Row 6, column Armor, “tinfoil”');
  });

  const REFUSED: Record<string, [text: string, cause: string]> = {
    'nothing in it': [' \n', 'empty'],
    'no header': ['Kei,7\nOona,9', 'column headed Name'],
    'no characters': ['Name,Body\n,\n', 'no characters'],
    'no name in a row': ['Name,Body\n,7', 'Row 2, column Name: needs a name'],
    'a column twice': ['Name,Armor,Armour\nKei,,', 'Armour twice'],
    'more cells than headers': [
      'Name,Armor\nKei,light mesh, light helmet',
      'Row 2, column C, “light helmet”',
    ],
    'a quote that never closes': ['Name,Body\nKei,7\n"Oona,9\nGuard,5', 'Row 3 has a stray double quote'],
    'the other rule set’s stats': ['Name,Stamina\nKei,30', 'not part of Mekton Zeta'],
    'letters that were not UTF-8': ['Name\nZo\uFFFD', 'CSV UTF-8'],
    'a workbook’s bytes': ['PK\x03\x04\x14\0\0', 'not CSV text'],
    'too many characters': [`Name${'\nGuard'.repeat(201)}`, 'limit of 200'],
    'too much text': ['x'.repeat(5_000_001), '5 MB'],
  };
  for (const [fault, [text, cause]] of Object.entries(REFUSED))
    it(`is refused with the cause when it has ${fault}`, () => expect(problemsIn(text)[0]).to.contain(cause));

  it('reads a file saved as Unicode Text', async () => {
    const units = Uint16Array.from(`\uFEFF${sheet(ROWS, '\t')}`, (letter) => letter.charCodeAt(0));
    expect(read((await readRosterFile(new Blob([units]))) as string)).to.deep.equal(EXPECTED);
  });

  it('refuses a file over 5 MB', async () => {
    expect(await readRosterFile(new Blob([new Uint8Array(5_000_001)]))).to.deep.equal({
      problems: ['This is over the limit of 5 MB.'],
    });
  });
});
