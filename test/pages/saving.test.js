import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { card, downloaded, part, press, takeHit, track, words } from './player.js';
import { JEFF, monitor, republish, stab, stored, wound, wounds } from './sheets.js';
import { scenario, SCRIPT } from './site.js';

/** Fills storage to its last character. */
function fillStorage() {
  let junk = '';
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem('junk', junk + 'x'.repeat(size));
      junk += 'x'.repeat(size);
    } catch {
      // Half as much may still fit.
    }
  }
}

const SETTINGS = {
  'a monitor': (markup) => markup,
  'a monitor in a scene': (markup) => `<combat-scene>${markup}</combat-scene>`,
};

for (const [what, around] of Object.entries(SETTINGS)) {
  describe(what, () => {
    const PAGE = around(JEFF);

    scenario('keeps its marks, log and undo across a reload and a closed tab', async ({ open, visit }) => {
      const first = await open(PAGE);
      await stab(card(first), 2);
      await first.reload();
      await stab(card(first), 3);
      await first.close();
      const jeff = card(await visit(first.url()));
      assert.equal(await track(jeff), 'XXXXX.....');
      await press(jeff, 'Log');
      assert.match(await words(jeff, 'log'), /3 from a blade.*2 from a blade/);
      await press(jeff, 'Undo');
      assert.equal(await track(jeff), 'XX........');
    });

    scenario('stays in step in two tabs that hit in turn', async ({ open }) => {
      const tabs = [card(await open(PAGE)), card(await open(PAGE))];
      for (const turn of [0, 1, 2, 3]) {
        await stab(tabs[turn % 2], 1);
        await part(tabs[1 - (turn % 2)], 'wound')
          .nth(turn)
          .waitFor();
      }
      assert.deepEqual([await track(tabs[0]), await track(tabs[1])], ['XXXX......', 'XXXX......']);
    });

    scenario(
      'works in full storage, says so once with Export at hand, and saves when there is room',
      async ({ open }) => {
        const page = await open(PAGE);
        await page.evaluate(fillStorage);
        await stab(card(page), 2);
        await stab(card(page), 1);
        assert.match(await words(page, 'notice'), /^[^|]*not keeping changes[^|]*$/);
        assert.match((await downloaded(part(page, 'notice'), 'Export JSON')).text, /"wounds": 3/);
        await page.evaluate(() => localStorage.removeItem('junk'));
        await stab(card(page), 1);
        assert.equal(await words(page, 'notice'), '');
        await page.reload();
        assert.equal(await track(card(page)), 'XXXX......');
      },
    );

    scenario('works in blocked storage, and says so until that is dismissed', async ({ open }) => {
      const block = `<script>Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })</script>`;
      const page = await open(PAGE, { head: block + SCRIPT });
      await stab(card(page), 2);
      await press(part(page, 'notice'), 'Dismiss');
      await stab(card(page), 1);
      assert.deepEqual([await track(card(page)), await words(page, 'notice')], ['XXX.......', '']);
    });

    const SPOILED = {
      'cut short': [(text) => text.slice(0, -9), /damaged/],
      'of another shape': [(text) => text.replace('"parts"', '"pieces"'), /damaged/],
      'from a newer version': [(text) => text.replace('"version":4', '"version":5'), /newer version/],
    };
    for (const [how, [spoil, message]] of Object.entries(SPOILED)) {
      scenario(
        `never overwrites a stored sheet that is ${how}, and offers it as a download`,
        async ({ open }) => {
          const page = await open(PAGE);
          await stab(card(page), 2);
          const [key, text] = Object.entries(await stored(page)).find(([, each]) => each.includes('"hit"'));
          await page.evaluate((entry) => localStorage.setItem(...entry), [key, spoil(text)]);
          await page.reload();
          await stab(card(page), 1);
          await page.reload();
          assert.match(await words(page, 'notice'), message);
          assert.equal((await downloaded(part(page, 'notice'), 'Download')).text, spoil(text));
          assert.equal((await stored(page))[key], spoil(text));
          assert.equal(await track(card(page)), 'XXX.......');
        },
      );
    }
  });
}

describe('the author and the reader', () => {
  scenario('published injuries replace the reader’s once, not at each visit', async ({ open }) => {
    const page = await open(JEFF);
    await stab(card(page), 2);
    await republish(page, monitor('name="Jeff" body="4" injuries="torso 5 wounds"'));
    await stab(card(page), 1);
    await page.reload();
    assert.equal(await track(card(page)), 'XXXXXX....');
  });

  scenario('a tab with the old page does not take back the author’s edit', async ({ open }) => {
    const old = await open(JEFF);
    await stab(card(old), 1);
    const fresh = await open(monitor('name="Jeff" body="6"'));
    await part(card(old), 'torso').getByRole('button').nth(11).waitFor();
    await stab(card(old), 1);
    await part(card(fresh), 'wound').nth(1).waitFor();
    await fresh.reload();
    assert.equal(await track(card(fresh)), 'XX..........');
  });
});

describe('storage', () => {
  scenario('is not used with storage="off", in a scene either, nor by reading', async ({ open }) => {
    const page = await open(
      `<combat-scene storage="off">${JEFF}</combat-scene>${monitor('storage="off"')}${JEFF}`,
    );
    await page.locator('combat-scene').evaluate((scene) => scene.addCopies(scene.characters[0]));
    for (const index of [0, 1, 2]) await wound(page, index, 1);
    assert.deepEqual([await wounds(page), await stored(page), await words(page, 'notice')], [[1, 1], {}, '']);
  });
});

describe('a scene', () => {
  const SCENE = `<combat-scene name="Bar">${monitor('name="Guard" compact')}</combat-scene>`;

  async function addGuardsAndHurtOne(page) {
    await page.locator('combat-scene').evaluate((scene) => scene.addCopies(scene.characters[0], 2));
    await wound(page, 2, 3);
  }

  scenario('keeps its copies, their injuries and its undo across a reload', async ({ open }) => {
    const page = await open(SCENE);
    await addGuardsAndHurtOne(page);
    await page.reload();
    assert.deepEqual(await wounds(page), [0, 0, 3]);
    await press(page, 'Undo');
    await page.reload();
    await press(page, 'Undo');
    assert.deepEqual(await wounds(page), [0]);
    for (const expected of [
      [0, 0, 0],
      [0, 0, 3],
    ]) {
      await page.reload();
      await press(page, 'Redo');
      assert.deepEqual(await wounds(page), expected);
    }
  });

  const GEAR_SCENES = {
    'tags with the script after them': [
      `<combat-scene ruleset="heavy-gear">${monitor('name="Ada"')}</combat-scene>${SCRIPT}`,
      { head: '' },
    ],
    divs: [
      '<div data-blunt-trauma="combat-scene" data-ruleset="heavy-gear"><div data-blunt-trauma="damage-monitor" data-name="Ada"></div></div>',
    ],
    'a code block': ['<pre class="combat-scene">ruleset: heavy-gear\n---\nname: Ada</pre>'],
  };
  for (const [way, markup] of Object.entries(GEAR_SCENES)) {
    scenario(`hands down its rule set before a sheet opens, written as ${way}`, async ({ open }) => {
      const page = await open(...markup);
      await takeHit(card(page), 13, 'ballistic');
      await page.reload();
      assert.match(await words(page, 'injury'), /^Light wound torso/);
      await press(card(page), 'Log');
      assert.doesNotMatch(await words(page, 'log'), /edited/);
    });
  }
});
