import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { open, ROSTER } from './builder-session.js';

describe('a roster', () => {
  it('is shown with what is left out, by name, and is used only when told to', async () => {
    const builder = await open();
    await builder.openFile('party.csv', 'Name;Body;Player\nKei;7;Ann\nRex;5;\nTotal;12;\n');
    const understood = builder.importing.getByRole('list', { name: '2 characters understood' });
    assert.match(await understood.textContent(), /Kei\s+BODY 7/);
    const leftOut = await builder.importing.getByRole('list', { name: 'Left out' }).textContent();
    assert.match(
      leftOut,
      /headers: Player\. These headers are read: name, side, body.*Row 4, “Total, 12”, is left out/,
    );
    assert.deepEqual(await builder.chips(), ['Unnamed']);
    await understood.getByRole('group', { name: 'Rex' }).getByLabel('Foe').check();
    await builder.press('Use this roster');
    assert.match(await builder.code(), /"Kei" side="Party" body="7" compact[^]*"Rex" side="Foes"/);
  });

  it('of foes alone makes a scene against the whole party', async () => {
    const builder = await open();
    const names = () => builder.inScene(({ characters }) => characters.map(({ name }) => name));
    await builder.useRoster('Name,Side\nKei,Party\nOona,Party\nRex,Gang');
    await builder.useRoster('Name,Side,Count\nGuard,Corp,2');
    assert.deepEqual(await names(), ['Kei', 'Oona', 'Guard 1', 'Guard 2']);
    await builder.useRoster('Name,Side\nKei,Party\nDog,Pack');
    assert.deepEqual(await names(), ['Kei', 'Dog']);
  });

  const UNTIDY = {
    'a party table above a wider table of mobs': [
      'Name\tBODY\nKei\t7\nOona\t9\n\nName\tCount\tBODY\tNotes\nGuard\t2\t5\tSleepy',
      ['Kei 7', 'Oona 9', 'Guard 1 5 Sleepy', 'Guard 2 5 Sleepy'],
    ],
    'ditto marks, a nickname in quotes and a total': [
      'Name\tBODY\tNotes\nKei\t7\tPilot\nOona\t9\t"\nRex\t5\t"\n"Ace" Jones\t6\tCook\nTotal\t27\t',
      ['Kei 7 Pilot', 'Oona 9 Pilot', 'Rex 5 Pilot', '"Ace" Jones 6 Cook'],
    ],
  };
  for (const [what, [cells, cast]] of Object.entries(UNTIDY)) {
    it(`gives every person, and no one else, from ${what}`, async () => {
      const builder = await open();
      await builder.useRoster(cells);
      const found = await builder.inScene(({ characters }) =>
        characters.map(({ name, body, notes }) => `${name} ${body} ${notes}`.trim()),
      );
      assert.deepEqual(found, cast);
    });
  }

  it('is read as its author laid it out, with the party and its foes apart', async () => {
    const builder = await open();
    await builder.type({ Name: `Zoë "Sparks" O'Neil` });
    await builder.press('Paste cells or a snippet');
    await builder.page.keyboard.insertText(
      [
        'THE CREW',
        'PC name\tREF\tWeapon\tDodge',
        'Zoë “Sparks” O’Neil\t8\tsword 13\t12',
        'Dex\t9\tkick 11\t10',
        'Totals\t2 fighters',
        '',
        'Bad guys',
        'Name\t#\tRef\tAttack\tDef',
        'Guard\tx2\t6\ttonfa 11\t9',
        'Voss\t1\t7\tclub 14\t11',
      ].join('\n'),
    );
    await builder.press('Use this roster');
    const found = await builder.inScene(({ characters }) =>
      characters.map(({ name, side, initiative, attacks, defense }) =>
        [name, side, initiative, attacks[0].weapon, defense].join(),
      ),
    );
    assert.deepEqual(found, [
      'Zoë “Sparks” O’Neil,Party,8,sword,12',
      'Dex,Party,9,kick,10',
      'Guard 1,Foes,6,tonfa,9',
      'Guard 2,Foes,6,tonfa,9',
      'Voss,Foes,7,club,11',
    ]);
    assert.deepEqual(await builder.chips(), ['Zoë “Sparks” O’Neil', 'Dex', 'Guard', 'Voss', 'Unnamed scene']);
  });

  it('has its verdict in sight on a phone, as soon as it is pasted', async () => {
    const builder = await open({ viewport: { width: 390, height: 844 } });
    await builder.press('Paste cells or a snippet');
    await builder.page.keyboard.insertText(ROSTER);
    const { y, height } = await builder.importing.getByText('2 characters understood').boundingBox();
    assert.ok(y + height < 844, `It ends at ${y + height}.`);
  });

  it('is refused with the cause, and changes nothing', async () => {
    const builder = await open();
    for (const [content, cause] of [
      ['Name,Body\nOona,huge', 'Row 2, column Body, “huge”'],
      [Buffer.alloc(5_000_001, 'x'), '5 MB'],
      [Buffer.alloc(100), 'not CSV text'],
    ]) {
      await builder.openFile('wrong.csv', content);
      await builder.importing.getByRole('alert').getByText(cause).waitFor();
      assert.deepEqual(await builder.chips(), ['Unnamed']);
    }
  });

  it('offers the rule set that it was written for', async () => {
    const builder = await open();
    await builder.paste('Name,Agility\nMiranda,2');
    await builder.press('Switch to Heavy Gear');
    await builder.press('Use this roster');
    assert.match(await builder.code(), /ruleset="heavy-gear"[^]*agility="2"/);
  });

  it('follows a later rule set and house rules, while a row keeps its own', async () => {
    const builder = await open();
    await builder.useRoster('Name,Body,Bruises,Ruleset\nKei,7,,\nOona,5,on,\nRex,4,,mekton');
    const bruises = () =>
      builder.inScene(({ characters }) => characters.map(({ houseRules }) => houseRules.bruises));
    await builder.fill({ Bruises: false });
    assert.deepEqual(await bruises(), [false, true, false]);

    await builder.fill({ Bruises: true });
    await builder.unfold('This scene’s own house rules');
    await builder.form.getByLabel('Bruises', { exact: true }).uncheck();
    await builder.previewed();
    assert.deepEqual(await bruises(), [false, true, false]);

    await builder.fill({ 'Heavy Gear': true });
    const rulesets = await builder.inScene(({ characters }) => characters.map(({ ruleset }) => ruleset));
    assert.deepEqual(rulesets, ['heavy-gear', 'heavy-gear', 'mekton']);
    await builder.fill({ 'Mekton Zeta': true });
    assert.deepEqual(
      await builder.inScene(({ characters }) => characters.map(({ body }) => body)),
      [7, 5, 4],
    );
  });
});

