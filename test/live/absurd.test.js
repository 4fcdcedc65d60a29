import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { nonsense } from '../server/nonsense.js';
import { entry, rawClient } from '../server/raw-client.js';
import { until } from '../server/until.js';
import { evening, PHONE, shown } from './evening.js';
import { allShow, BAR, becomes, hit, JEFF, keyIn, logOf, press, sees } from './play.js';

/** Waits until a page has an entry, and has drawn it. */
async function draws(page, { id }) {
  await until(() =>
    page.evaluate((id) => Object.keys(localStorage).some((key) => key.includes(`|${id}|`)), id),
  );
  await page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll('combat-scene, damage-monitor')].map((each) => each.updateComplete),
    ),
  );
}

describe('the screens, given a record that is well formed but absurd', () => {
  const all = evening();

  it('skip a roll whose step has the location 5', async (t) => {
    const { page, id, play } = await all.gameMaster(t, 'five', BAR);
    await press(page, 'Start fight');
    const phone = await all.device(t, play, PHONE);
    const roll = [
      { code: 'attack-hit', weapon: 'punch', total: 9, against: 8, margin: 1 },
      { code: 'hit', amount: 1, source: 'edged', location: 5 },
    ];
    const parts = {
      'sheet:jeff': { n: 1, ops: [{ type: 'act', effects: [], roll }] },
      'scene:bar': { n: 1, ops: [{ type: 'during', round: 1 }] },
    };
    await (await rawClient(t, all.server, id, keyIn(play))).send(entry([], { parts }));
    await until(async () => (await logOf(page)).some((line) => line.includes('skipped')));
    await hit(page, 2);
    await allShow([page, phone], 2);
    await shown(page).evaluate((scene) => scene.endFight());
    for (const each of [page, phone]) await each.locator('[part~=recap]').waitFor();
  });

  it('say that a change of their own was refused, and keep it emptied through a reload', async (t) => {
    const { page, watch } = await all.gameMaster(t, 'refused', JEFF);
    await shown(page).evaluate((monitor) => {
      const harm = { type: 'act', effects: [{ type: 'hit', location: 'torso', source: 'edged', amount: 1 }] };
      const parts = new Map([['sheet:jeff', Array(301).fill(harm)]]);
      monitor.shown.log.write({ role: 'gesture', parts });
    });
    await sees(page, 'A change was too large for a table');
    await hit(page, 2);
    await page.reload();
    await allShow([page, await all.device(t, watch)], 2);
  });

  for (const seed of [1, 2]) {
    it(`draw whatever comes of seed ${seed}, and write nothing in answer`, async (t) => {
      const { page, id, play, watch } = await all.gameMaster(t, `nonsense-${seed}`, BAR);
      await press(page, 'Start fight', 'Log');
      const pages = [page, await all.device(t, play, PHONE), await all.device(t, watch)];
      for (const each of pages) await becomes(each, 'live');
      await press(pages[1], 'Kei');
      const client = await rawClient(t, all.server, id, keyIn(play));
      const before = client.received.length;
      const entries = nonsense(210, seed);
      for (let at = 0; at < entries.length; at += 3) {
        await client.send(...entries.slice(at, at + 3));
        await Promise.all(pages.map((each) => draws(each, entries[at + 2])));
      }
      for (const each of pages) await shown(each).locator('[part~=live]').first().waitFor();
      await client.check();
      assert.deepEqual(
        client.received.slice(before).filter(({ role }) => role && role !== 'upkeep'),
        [],
      );
    });
  }
});
