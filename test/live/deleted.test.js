import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { until } from '../server/until.js';
import { evening, shown } from './evening.js';
import { allShow, badgeOf, BAR, becomes, hit, press } from './play.js';

async function deleteTable(page) {
  await badgeOf(page).click();
  await press(page, 'Delete the table', 'Yes, do it');
  await becomes(page, 'off');
}

describe('the browser that deletes a table', () => {
  const all = evening();

  it('gives the site back the room that its history took', async (t) => {
    const { page, id } = await all.gameMaster(t, 'room', BAR);
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    const roomOf = (each) =>
      each.evaluate(
        (id) => JSON.stringify(Object.entries(localStorage).filter(([key]) => key.includes(id))).length,
        id,
      );
    await hit(page, 2);
    await shown(page).evaluate((element) => {
      element.startFight();
      for (let turn = 0; turn < 150; turn++) element.nextTurn();
    });
    await until(async () => assert.equal(await shown(tab).evaluate(({ round }) => round), 51));
    const before = await roomOf(page);

    await deleteTable(page);
    await until(async () => assert.ok((await roomOf(page)) < before / 5));
    await hit(tab, 1);
    await page.reload();
    await allShow([page, tab], 3);
    assert.ok((await roomOf(page)) < before / 5);
  });

  it('shows the scene that was in play on the table’s own page', async (t) => {
    const { page, id, owner } = await all.gameMaster(t, 'last-scene', BAR);
    await hit(page, 2);
    await page.goto(
      all.publish('unplayed', `<combat-scene table="${id}" storage-key="attic"></combat-scene>`),
    );
    await becomes(page, 'live');
    const laptop = await all.device(t, owner);
    await becomes(laptop, 'live');
    await allShow([laptop], 2);
    await deleteTable(laptop);
    await laptop.reload();
    assert.equal(await laptop.title(), 'Last orders');
    await allShow([laptop], 2);
  });
});
