import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations } from './axe-violations.js';
import { button, card, downloaded, fill, press, takeHit, track, words } from './player.js';
import { JEFF, monitor, republish, stab, stored, wound, wounds } from './sheets.js';
import { scenario } from './site.js';
import { until } from '../server/until.js';

async function share(page) {
  if ((await button(card(page), 'Share').getAttribute('aria-expanded')) !== 'true')
    await press(card(page), 'Share');
}

async function backUp(page) {
  await share(page);
  await press(card(page), 'Saved sheets');
  return (await downloaded(card(page), 'Back up everything')).text;
}

async function paste(page, pasted) {
  await share(page);
  await fill(card(page), { pasted });
}

/** The same page in a browser that has never seen the site. */
async function inAnotherBrowser(page) {
  await page.evaluate(() => localStorage.clear());
  await page.reload();
}

const versionsOf = (page, name) => card(page).getByRole('group', { name, exact: true });
const picked = (page, name) => versionsOf(page, name).locator('label:has(:checked)').innerText();
const status = (page) => card(page).getByRole('group', { name: 'Import' }).getByRole('status').innerText();

describe('restoring a backup', () => {
  const jeff = (body) => monitor(body ? `name="Jeff" body="${body}"` : 'name="Jeff"');
  const KEI = monitor('name="Kei"');

  for (const [when, first, newcomer, keisWounds] of [
    ['nothing has been played there', 4, 3, 0],
    ['someone else has been played there', 4, 3, 2],
    ['the namesake is just as he once was', undefined, undefined, 0],
  ]) {
    scenario(`gives nothing to a namesake who was put above him, where ${when}`, async ({ open }) => {
      const page = await open(jeff(first));
      await wound(page, 0, 3);
      await republish(page, jeff(8));
      await republish(page, jeff(newcomer) + jeff(8) + KEI);
      const backup = await backUp(page);
      await inAnotherBrowser(page);
      if (keisWounds) await wound(page, 2, keisWounds);
      await paste(page, backup);
      await press(page, 'Restore the backup');
      assert.deepEqual(await wounds(page), [0, 3, keisWounds]);
      await page.reload();
      assert.deepEqual(await wounds(page), [0, 3, keisWounds]);
    });
  }

  scenario(
    'over an import of the same hits deals none of them again, and brings their log',
    async ({ open }) => {
      const page = await open(JEFF);
      await stab(card(page), 4);
      await stab(card(page), 3);
      await page
        .locator('damage-monitor')
        .evaluate((jeff) => jeff.apply({ type: 'mark', location: 'torso', kind: 'bruise', amount: 2 }));
      await share(page);
      const { text: exported } = await downloaded(card(page), 'Export JSON');
      const backup = await backUp(page);
      await inAnotherBrowser(page);
      await paste(page, exported);
      await card(page).locator('button.main').last().click();
      assert.equal(await track(card(page)), 'XXXXXXX//.');

      await paste(page, backup);
      await press(page, 'Restore the backup');
      assert.equal(await track(card(page)), 'XXXXXXX//.');
      await page.reload();
      assert.equal(await track(card(page)), 'XXXXXXX//.');
      await press(card(page), 'Log');
      assert.match(await words(card(page), 'log'), /2 bruises.*3 from a blade.*4 from a blade/);
    },
  );

  scenario('after a delete and one hit offers both, and gives the backup’s', async ({ open }) => {
    const page = await open(JEFF);
    await stab(card(page), 7);
    const backup = await backUp(page);
    await press(page, 'Delete: Jeff');
    await page.reload();
    await takeHit(card(page), 1, 'blunt');
    await paste(page, backup);
    assert.match(await words(versionsOf(page, 'Jeff')), /This browser’s: 1 bruise.*The backup’s: 7 wounds/);
    assert.match(await picked(page, 'Jeff'), /The backup’s/);
    assert.deepEqual(await axeViolations(page), []);
    await press(page, 'Restore the backup');
    assert.match(await status(page), /^The backup is restored\. Now as in the backup: Jeff \(7 wounds\)\./);
    assert.equal(await track(card(page)), 'XXXXXXX...');

    const once = await stored(page);
    await paste(page, backup);
    await press(page, 'Restore the backup');
    // What the delete made needless may be pruned meanwhile, so only what is written counts.
    const written = Object.entries(await stored(page)).filter(([item, text]) => once[item] !== text);
    assert.deepEqual([await status(page), written], ['Nothing changed.', []]);
    await press(card(page), 'Undo');
    assert.equal(await track(card(page)), '..........');
  });

  scenario(
    'can be undone until the next change, in every tab, and gives what it replaced as a file',
    async ({ open }) => {
      const page = await open(JEFF);
      await stab(card(page), 2);
      const backup = await backUp(page);
      await stab(card(page), 3);
      const tab = await open(JEFF);
      const restore = async (text) => {
        await paste(page, text);
        await versionsOf(page, 'Jeff').getByLabel('The backup’s').click();
        await press(page, 'Restore the backup');
      };
      const bothShow = (amount) =>
        until(async () => assert.deepEqual([await wounds(page), await wounds(tab)], [[amount], [amount]]));
      await restore(backup);
      await bothShow(2);
      await press(card(page), 'Share', 'Share', 'Saved sheets', 'Undo the restore');
      await bothShow(5);

      await restore(backup);
      await bothShow(2);
      await stab(card(tab), 1);
      await bothShow(3);
      assert.equal(await button(page, 'Undo the restore').count(), 0);
      await restore((await downloaded(card(page), 'Download what was replaced')).text);
      await bothShow(5);
    },
  );

  scenario('takes what is picked for each sheet, as one change', async ({ open }) => {
    const page = await open(['Jeff', 'Kei', '<b>Oona</b>'].map((name) => monitor(`name="${name}"`)).join(''));
    for (const at of [0, 1, 2]) await wound(page, at, 1);
    const backup = await backUp(page);
    for (const at of [0, 1, 2]) await wound(page, at, 2);
    await paste(page, backup);
    assert.match(await picked(page, 'Kei'), /This browser’s: 3 wounds/);
    await versionsOf(page, 'Kei').getByLabel('The backup’s').click();
    await versionsOf(page, '<b>Oona</b>').getByLabel('This browser’s').press('ArrowDown');
    await press(page, 'Restore the backup');
    assert.deepEqual(await wounds(page), [3, 1, 1]);
    assert.match(
      await status(page),
      /backup: Kei \(1 wound\), <b>Oona<\/b> \(1 wound\)\. Kept .*: Jeff \(3 wounds\)\./,
    );
    await press(page, 'Undo the restore');
    assert.deepEqual([await wounds(page), await status(page)], [[3, 3, 3], 'The backup is taken back.']);
  });
});
