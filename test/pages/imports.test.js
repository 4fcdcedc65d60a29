// Bringing things into a campaign, with real keys and clicks.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { open, ROSTER } from './builder-session.js';
import { chooseLargeFile, downloaded, field, fill, press, words } from './player.js';

describe('a roster’s preview', () => {
  it('asks which side is the party, and about those who have none', async () => {
    const builder = await open();
    await builder.paste('Name,Side\nBoss,Empire\nAide,Empire\nKei,Rebels\nOona,');
    assert.equal(await builder.page.getByLabel('Which side is the party?').inputValue(), 'Empire');
    await fill(builder.importing, { 'party-side': 'Rebels', sideless: 'Join the party' });
    await builder.press('Use this roster');
    assert.deepEqual(await builder.names('party'), ['Kei', 'Oona']);
    assert.deepEqual(await builder.names('foes'), ['Boss', 'Aide']);
  });

  it('has one tick for whether skills include their stat', async () => {
    const builder = await open();
    await builder.paste('Name,REF,Weapon,Skill\nKei,6,sword,7\nRex,7,tonfa,4');
    const skills = async () => (await words(builder.importing)).match(/(?<=Attacks )\w+ \d+/g);
    assert.deepEqual(await skills(), ['sword 13', 'tonfa 11']);
    await builder.page.getByLabel('Skills include their stat').press('Space');
    assert.deepEqual(await skills(), ['sword 7', 'tonfa 4']);
  });

  it('outlasts a reload, and is gone once it has been used', async () => {
    const builder = await open();
    await builder.paste(ROSTER);
    await builder.page.reload();
    assert.equal(await field(builder.page, 'pasted').inputValue(), ROSTER);
    await builder.press('Use this roster');
    await builder.home();
    await builder.page.reload();
    await builder.press('Bring something in');
    assert.equal(await field(builder.page, 'pasted').inputValue(), '');
  });

  it('reads a file that was saved as Unicode Text', async () => {
    const builder = await open();
    await builder.openFile('party.txt', Buffer.from('\uFEFFName\tBODY\r\nZoë\t7', 'utf16le'));
    assert.match(await words(builder.row('Zoë').getByText('BODY')), /BODY 7/);
  });

  it('says which limit it is over, before it is used', async () => {
    const builder = await open();
    await builder.useRoster(ROSTER);
    await builder.paste('Name,Side,Count\nRat,Rats,250');
    assert.match(await words(builder.importing, 'error'), /over the limit of 250 fighters in a scene/);
    assert.equal(await builder.button('Use this roster').getAttribute('aria-disabled'), 'true');
  });
});

it('brings in a finished scene with its dead, its captive and its recap', async () => {
  const first = await open();
  await first.useRoster(ROSTER, 'Docks');
  await first.run();
  await press(first.fight, 'Start fight');
  await first.fight.evaluate((scene) => {
    const idOf = (name) => scene.fighters.find((each) => each.name === name).id;
    for (const name of ['Guard 1', 'Guard 2'])
      scene.apply(idOf(name), { type: 'mark', location: 'torso', kind: 'wound', amount: 12 });
    scene.setOut(idOf('Guard 3'), 'captured');
    scene.endFight();
  });
  await press(first.fight, 'Share');
  const { text } = await downloaded(first.fight, 'Export JSON');

  const second = await open();
  await second.openFile('Docks.json', text);
  await second.page.getByText(/Guard 1 \(dead, 12 wounds\).*Guard 3 \(unhurt, captured\)/).waitFor();
  await second.press('Open it');
  await second.page.reload();
  for (const builder of [first, second]) {
    await builder.home();
    await builder.scenes.getByText('Recap').click();
  }
  assert.match(await second.card('Docks'), /Finished.*Round 1.*Dead: Guard 1/);
  assert.equal(await second.card('Docks'), await first.card('Docks'));
});

it('refuses a file over 20 MB, and changes nothing', async () => {
  const builder = await open();
  await builder.useRoster(ROSTER, 'Docks');
  await builder.home();
  await builder.press('Bring something in');
  await chooseLargeFile(builder.importing.locator('[type=file]'), 'large.json', ' '.repeat(20_000_001));
  assert.match(await builder.importing.getByRole('alert').innerText(), /large\.json.*limit of 20 MB/s);
  assert.deepEqual(await builder.names('scenes'), ['Docks']);
});

it('says when there is no room for a file, changes nothing, and takes it once there is', async () => {
  const builder = await open();
  await builder.useRoster(ROSTER, 'Docks');
  await builder.page.evaluate(() => {
    for (let size = 2 ** 22; size > 2000; size /= 2)
      try {
        localStorage.setItem(`host ${size}`, 'x'.repeat(size));
      } catch {
        // The next is half as large.
      }
  });
  const rats = Array.from({ length: 100 }, (_, at) => `Rat of hole ${at},Rats`);
  await builder.openFile('rats.csv', ['Name,Side', ...rats].join('\n'));
  await builder.press('Use this roster');
  assert.match(await words(builder.page, 'error'), /no room/);
  await builder.page.evaluate(() => localStorage.removeItem(`host ${2 ** 22}`));
  await builder.page.reload();
  assert.equal(await field(builder.page, 'title').inputValue(), 'Scene 2');
  await builder.press('Use this roster');
  assert.deepEqual(await builder.names('scenes'), ['Docks', 'Scene 2']);
});

it('calls an ally an ally, and gives a side its shape only in a scene', async () => {
  const builder = await open();
  await builder.paste('Name,Side\nKei,Party\nVance,Ally\nRover,Rovers');
  const kindOf = (name) => builder.row(name).locator('option:checked').innerText();
  assert.deepEqual([await kindOf('Vance'), await kindOf('Rover')], ['A new ally', 'A new foe']);
  await builder.press('Use this roster');
  const looks = (within) =>
    within.locator('li[data-side]').evaluateAll((all) => all.map((li) => li.dataset.side));
  await builder.plan.waitFor();
  assert.deepEqual(await looks(builder.plan.locator('.parts')), ['0', '1', '2']);
  await builder.home();
  assert.match(await builder.foes.innerText(), /Vance\s+Ally\s.*Rover\s+Rovers\s/is);
  assert.deepEqual(await looks(builder.foes), []);
});

it('offers a backup again when its file is chosen again, after the restore was undone', async () => {
  const first = await open();
  await first.useRoster(ROSTER, 'Docks');
  await first.home();
  await first.press('Campaigns and backups');
  const { text } = await downloaded(first.page.locator('body'), 'Back up everything');
  const second = await open();
  await second.openFile('backup.json', text);
  await second.press('Restore the backup', 'Undo the restore');
  await second.openFile('backup.json', text);
  await second.press('Restore the backup');
  assert.deepEqual(await second.names('scenes'), ['Docks']);
});
