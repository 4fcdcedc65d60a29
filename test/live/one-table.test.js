// One campaign, one table.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { until } from '../server/until.js';
import { evening, PHONE, shown } from './evening.js';
import { allShow, badgeOf, BAR, becomes, buttonOf, hit, JEFF, press, sees } from './play.js';

const OTHERS = BAR.replaceAll('storage-key="', '$&other-')
  .replace('Last orders', 'Desert run')
  .replace('"Jeff"', '"Ada"');
const DOCKS = BAR.replace('Last orders', 'The docks')
  .replace('"bar"', '"docks"')
  .replace('"guard"', '"thug"');

const playLinkOn = (page) => page.locator('[part~=play-together] a').first().getAttribute('href');
const idIn = (link) => /table=(\w+)/.exec(link)[1];

describe('a campaign’s table', () => {
  const all = evening();
  const start = (page, options) =>
    shown(page).evaluate((element, given) => element.startTable(given), { key: all.server.key, ...options });

  it('is not another campaign’s in the same browser, which is only offered by name', async (t) => {
    const { page, id } = await all.gameMaster(t, 'monday', BAR);
    await page.goto(all.publish('friday', OTHERS));
    await press(page, 'Invite');
    await buttonOf(page, 'Put it on “Last orders: Jeff, Kei”').waitFor();
    await becomes(page, 'off');
    const friday = await start(page);
    assert.notEqual(friday.id, id);
    assert.deepEqual(await start(page), friday);
    await page.goto(all.publish('docks', DOCKS));
    assert.equal((await start(page)).id, id);

    await page.goto(
      all.publish(
        'both',
        `<combat-scene>${['jeff', 'other-jeff'].map((key) => `<damage-monitor compact storage-key="${key}"></damage-monitor>`).join('')}</combat-scene>`,
      ),
    );
    await press(page, 'Invite');
    await sees(page, 'These fighters are on two different tables');
    await assert.rejects(start(page), /two different tables/);
  });

  it('has one sheet for a party member with no key, on whatever page she is next', async (t) => {
    const zoe = '<damage-monitor compact name="Zoë" side="Party"></damage-monitor>';
    const episode = (attributes) =>
      `<combat-scene ${attributes}>${zoe}<damage-monitor compact name="Thug"></damage-monitor></combat-scene>`;
    const bruisesOn = (page) =>
      shown(page).evaluate(({ characters }) => characters.map(({ marks }) => marks.torso?.bruises ?? 0));
    const page = await all.device(t, all.publish('zoe', zoe));
    await shown(page).evaluate((monitor) =>
      monitor.apply({ type: 'mark', location: 'torso', kind: 'bruise', amount: 3 }),
    );
    await page.goto(all.publish('one', episode('name="One"')));
    await press(page, 'Continue');
    const { id } = await start(page);
    assert.equal(await shown(page).evaluate((scene) => scene.undo()), false);
    await shown(page).evaluate((scene) =>
      scene.apply(scene.fighters[0].id, { type: 'mark', location: 'torso', kind: 'bruise', amount: 2 }),
    );

    await page.goto(all.publish('two', episode('name="Two"')));
    await sees(page, 'Continue Zoë from a live table (5 bruises)');
    await press(page, 'Continue');
    assert.equal((await start(page)).id, id);
    await page.goto(all.publish('three', episode(`table="${id}" storage-key="three"`)));
    await press(page, 'Add', 'Show this scene to the players');
    assert.deepEqual(await bruisesOn(page), [5, 0]);
    await page.goto(all.publish('four', zoe.replace('compact', `table="${id}" storage-key="zoe"`)));
    await sees(page, 'The party has Zoë already');
  });

  it('keeps its own party when next week’s page names them with no key', async (t) => {
    const week = (name) => BAR.replace(/ storage-key="\w+"/g, '').replace('Last orders', name);
    const { page, play } = await all.gameMaster(t, 'week-1', week('One'));
    await shown(page).evaluate((scene) =>
      scene.apply(scene.fighters[0].id, { type: 'hit', location: 'torso', source: 'edged', amount: 3 }),
    );
    const phone = await all.device(t, play, PHONE);
    await press(phone, 'Jeff');
    await page.goto(all.publish('week-2', week('Two')));
    await buttonOf(page, 'Jeff (3 wounds)').waitFor();
    await press(page, 'Invite');
    await sees(page, '“One: Jeff, Kei” has Jeff, Kei already.');
    await press(page, 'Put it on “One: Jeff, Kei”');
    await sees(phone, 'Two');
    await page.reload();
    await allShow([page, phone], 3);
    await badgeOf(page).click();
    const ticked = page.getByRole('group', { name: 'The party' }).locator('label:has(:checked)');
    await until(async () => assert.deepEqual((await ticked.allInnerTexts()).sort(), ['Jeff', 'Kei']));
  });

  it('is moved again after a restore from before its move, and a wiki page takes the new link', async (t) => {
    const { page, id, watch } = await all.gameMaster(t, 'restored', BAR);
    const restore = await all.server.backUp();
    await becomes(page, 'live');
    await badgeOf(page).click();
    await press(page, 'Move to a new table', 'Yes, do it');
    await until(async () => assert.notEqual(idIn(await playLinkOn(page)), id));
    const link = await playLinkOn(page);
    await hit(page, 2);
    await restore();

    await sees(await all.device(t, watch), 'This game has moved');
    const wiki = await all.device(t, all.publish('old-code', JEFF.replace('>', ` table="${id}">`)));
    await sees(wiki, 'This game has moved');
    await badgeOf(wiki).click();
    await wiki.getByLabel('Play link').fill(link);
    await press(wiki, 'Join');
    await becomes(wiki, 'live');
    await hit(wiki, 1);
    await allShow([page, wiki], 3);
  });

  it('asks before a tick gives the players a foe’s notes', async (t) => {
    const { page, watch } = await all.gameMaster(
      t,
      'tick',
      BAR.replace('side="Guards"', '$& notes="Bribed"'),
    );
    const screen = await all.device(t, watch);
    const isOut = async (wounds) => {
      await hit(page);
      await allShow([screen], wounds);
      return screen.evaluate(() => JSON.stringify(localStorage).includes('Bribed'));
    };
    await badgeOf(page).click();
    const guard = page.getByRole('group', { name: 'The party' }).getByLabel('Guard');
    await guard.click();
    await press(page, 'Cancel');
    assert.deepEqual([await isOut(1), await guard.isChecked()], [false, false]);
    await guard.click();
    await press(page, 'Yes, do it');
    assert.deepEqual([await isOut(2), await guard.isChecked()], [true, true]);
  });

  it('takes the party’s side from `startTable`, and refuses one that nobody is on', async (t) => {
    const page = await all.device(t, all.publish('sides', BAR));
    await assert.rejects(start(page, { party: 'Pirates' }), /Nobody here is on the side “Pirates”/);
    const phone = await all.device(t, (await start(page, { party: 'guards' })).play, PHONE);
    await becomes(phone, 'live');
    await badgeOf(page).click();
    const ticked = page.getByRole('group', { name: 'The party' }).locator('label:has(:checked)');
    assert.deepEqual(await ticked.allInnerTexts(), ['Guard']);
  });

  it('moves whole: the owner follows on every page, and a phone brings its waiting hit to the new link', async (t) => {
    const { page, id, play, watch } = await all.gameMaster(
      t,
      'bar',
      BAR.replace('side="Guards"', '$& notes="Bribed"'),
    );
    await hit(page, 2);
    await page.goto(all.publish('docks', DOCKS));
    await start(page);
    const [phone, screen] = [await all.device(t, play, PHONE), await all.device(t, watch)];
    await press(phone, 'Kei');
    await phone.context().setOffline(true);
    await becomes(phone, 'offline');
    await hit(phone, 3);

    await badgeOf(page).click();
    await press(page, 'Move to a new table', 'Yes, do it');
    await until(async () => assert.notEqual(idIn(await playLinkOn(page)), id));
    const link = await playLinkOn(page);
    await sees(screen, 'This game has moved');
    await phone.context().setOffline(false);
    await sees(phone, 'This game has moved');
    assert.ok(!(await phone.evaluate(() => JSON.stringify(localStorage))).includes(idIn(link)));

    await phone.goto('about:blank');
    await phone.goto(link);
    await sees(phone, 'You are Kei');
    await allShow([page, phone], 5);
    for (const markup of [DOCKS, BAR, BAR.replace('>', ` table="${id}">`)]) {
      await page.goto(all.publish('any', markup));
      await becomes(page, 'live');
      assert.equal((await start(page)).play, link);
    }
    await hit(page, 1);
    await allShow([page, phone], 6);
    assert.equal(await shown(page).evaluate(({ characters }) => characters[2].notes), 'Bribed');
    await press(page, 'Share', 'Saved sheets');
    assert.equal(await page.locator('[part~=saved] b', { hasText: /^Jeff$/ }).count(), 1);
  });

  it('is found again when the answer to its move is lost', async (t) => {
    const { page, id } = await all.gameMaster(t, 'lost', JEFF);
    await hit(page, 2);
    await page.route('**/move', async (route) => {
      const { pathname } = new URL(route.request().url());
      await route.fetch({ url: new URL(pathname, all.server.url).href });
      await route.abort();
    });
    await badgeOf(page).click();
    await press(page, 'Move to a new table', 'Yes, do it');
    await until(async () => assert.notEqual(idIn(await playLinkOn(page)), id));
    await allShow([await all.device(t, await playLinkOn(page))], 2);
  });
});