describe('a scene', () => {
  it('has the whole party on one side, after a roster has called that side something else', async () => {
    const builder = await open();
    await builder.type({ Name: 'Miranda' });
    await builder.press('Add a party member');
    await builder.type({ Name: 'Ada' });
    await builder.paste('Name,Side\nMiranda,PCs\nSoren,PCs\nRover,Rovers');
    await builder.importing.getByText('The whole party’s side changes from Party to PCs').waitFor();
    await builder.press('Use this roster');
    await builder.press('Add a scene');
    assert.deepEqual(
      await builder.inScene(({ characters }) => characters.map(({ name, side }) => `${name} ${side}`)),
      ['Miranda PCs', 'Ada PCs', 'Soren PCs'],
    );
  });

  it('takes a new foe, with a side and a count', async () => {
    const builder = await open();
    await builder.fill({ Name: 'Kei' });
    await builder.press('Add a scene');
    await builder.press('A new foe');
    await builder.page.keyboard.type('Thug');
    await builder.entry('Thug').getByLabel('Side').fill('Gang');
    await builder.entry('Thug').getByLabel('How many').fill('lots');
    assert.match(await builder.entry('Thug').getByRole('alert').textContent(), /How many: .*1 to 250/);
    assert.equal(await builder.hasSnippet(), false);
    await builder.entry('Thug').getByLabel('How many').fill('2');
    assert.match(await builder.code(), /"Kei" side="Party" compact[^]*"Thug" side="Gang" count="2" compact/);
  });
});

describe('a table', () => {
  it('is named in every snippet by its id, and its key is kept nowhere', async () => {
    const builder = await open();
    await builder.unfold('Show it live from a table');
    await builder.publishing
      .getByLabel('The table’s link')
      .fill('https://a.invalid/table.html#table=abc&key=SECRET');
    assert.match(await builder.code(), /^<damage-monitor [^>]* table="abc" /);
    await builder.useRoster(ROSTER);
    assert.match(await builder.code(), /^<combat-scene [^>]* table="abc" /);
    assert.doesNotMatch(await builder.page.evaluate(() => JSON.stringify(localStorage)), /SECRET/);
  });

  it('is refused when the link is of another kind', async () => {
    const builder = await open();
    await builder.unfold('Show it live from a table');
    await builder.publishing.getByLabel('The table’s link').fill('http://127.0.0.1/#server-key=SECRET');
    assert.equal(await builder.hasSnippet(), false);
  });
});

describe('pasting', () => {
  it('an address says what to paste in its place', async () => {
    const builder = await open();
    await builder.paste('https://example.invalid/2026/12/pier-9/?preview=true#top\n');
    assert.match(await builder.importing.getByRole('alert').textContent(), /is an address.*copy the snippet/);
  });
});
