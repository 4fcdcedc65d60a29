import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations } from './axe-violations.js';
import { card, downloaded, fill, part, press, words } from './player.js';
import { JEFF, monitor, stored, wound, wounds, stab } from './sheets.js';
import { scenario, SCRIPT } from './site.js';

const KEI = monitor('name="Kei"');

async function playTwoPages(open) {
  await wound(
    await open(KEI, { name: 'kei.html', head: `<script>document.title = 'Kei’s page'</script>${SCRIPT}` }),
    0,
    2,
  );
  const page = await open(JEFF);
  await wound(page, 0, 7);
  await press(card(page), 'Share', 'Saved sheets');
  return page;
}

describe('the Saved sheets panel', () => {
  scenario('lists all that the browser holds, with its page, and opens or exports any', async ({ open }) => {
    const page = await playTwoPages(open);
    assert.match(await words(page, 'saved'), /^Jeff 7 wounds · Campaign · .*\| Kei 2 wounds · Kei’s page · /);
    assert.match(await words(card(page)), /Safari after seven days/);
    assert.deepEqual(await axeViolations(page), []);
    assert.equal(
      JSON.parse((await downloaded(card(page), 'Export: Kei')).text).character.marks.torso.wounds,
      2,
    );
    await page.getByRole('link', { name: 'Open: Kei' }).click();
    await page.waitForURL(/kei\.html/);
  });

  scenario('counts all of a scene’s fighters, and says whom its export lacks', async ({ open }) => {
    const page = await open(
      `<combat-scene>${monitor('name="Guard" count="2" compact')}${monitor('name="Ghost" storage="off"')}</combat-scene>`,
    );
    await wound(page, 0, 2);
    await press(page, 'Share', 'Saved sheets');
    assert.match(await words(page, 'saved'), /Scene Scene of 3 fighters · 1 not in its export/);
  });

  scenario('deletes a sheet, and brings it back', async ({ open }) => {
    const page = await playTwoPages(open);
    await press(page, 'Delete: Jeff');
    assert.deepEqual([await wounds(page), await part(page, 'saved').count()], [[0], 1]);
    await press(page, 'Bring back');
    assert.deepEqual(await wounds(page), [7]);
    await press(page, 'Delete: Jeff');
    await stab(card(page), 1);
    await press(page, 'Bring back');
    assert.deepEqual(await wounds(page), [7]);
    await press(page, 'Delete: Kei');
    assert.deepEqual(await wounds(await open(KEI, { name: 'kei.html' })), [0]);
  });

  scenario('restores the same file again, after that was undone', async ({ open }) => {
    const page = await open(JEFF);
    await wound(page, 0, 7);
    await press(card(page), 'Share', 'Saved sheets');
    const buffer = Buffer.from((await downloaded(card(page), 'Back up everything')).text);
    await press(page, 'Delete: Jeff');
    for (let time = 0; time < 2; time++) {
      await page
        .locator('[type=file]')
        .setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
      await press(page, 'Restore the backup');
      assert.deepEqual(await wounds(page), [7]);
      await press(page, 'Undo the restore');
      assert.deepEqual(await wounds(page), [0]);
    }
  });

  scenario('backs up everything, asks the browser to keep it, and restores it once', async ({ open }) => {
    const page = await playTwoPages(open);
    await page.evaluate(() => (navigator.storage.persist = async () => (globalThis.asked = true)));
    const { text } = await downloaded(card(page), 'Back up everything');
    assert.equal(await page.evaluate(() => globalThis.asked), true);
    for (const tab of page.context().pages().slice(1, -1)) await tab.close();
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await press(card(page), 'Share');
    const restore = async (message) => {
      await fill(card(page), { pasted: text });
      assert.match(await words(card(page)), /A backup of 2 sheets and scenes/);
      await press(page, 'Restore the backup');
      assert.match(await words(card(page)), message);
      return stored(page);
    };
    const once = await restore(/The backup is restored\. Added: .*Jeff \(7 wounds\)/);
    assert.deepEqual([await wounds(page), await restore(/Nothing changed\./)], [[7], once]);
    await press(page, 'Undo');
    assert.deepEqual([await wounds(page), await wounds(await open(KEI, { name: 'kei.html' }))], [[0], [2]]);
  });
});

describe('guards who are added, hit and removed over two evenings', () => {
  scenario('are never listed, and leave storage once the scene’s log lets go of them', async ({ open }) => {
    const page = await open(`<combat-scene name="Bar">${monitor('name="Guard" compact')}</combat-scene>`);
    const scene = page.locator('combat-scene');
    const sheetsIn = (texts) => new Set(texts.join().match(/sheet:[^|"]+/g));
    for (let evening = 0; evening < 2; evening++) {
      await press(scene, 'Cast');
      await fill(scene, { copies: 3 });
      await press(scene, 'Add');
      await scene.evaluate((bar) => {
        for (const { id } of bar.fighters.slice(1))
          bar.apply(id, { type: 'hit', location: 'torso', source: 'edged', amount: 1 });
        for (const { id } of bar.fighters.slice(2)) bar.removeFighter(id);
      });
      await scene.locator('button[aria-label^="Remove: Guard "]').click();
      await page.reload();
    }
    await press(scene, 'Share', 'Saved sheets');
    assert.match(await words(page, 'saved'), /^Bar [^|]*$/);
    assert.equal(sheetsIn(Object.values(await stored(page))).size, 6);

    await scene.evaluate((bar) => {
      bar.startFight();
      for (let turn = 0; turn < 500; turn++) bar.nextTurn();
    });
    // One load marks them as gone, and the next deletes the marks without waiting for other tabs.
    for (let loads = 0; loads < 2; loads++) {
      await page.reload();
      // A page tidies once two frames have each been followed by a task.
      await page.evaluate(async () => {
        for (let frames = 0; frames < 4; frames++)
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      });
    }
    assert.deepEqual([...sheetsIn(Object.entries(await stored(page)).flat())], []);
  });
});
