import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { open } from './builder-session.js';
import {
  castOn,
  fixture,
  hasDocksRecap,
  hasPortArthur,
  PARTY,
  reservesOn,
  store,
} from './released-campaign.js';

const WAYS = {
  async 'a browser’s storage'({ page }) {
    await store(page, 'campaign/storage.json');
  },
  async 'its file'(builder) {
    await builder.openFile('campaign.json', fixture('campaign/file.json'));
    await builder.press('Open it');
  },
  async 'a backup'(builder) {
    await builder.openFile('backup.json', fixture('campaign/backup.json'));
    await builder.press('Restore the backup', 'Campaigns and backups', 'Open: Port Arthur');
  },
};

describe('a campaign of version 0.3', () => {
  for (const [way, bringIn] of Object.entries(WAYS))
    it(`opens whole from ${way}`, async () => {
      const builder = await open();
      await bringIn(builder);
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
