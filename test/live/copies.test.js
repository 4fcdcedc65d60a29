// This browser's copies of tables: the room that they take, and those that come from a backup.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { downloaded, fill, takeHit, track } from '../pages/player.js';
import { Device } from '../server/device.js';
import { until } from '../server/until.js';
import { evening, shown } from './evening.js';
import { allShow, becomes, hit, JEFF, press, sees } from './play.js';

const RIN = '<damage-monitor name="Rin" body="4"></damage-monitor>';

const storedIn = (page) =>
  page.evaluate(() => ({
    size: Object.entries(localStorage).flat().join('').length,
    tables: [...new Set(Object.keys(localStorage).flatMap((item) => /:table:(\w+):/.exec(item)?.[1] ?? []))],
  }));

describe('copies of tables', () => {
  const all = evening();

  /** A table of about 170,000 characters, at which Jeff has one wound. Gives a page of the wiki that shows it. */
  async function longTable(name) {
    const { id, play } = await all.server.newTable();
    const device = await new Device(all.server, id, play).join();
    for (let edit = 0; edit < 75; edit++)
      device.sheet().act({ type: 'edit', changes: { notes: `${edit} `.padEnd(2000, 'x') } });
    device.hit();
    (await device.join()).leave();
    return {
      id,
      url: all.publish(
        name,
        `<damage-monitor table="${id}" storage-key="jeff" name="Jeff"></damage-monitor>`,
      ),
    };
  }

  async function view(reader, { id, url }) {
    await reader.goto(url);
    await allShow([reader], 1);
    await reader.waitForFunction((item) => localStorage.getItem(item), `blunt-trauma:seen:${id}`);
  }

  it('that are only watched give way, the longest unseen first, and cost the reader no Undo', async (t) => {
    const own = all.publish('rin.html', RIN);
    const reader = await all.device(t, own);
    for (const amount of [1, 2, 3]) await takeHit(shown(reader), amount, 'edged');
    const tables = [];
    for (const [count, left] of [
      [12, 'XXX.......'],
      [32, 'X.........'],
    ]) {
      while (tables.length < count) {
        tables.push(await longTable(`table-${tables.length}.html`));
        await view(reader, tables.at(-1));
        // The first is a favourite.
        if (tables.length % 6 === 0) await view(reader, tables[0]);
      }
      await reader.goto(own);
      await until(async () => assert.ok((await storedIn(reader)).size < 2_000_000));
      const { tables: stored } = await storedIn(reader);
      assert.deepEqual(
        [0, 1, count - 1].map((at) => stored.includes(tables[at].id)),
        [true, false, true],
      );
      await press(shown(reader), 'Undo');
      assert.equal(await track(shown(reader)), left);
    }
    await view(reader, tables[1]);
  });

  it('from a backup are played alone, and are never sent to the table that its link leads back to', async (t) => {
    const { page, id, owner } = await all.gameMaster(t, 'jeff.html', JEFF);
    const reader = await all.device(
      t,
      all.publish('watch.html', JEFF.replace('name=', `table="${id}" name=`)),
    );
    await hit(page, 2);
    await allShow([reader], 2);
    await all.server.kill();
    await becomes(page, 'offline');
    await hit(page, 4);
    await press(shown(page), 'Share', 'Saved sheets');
    const { text } = await downloaded(shown(page), 'Back up everything');
    const url = page.url();
    await page.close();

    const laptop = await all.device(t, url);
    await press(shown(laptop), 'Share');
    await fill(shown(laptop), { pasted: text });
    await press(shown(laptop), 'Restore the backup');
    await allShow([laptop], 6);
    await laptop.reload();
    await allShow([laptop], 6);
    await takeHit(shown(laptop), 1, 'edged');
    await allShow([laptop], 7);
    await all.server.start();
    await laptop.goto(url + new URL(owner).hash);
    await sees(laptop, /keeps a copy of what was played alone under Saved sheets: Jeff\./);
    await press(laptop, 'Rejoin the table');
    await allShow([laptop], 2);
    await becomes(laptop, 'live');
    await takeHit(shown(laptop), 1, 'edged');
    await allShow([laptop, reader], 3);
  });

  it('are stored again with the owner’s key, after the site’s own script has cleared the storage', async (t) => {
    const { page, id } = await all.gameMaster(t, 'cleared.html', JEFF);
    const reader = await all.device(
      t,
      all.publish('sees.html', JEFF.replace('name=', `table="${id}" name=`)),
    );
    await hit(page, 2);
    await page.evaluate(() => localStorage.clear());
    await takeHit(shown(page), 1, 'edged');
    await allShow([page, reader], 3);
    await page.reload();
    await takeHit(shown(page), 1, 'edged');
    await allShow([page, reader], 4);
    await press(page, 'Live');
    await page.getByRole('button', { name: 'Copy owner link' }).waitFor();
  });
});
