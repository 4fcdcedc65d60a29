import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { open, openWith } from './builder-session.js';
import { castOn, fixture, hasDocksRecap, hasPortArthur, PARTY, reservesOn } from './released-campaign.js';

async function bringIn(file, ...presses) {
  const builder = await open();
  await builder.openFile(file, fixture(`campaign/${file}`));
  await builder.press(...presses);
  return builder;
}

const WAYS = {
  'a browser’s storage': () => openWith(JSON.parse(fixture('campaign/storage.json'))),
  'its file': () => bringIn('file.json', 'Open it'),
  'a backup': () =>
    bringIn('backup.json', 'Restore the backup', 'Campaigns and backups', 'Open: Port Arthur'),
};

describe('a campaign of version 0.3', () => {
  for (const [way, openIt] of Object.entries(WAYS))
    it(`opens whole from ${way}`, async () => {
      const builder = await openIt();
      await builder.page.reload();
      await hasPortArthur(builder);
      await hasDocksRecap(builder);

      await builder.run('Palace');
      assert.deepEqual(await castOn(builder.page), [
        ...PARTY,
        'Assassin 0, HUSH poison, pictured',
        'Sniper 0, HUSH on the roof',
      ]);
      assert.deepEqual(await reservesOn(builder.page), ['Sniper']);
    });
});
