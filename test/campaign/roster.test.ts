import { expect } from '@open-wc/testing';
import { describeDoubt, doubtsIn } from '../../src/campaign/roster/doubts.js';
import { readRoster, type Roster } from '../../src/campaign/roster/read.js';
import type { RulesetId } from '../../src/rules/rulesets.js';
import { newCampaign, paste } from './campaigns.js';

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
function read(text: string, ruleset: RulesetId = 'mekton') {
  const { rows, ...leftOut } = readRoster(text, ruleset) as Roster;
  return { characters: rows.map(({ attributes }) => attributes), ...leftOut };
}
const namesIn = (text: string) => read(text).characters.map(({ name }) => name);
const problemsIn = (text: string) => {
  const result = readRoster(text, 'mekton');
  if ('problems' in result) return result.problems;
  const doubts = result.rows.flatMap(({ attributes }) => doubtsIn(attributes, 'mekton'));
  return doubts.map((doubt) => describeDoubt(doubt, doubt.attribute));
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
      ['Names', 'Fighter name:'].map((title) => [`the header ${title}`, sheet().replace('Name', title)]),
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
      leftOutColumns: ['Player', 'Column C', 'Age'],
      leftOutRows: [],
    });
  });

  it('reads numbers as a spreadsheet may format them', () => {
    expect(problemsIn('Name,BODY,Count\nGuard,７,6.00E+00\nKei,7.0,x2')).to.eql([]);
  });

  it('takes a side, initiative, notes, a count and traits', () => {
    const text = 'Name,Team,Init,Notes,Count,AGI,Build\nGuard,Guards,2+1,Sleepy,6,+1,−1';
    expect(read(text, 'heavy-gear').characters).to.eql([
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

  it('names the row, column and value of a cell that stops it, counting rows as a spreadsheet does', () => {
    expect(problemsIn('Party\n\nName,Body,Stamina\nKei,7,\n\nOona,5,30')).to.eql([
      'Row 6, column Stamina, “30”: is not part of Mekton Zeta. Check the ruleset.',
    ]);
  });

  const sidesIn = (text: string) => read(text).characters.map(({ side }) => side);

  it('takes a heading for the side of the rows under it, unless they have their own', () => {
    const text = 'Rebels\nName,BODY,Side\nKei,7,\nRex,6,Spies\n\n## Pirates\nVex,8,\nName,BODY,Side\nMate,5,';
    expect([sidesIn(text), read(text).leftOutRows]).to.eql([['Rebels', 'Spies', 'Pirates', 'Pirates'], []]);
  });

  it('takes no title or note for a side, and no heading for that of another table', () => {
    expect(sidesIn('Dock fight\nName,BODY\nKei,7\nSource: May\nRex,6')).to.eql([undefined, undefined]);
    expect(sidesIn('Party\nName,BODY\nKei,7\n\nQty,Name,BODY\n3,Guard,5')).to.eql(['Party', undefined]);
  });

  it('takes a header such as PC name or Enemies for a side', () => {
    expect(sidesIn('PC name,BODY\nKei,7\nEnemies,BODY\nRex,6\nNPC Name:,BODY\nVex,6')).to.eql([
      'Party',
      'Foes',
      'Foes',
    ]);
  });

  for (const [columns, cells] of [
    ['Bruises', '0'],
    ['Bruises', 'left arm'],
    ['Wounds,Bruises', 'no,no'],
    ['Ammo', '1'],
    ['Stun save', '7'],
    ['Armor wear', '0'],
    ['Fumble', '1'],
  ] as const)
    it(`takes ${columns} with “${cells}” for no house rule`, () => {
      expect(read(`Name,${columns}\nKei,${cells}`)).to.deep.include({
        characters: [{ name: 'Kei' }],
        leftOutColumns: columns.split(','),
      });
    });

  it('takes a column for a house rule where it can mean nothing else', () => {
    expect(read('Name,Bruises,Death margin\nKei,off,2').characters).to.eql([
      { name: 'Kei', bruises: 'off', 'death-margin': '2' },
    ]);
  });

  it('reads every row of a party table above a wider table of mobs', () => {
    const text = 'Party\nName,BODY\nKei,7\nOona,\n\nMobs\nQty,Name,Armor,BODY\n6,Guard,light mesh,5';
    const { characters, leftOutRows } = read(text);
    expect(characters).to.eql([
      { name: 'Kei', body: '7', side: 'Party' },
      { name: 'Oona', body: '', side: 'Party' },
      { count: '6', name: 'Guard', armor: 'light mesh', body: '5', side: 'Mobs' },
    ]);
    expect(leftOutRows).to.eql([]);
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
    'a count that is no number': ['Name,Count\nGuard,lots', 'count: needs a whole number from 1 to 250'],
    'a ditto mark in its first row': ['Name,Body\nKei,"', 'nothing above it'],
    'a second table with no names': [
      'Name,Body\nKei,7\n\nWho,Body,Armor,Count\nGuard,5,,6',
      'Row 4 is a header, and needs a column headed Name',
    ],
    'too many rows': [`Name${'\nGuard'.repeat(30_000)}`, 'limit of 1000 rows'],
  };
  for (const [fault, [text, cause]] of Object.entries(REFUSED))
    it(`gives the cause when it has ${fault}`, () => expect(problemsIn(text)[0]).to.contain(cause));

  it('reads the headers Weapons and How many', () => {
    expect(read('Name,How many,Weapons\nGuard,3,club 10').characters).to.eql([
      { name: 'Guard', count: '3', attacks: 'club 10' },
    ]);
  });

  it('reads the headers #, REF, Attack, Weapon, Def and Dodge', () => {
    for (const header of ['Name,#,REF,Attack,Def', 'Fighter,#,Ref,Weapon,Dodge'])
      expect(read(`${header}\nVoss,1,7,club 10,9\nSniper,2,8,,`).characters).to.eql([
        { name: 'Voss', count: '1', initiative: '7', attacks: 'club 10', defense: '9' },
        { name: 'Sniper', count: '2', initiative: '8', attacks: '', defense: '' },
      ]);
  });

  it('joins a weapon to its skill in another column', () => {
    for (const text of ['Name,Weapon,Skill\nRex,club,10', 'Name,Attack,Weapon\nRex,10.0,club'])
      expect(read(text)).to.deep.include({
        characters: [{ name: 'Rex', attacks: 'club 10' }],
        leftOutColumns: [],
      });
  });

  it('offers the side above for a blank one only where the cells were merged', () => {
    const sidesAbove = (rows: string) =>
      (readRoster(`Name,Side,Body\n${rows}`, 'mekton') as Roster).rows.map(({ sideAbove }) => sideAbove);
    expect(sidesAbove('Kei,Party,7\nOona,,7\nRex,,5\n\nCat,,2')).to.eql([
      undefined,
      'Party',
      'Party',
      undefined,
    ]);
    expect(sidesAbove('Kei,Party,7\nOona,Party,7\nCat,,2')).to.eql([undefined, undefined, undefined]);
  });

  it('takes The Party and PC for one side', () => {
    expect(sidesIn('Name,Side\nKei,The Party\nOona,PC')).to.eql(['The Party', 'The Party']);
  });

  it('keeps a name alone that is in capitals like the others, and fighters who are named like headers', () => {
    expect(namesIn('Name,BODY\nOONA,7\nVOSS,')).to.eql(['OONA', 'VOSS']);
    expect(namesIn('Name,Side\nRef,Enemy\nEnemy,\nHero,Party')).to.eql(['Ref', 'Enemy', 'Hero']);
  });

  it('is not turned on its side by a heading that is a header’s word', () => {
    expect(namesIn('Name,Player\nKei,Ann\n\nNotes')).to.include('Kei').and.not.include('Player');
  });

  it('names a bad cell by its column when each character has one', () => {
    expect(problemsIn('Name,Kei,Oona\nBODY,7,5\nStamina,,30')).to.eql([
      'Column C, row Stamina, “30”: is not part of Mekton Zeta. Check the ruleset.',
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

  it('reads headers and hits as published sheets print them', () => {
    const hits = 'head 6; torso 12; right arm 9; left arm 9; right leg 9; left leg 9';
    for (const [header, cells] of [
      ['Hits', 'Head 6 Hits, Torso 12 Hits, Limbs 9 Hits'],
      ['Head\tTorso\tArms\tLegs', '6 Hits\t12 Hits\t9 Hits\t9 Hits'],
      ['Head Hits\tTorso Hits\tLimbs Hits', '6\t12\t9'],
    ])
      expect(read(`Name\tReflexes\tDodge & Escape\t${header!}\nAce\t8\t+5\t${cells!}`)).to.deep.include({
        characters: [{ name: 'Ace', initiative: '8', defense: '+5', hits }],
        leftOutColumns: [],
      });
  });

  it('asks about a weapon with no skill, and keeps every row', () => {
    const text = 'Name,Weapon\nAce,Combat Pistol\nKei,kick 15';
    expect(namesIn(text)).to.eql(['Ace', 'Kei']);
    expect(problemsIn(text).join()).to.match(/^attacks: what is their skill with it\?/);
  });

  it('tells Total Eclipse from a total', () => {
    expect(namesIn('Name,BODY\nTotal Eclipse,7\nTotal BODY,7\nTotal for the party,7')).to.eql([
      'Total Eclipse',
    ]);
  });

  it('reads a house rule by its label, and who is in reserve', () => {
    expect(read('Name,Stun saves,In reserve\nKei,yes,x')).to.deep.include({
      characters: [{ name: 'Kei', 'stun-save': 'yes', reserve: 'x' }],
    });
    expect(problemsIn('Name,Reserve\nKei,soon')[0]).to.contain('“soon” is not one of');
  });
});

it('keeps Allies out of the party, wherever they are listed', () => {
  const campaign = newCampaign();
  paste(campaign, 'Name,Side,BODY\nOfficer,Allies,6\nKei,Party,7\nThug,Thugs,5');
  expect(campaign.people.map(({ role, character }) => `${character.side} ${role}`)).to.have.members([
    'Allies foe',
    'Party party',
    'Thugs foe',
  ]);
});
