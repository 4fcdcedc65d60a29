// Which sheet a monitor shows, where that turns on a real page load. The other cases are in test/sheet/.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { characterOf, part, press, words } from './player.js';
import { JEFF, monitor, republish, wound, wounds } from './sheets.js';
import { publish, scenario, SCRIPT } from './site.js';

const keyed = (attributes) => monitor(`storage-key="jeff" name="Jeff" ${attributes}`);
const titled = (title) => `<script>document.title = '${title} - Campaign wiki'</script>${SCRIPT}`;

/** A page looks for a lost sheet once it has been painted. */
const offerOn = (within) => part(within, 'notice').first().innerText();

describe('a played sheet', () => {
  scenario('takes an edit once, though two tabs load it together', async ({ open, context }) => {
    const tabs = [await open(JEFF), await context.newPage()];
    await wound(tabs[0], 0, 1);
    const url = publish(monitor('name="Jeff" body="8"'));
    await Promise.all(tabs.map((tab) => tab.goto(url)));
    await tabs[0].reload();
    await press(tabs[0], 'Undo');
    assert.equal((await characterOf(tabs[0])).body, 4);
  });

  scenario(
    'takes a hit from a script that runs while the page is parsed, as it gains a key',
    async ({ open }) => {
      const page = await open(JEFF);
      await wound(page, 0, 7);
      const hit =
        "document.querySelector('damage-monitor').apply({ type: 'mark', location: 'torso', kind: 'wound', amount: 1 })";
      await republish(page, `${keyed('body="4"')}<script>${hit}</script>`);
      assert.deepEqual(
        [await wounds(page), await wounds(await open(keyed(''), { name: 'other.html' }))],
        [[8], [8]],
      );
    },
  );
});

describe('namesakes', () => {
  const guard = (body) => monitor(`name="Guard" body="${body}"`);

  scenario(
    'give nothing to one with a key who is put above them, though it is parsed first',
    async ({ open }) => {
      const page = await open(guard(10));
      await wound(page, 0, 11);
      await republish(page, monitor('name="Guard" body="4" storage-key="gate"') + guard(10));
      assert.deepEqual(await wounds(page), [0, 11]);
    },
  );
});

describe('a lost sheet', () => {
  scenario('is offered back, and is one sheet from then on', async ({ open }) => {
    const earlier = await open(JEFF, { head: titled('Episode 12') });
    await wound(earlier, 0, 7);
    const page = await open(JEFF, { name: 'episode-13.html' });
    assert.match(await offerOn(page), /^Continue Jeff from Episode 12 \(7 wounds\)/);
    await press(page, 'Continue');
    await press(page, 'Undo');
    assert.deepEqual(await wounds(page), [0]);
    await press(page, 'Continue');
    await wound(page, 0, 1);
    for (const tab of [page, earlier]) await tab.reload();
    assert.deepEqual(
      [await wounds(page), await wounds(earlier), await words(page, 'notice')],
      [[8], [8], ''],
    );
  });
});
