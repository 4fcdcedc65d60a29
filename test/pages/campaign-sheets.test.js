// A campaign's own sheets and scenes, under Saved sheets.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { open, openWith, ROSTER } from './builder-session.js';
import { press, words } from './player.js';

async function docks() {
  const builder = await open();
  await builder.useRoster(`${ROSTER}\nOona,Party,,6`, 'Docks');
  // A foe's sheet that has been opened is one that a page has shown.
  await builder.changeFighter('Guard', { body: '6' });
  await builder.run();
  return builder;
}

it('are listed as the campaign’s, with no Delete, wherever the list is', async () => {
  const builder = await docks();
  const check = async () => {
    await builder.button('Export: Kei').waitFor();
    const rows = (await words(builder.page, 'saved')).split(' | ');
    assert.deepEqual(rows.map((row) => row.split(' ')[0]).sort(), ['Docks', 'Kei', 'Oona']);
    for (const row of rows) assert.match(row, /in the campaign “My campaign”(?!.*Delete)/i);
  };
  await press(builder.fight, 'Share', 'Saved sheets');
  await check();
  await builder.edit('Kei');
  await builder.press('Share', 'Saved sheets');
  await check();
  await builder.home();
  await builder.press('Campaigns and backups');
  await check();
});

it('leave no blank fighter behind, where one of them is lost', async () => {
  const first = await docks();
  const items = await first.fight.evaluate(({ fighters }) => {
    const { id } = fighters.find(({ name }) => name === 'Oona');
    const withoutHer = (text) => {
      const record = JSON.parse(text);
      delete record.parts?.[`sheet:${id}`];
      return JSON.stringify(record);
    };
    return Object.entries(localStorage).flatMap(([key, text]) => {
      if (key.includes(`:log:sheet:${id}`) && !text.includes('campaign:')) return [];
      return [[key, key.includes(':log:') ? withoutHer(text) : text]];
    });
  });
  const builder = await openWith(Object.fromEntries(items));
  assert.deepEqual(await builder.names('party'), ['Kei']);
  await builder.run('Docks');
  const names = await builder.fight.evaluate(({ fighters }) => fighters.map(({ name }) => name).sort());
  assert.deepEqual(names, ['Guard 1', 'Guard 2', 'Guard 3', 'Kei']);
});
