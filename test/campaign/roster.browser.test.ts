import { expect } from '@open-wc/testing';
import { readRosterFile } from '../../src/campaign/roster/file.js';
import { readRoster, type Roster } from '../../src/campaign/roster/read.js';

const ROWS = [
  ['Name', 'BODY', 'Armor'],
  ['Zoë', '7', '"light mesh, light helmet"'],
  ['Guard', '5', ''],
];
const EXPECTED = [
  { name: 'Zoë', body: '7', armor: 'light mesh, light helmet' },
  { name: 'Guard', body: '5', armor: '' },
];

const sheet = (rows = ROWS, separator = ',', newline = '\n') =>
  rows.map((row) => row.join(separator)).join(newline);
const read = (text: string) => readRoster(text, 'mekton') as Roster;
const namesIn = (text: string) => read(text).characters.map(({ name }) => name);
const problemsIn = (text: string) => {
  const result = readRoster(text, 'mekton');
  return 'problems' in result ? result.problems : result.doubts;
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
    'a Markdown table’s rule and edges':
      '| Name | BODY | Armor |\n|:--|--:|---|\n| Zoë | 7 | light mesh, light helmet |\n| Guard | 5 | |',
    'a space after each comma': sheet(ROWS, ', '),
    'a dash for an empty cell': `${sheet()}—`,
    'the headers Character and BOD': sheet().replace('Name,BODY', 'Character,BOD'),
    ...Object.fromEntries(
      ['PC', 'PC name', 'Names', 'Enemies', 'NPC Name:'].map((title) => [
        `the header ${title}`,
        sheet().replace('Name', title),
      ]),
    ),
    'a character to a column': sheet(ROWS[0]!.map((_, column) => ROWS.map((row) => row[column]!))),
    'a column that numbers the rows': sheet(ROWS.map((row, index) => [index ? String(index) : '#', ...row])),
    'its header repeated': sheet([ROWS[0]!, ROWS[1]!, ROWS[0]!, ROWS[2]!]),
  };
  for (const [variant, text] of Object.entries(SAME))
    it(`reads the same with ${variant}`, () => expect(read(text).characters).to.deep.equal(EXPECTED));

  it('lists the columns that it leaves out', () => {
    expect(read('Player,Name,,Age\nAnn,Kei,x,')).to.deep.equal({
      characters: [{ name: 'Kei' }],
      roles: [undefined],
      guesses: [[]],
      doubts: [],
      leftOutColumns: ['Player', 'column C', 'Age'],
      leftOutRows: [],
    });
  });

  it('reads numbers as a spreadsheet may format them', () => {
    expect(problemsIn('Name,BODY,Count\nGuard,７,6.00E+00\nKei,7.0,x2')).to.eql([]);
  });

  it('takes a side, initiative, notes, a count and traits', () => {
    const text = 'Name,Team,Init,Notes,Count,AGI,Build\nGuard,Guards,2+1,Sleepy,6,+1,−1';
    expect((readRoster(text, 'heavy-gear') as Roster).characters).to.eql([
      {
        name: 'Guard',
        side: 'Guards',
        initiative: '2+1',
        notes: 'Sleepy',
        count: '6',
        agility: '+1',
        build: '−1',
      },
    ]);
  });

  it('makes no second side of a stray full stop or wide letters, and leaves a side’s own full stop', () => {
    const { characters } = read('Name,Side\nKei,Party.\nOona,Party\nRex,Ｐａｒｔｙ\nGuard,U.N.');
    expect(characters.map(({ side }) => side)).to.eql(['Party', 'Party', 'Party', 'U.N.']);
  });

  it('reads a list of names, commas and all', () => {
    expect(read('Name\nSmith, John')).to.have.nested.property('characters[0].name', 'Smith, John');
  });

  it('lets a row name its rule set, and keeps a house rule that it sets to the default', () => {
    expect(read('Name,Rule set,Stamina,Bruises\nMiranda,Heavy Gear,30,\nKei,,,YES')).to.deep.include({
      characters: [
        { ruleset: 'Heavy Gear', name: 'Miranda', stamina: '30', bruises: '' },
        { name: 'Kei', stamina: '', bruises: 'YES' },
      ],
    });
  });

  it('names the row, column and value of every bad cell, counting rows as a spreadsheet does', () => {
    const [body, armor] = problemsIn('Party\n\nName,Body,Armor\nKei,tall,\n\nOona,5,tinfoil');
    expect(body).to.equal('Row 4, column Body, “tall”: needs a whole number from 1 to 20.');
    expect(armor).to.contain('Row 6, column Armor, “tinfoil”');
  });

  it('reads every row of a party table above a wider table of mobs', () => {
    const text = 'Party\nName,BODY\nKei,7\nOona,\n\nMobs\nQty,Name,Armor,BODY\n6,Guard,light mesh,5';
    const { characters, leftOutRows } = read(text);
    expect(characters).to.eql([
      { name: 'Kei', body: '7' },
      { name: 'Oona', body: '' },
      { count: '6', name: 'Guard', armor: 'light mesh', body: '5' },
    ]);
    expect(leftOutRows).to.eql([
      'Row 1, “Party”, is left out: it is above the header.',
      'Row 6, “Mobs”, is left out: a heading or a note. If it is a character, fill in another of its cells.',
    ]);
  });

  for (const [name, separator] of Object.entries({ tabs: '\t', commas: ',' })) {
    it(`takes a ditto mark for the cell above, and loses no row to it, with ${name}`, () => {
      const rows = ['Name/BODY/Defense/Notes', 'Kei/7/9/30', 'Oona/"/"/"', 'Rex/5/8/"', `Ada/"/4/6'2"`];
      const { characters } = read(rows.join('\n').replaceAll('/', separator));
      expect(characters.map((row) => Object.values(row).join(' '))).to.eql([
        'Kei 7 9 30',
        'Oona 7 9 30',
        'Rex 5 8 30',
        `Ada 5 4 6'2"`,
      ]);
    });

    it(`reads a nickname in quotes, bare or as CSV writes it, with ${name}`, () => {
      const rows = [
        ['Name', 'BODY'],
        ['"Ace" Jones', '7'],
        ['"""Ace"" Jones"', '7'],
        ['Jo "Kid"', '5'],
      ];
      expect(namesIn(sheet(rows, separator))).to.eql(['"Ace" Jones', '"Ace" Jones', 'Jo "Kid"']);
    });
  }

  it('keeps a cell of several lines whole', () => {
    expect(namesIn('Name,Story\nKei,"\nA pilot"\nOona,"One, two\nthree, ""four"""')).to.eql(['Kei', 'Oona']);
  });

  for (const total of [
    'Total,12,',
    'TOTALS:,12,',
    'Party total,12,',
    'Average,6,',
    ',Total,12',
    'Totals,4 fighters,',
  ]) {
    it(`names the row “${total}” as left out`, () => {
      const { characters, leftOutRows } = read(`${sheet()}\n${total}`);
      expect(characters).to.eql(EXPECTED);
      expect(leftOutRows.join()).to.match(/^Row 4, .* is left out: a total\.$/);
    });
  }

  it('keeps a fighter whose name starts like a total', () => {
    expect(namesIn('Name,BODY,Armor\nTotal Recall,7,light mesh\nSummer,5,')).to.eql([
      'Total Recall',
      'Summer',
    ]);
  });

  it('names the notes under a table as left out', () => {
    const { characters, leftOutRows } = read(`${sheet()}\nSource: the bar fight\n\nChecked in May\n,,see me`);
    expect(characters).to.eql(EXPECTED);
    expect(leftOutRows).to.have.length(3);
  });

  const REFUSED: Record<string, [text: string, cause: string]> = {
    'nothing in it': [' \n', 'empty'],
    'no header': ['Kei,7\nOona,9', 'column headed Name'],
    'no characters': ['Name,Body\n,\n', 'no characters'],
    'no name in a row': ['Name,Body,Defense\n,7,9', 'Row 2, column Name: needs a name'],
    'a column twice': ['Name,Armor,Armour\nKei,,', 'Armour twice'],
    'more cells than headers': [
      'Name,Armor\nKei,light mesh, light helmet',
      'Row 2, column C, “light helmet”',
    ],
    'a quote that never closes': [
      'Name,Body\nKei,7\n"Oona,9\nGuard,5',
      'Row 3, column Name, “"Oona”: opens a double quote',
    ],
    'the other rule set’s stats': ['Name,Stamina\nKei,30', 'not part of Mekton Zeta'],
    'letters that were not UTF-8': ['Name\nZo\uFFFD', 'CSV UTF-8'],
    'a workbook’s bytes': ['PK\x03\x04\x14\0\0', 'not CSV text'],
    'too many characters': [`Name${'\nGuard'.repeat(251)}`, 'limit of 250'],
    'too many by count': ['Name,Count\nGuard,200\nThug,51', 'limit of 250'],
    'a count that is no number': [
      'Name,Count\nGuard,lots',
      'Row 2, column Count, “lots”: needs a whole number from 1 to 250',
    ],
    'a ditto mark in its first row': ['Name,Body\nKei,"', 'nothing above it'],
    'a second table with no names': [
      'Name,Body\nKei,7\n\nWho,Body,Armor,Count\nGuard,5,,6',
      'row 4 needs a column headed Name',
    ],
    'too many rows': [`Name${'\nGuard'.repeat(30_000)}`, 'limit of 1000 rows'],
    'too much text': ['x'.repeat(5_000_001), '5 MB'],
  };
  for (const [fault, [text, cause]] of Object.entries(REFUSED))
    it(`gives the cause when it has ${fault}`, () => expect(problemsIn(text)[0]).to.contain(cause));

  it('reads the headers Weapons and How many', () => {
    expect(read('Name,How many,Weapons\nGuard,3,club 10').characters).to.eql([
      { name: 'Guard', count: '3', attacks: 'club 10' },
    ]);
  });

  it('reads the headers #, REF, Attack, Weapon, Def and Dodge', () => {
    for (const header of ['Name,#,REF,Attack,Def', 'Enemy,#,Ref,Weapon,Dodge'])
      expect(read(`${header}\nVoss,1,7,club 10,9\nSniper,2,8,,`).characters).to.eql([
        { name: 'Voss', count: '1', initiative: '7', attacks: 'club 10', defense: '9' },
        { name: 'Sniper', count: '2', initiative: '8', attacks: '', defense: '' },
      ]);
  });

  it('joins a weapon to its skill in another column', () => {
    for (const text of ['Name,Weapon,Skill\nRex,club,10', 'Name,Attack,Weapon\nRex,10,club'])
      expect(read(text)).to.deep.include({
        characters: [{ name: 'Rex', attacks: 'club 10' }],
        leftOutColumns: [],
      });
  });

  it('fills a blank side from above only where the cells were merged', () => {
    const sidesIn = (rows: string) => read(`Name,Side,Body\n${rows}`).characters.map(({ side }) => side);
    expect(sidesIn('Kei,Party,7\nOona,,7\n\nCat,,2')).to.eql(['Party', 'Party', '']);
    expect(sidesIn('Kei,Party,7\nOona,Party,7\nCat,,2')).to.eql(['Party', 'Party', '']);
    expect(sidesIn('Kei,The Party,7\nOona,PC,7')).to.eql(['The Party', 'The Party']);
  });

  it('keeps a name alone that is in capitals like the others, and fighters who are named like headers', () => {
    expect(namesIn('Name,BODY\nOONA,7\nVOSS,')).to.eql(['OONA', 'VOSS']);
    expect(namesIn('Name,Side\nRef,Enemy\nEnemy,\nHero,Party')).to.eql(['Ref', 'Enemy', 'Hero']);
  });

  it('is not turned on its side by a heading that is a header’s word', () => {
    expect(namesIn('Name,Player\nKei,Ann\n\nNotes')).to.include('Kei').and.not.include('Player');
  });

  it('names a bad cell by its column when each character has one', () => {
    expect(problemsIn('Name,Kei,Oona\nBODY,7,tall')).to.eql([
      'Column C, row BODY, “tall”: needs a whole number from 1 to 20.',
    ]);
  });

  it('names the nearest in the catalog for what it lacks', () => {
    const [armor, weapon] = problemsIn('Name,Armor,Attacks\nKei,leather jacket,\nRex,,Knife 12');
    expect(armor).to.contain('“leather jacket” is not in the catalog, which has flight jacket. Or describe');
    expect(weapon).to.contain('“Knife” is not in the catalog, which has combat knife. Or describe');
  });

  for (const ruleset of ['mekton', 'heavy-gear'] as const)
    for (const column of ['Armor', 'Attacks'])
      it(`shows a way to describe ${ruleset} ${column} that it then reads`, () => {
        const withCell = (cell: string) => `Name\tRuleset\t${column}\nKei\t${ruleset}\t${cell}`;
        const [, example] = /like this: (.*)\.$/.exec(problemsIn(withCell('tinfoil 3'))[0]!)!;
        expect(namesIn(withCell(example!))).to.eql(['Kei']);
      });

  it('takes no fighter for a header, whatever their side and notes are called', () => {
    for (const robot of ['Robot,Enemy,9,tonfa 11,Stun', 'Robot,Enemy,,,Stun', 'Mob,Team,9,,Armor'])
      expect(namesIn(`Name,Side,BODY,Attacks,Notes\n${robot}\nKei,Party,7,,`)).to.eql([
        robot.split(',')[0],
        'Kei',
      ]);
  });

  it('adds REF to a skill that is under it, and says why', () => {
    const { characters, guesses } = read(
      'Name,REF,Dodge,Attacks\nPilot,10,4,"9mm thing 12; sword 3, kick 5 (damage-bonus 2)"\nAce,8,14,\nKid,5,6,',
    );
    expect(characters.map(({ defense }) => defense)).to.eql(['14', '14', '6']);
    expect(characters[0]!.attacks).to.equal('9mm thing 12; sword 13, kick 15 (damage-bonus 2)');
    expect(guesses[0]![0]).to.equal('Dodge 4 is under REF 10, so it is the skill alone: 10 + 4 is 14.');
    expect(guesses.slice(1)).to.eql([
      [],
      ['Dodge 6 is taken as the total. If it is the skill alone, write 5+6.'],
    ]);
  });

  it('adds nothing to a skill beside Initiative, or in Heavy Gear', () => {
    expect(read('Name,Initiative,Defense\nPilot,10,4').characters[0]!.defense).to.equal('4');
    expect(read('Name,Rule set,REF,Dodge\nPilot,Heavy Gear,3,2').characters[0]!.defense).to.equal('2');
  });

  it('reads headers and hits as published sheets print them', () => {
    const hits = 'head 6; torso 12; right arm 9; left arm 9; right leg 9; left leg 9';
    for (const [header, cells] of [
      ['Hits', 'Head 6 Hits, Torso 12 Hits, Limbs 9 Hits'],
      ['Head\tTorso\tArms\tLegs', '6 Hits\t12 Hits\t9 Hits\t9 Hits'],
      ['Head Hits\tTorso Hits\tLimbs Hits', '6\t12\t9'],
    ])
      expect(read(`Name\tReflexes\tDodge & Escape\t${header!}\nAce\t8\t+5\t${cells!}`)).to.deep.include({
        characters: [{ name: 'Ace', initiative: '8', defense: '13', hits }],
        leftOutColumns: [],
        doubts: [],
      });
  });

  it('asks about a weapon with no skill, and keeps every row', () => {
    const { characters, doubts } = read('Name,Weapon\nAce,Combat Pistol\nKei,kick 15');
    expect(characters).to.have.length(2);
    expect(doubts.join()).to.match(/^Row 2, column Weapon, “Combat Pistol”: what is their skill with it\?/);
  });

  it('says when it takes a blank side from above', () => {
    expect(read('Name,Side,Body\nKei,Party,7\nOona,,7').guesses).to.eql([
      [],
      ['Their side is blank, so it is taken to be the one above: Party.'],
    ]);
  });

  it('tells Total Eclipse from a total', () => {
    expect(namesIn('Name,BODY\nTotal Eclipse,7\nTotal BODY,7\nTotal for the party,7')).to.eql([
      'Total Eclipse',
    ]);
  });

  it('reads a house rule by its label, and who is in reserve', () => {
    expect(read('Name,Stun saves,In reserve\nKei,yes,x')).to.deep.include({
      characters: [{ name: 'Kei', 'stun-save': 'yes', reserve: 'x' }],
      doubts: [],
    });
    expect(problemsIn('Name,Reserve\nKei,soon')[0]).to.contain('“soon” is not one of');
  });

  it('reads a file saved as Unicode Text', async () => {
    const units = Uint16Array.from(`\uFEFF${sheet(ROWS, '\t')}`, (letter) => letter.charCodeAt(0));
    expect(read((await readRosterFile(new Blob([units]))) as string).characters).to.deep.equal(EXPECTED);
  });

  it('refuses a file over 5 MB', async () => {
    expect(await readRosterFile(new Blob([new Uint8Array(5_000_001)]))).to.deep.equal({
      problems: ['This is over the limit of 5 MB.'],
    });
  });
});
