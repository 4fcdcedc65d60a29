// Several tabs, and the room that the host site keeps.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { card } from './player.js';
import { JEFF, monitor, republish, wound, wounds } from './sheets.js';
import { scenario } from './site.js';

const listen = (...types) =>
  `<script>heard = []; for (const type of ${JSON.stringify(types)}) addEventListener(type, ({ detail }) => heard.push({ type, ...detail }))</script>`;

async function heard(page, count) {
  await page.waitForFunction((wanted) => globalThis.heard.length >= wanted, count);
  return page.evaluate(() => globalThis.heard);
}

describe('three tabs', () => {
  for (const [how, rounds] of [
    ['side by side, ten at a time,', 20],
    ['without a pause to hear of each other', 1],
  ]) {
    scenario(`that hit ${how} lose nothing`, async ({ open }) => {
      const tabs = [await open(JEFF), await open(JEFF), await open(JEFF)];
      const hit = (times) => {
        const jeff = document.querySelector('damage-monitor');
        for (let done = 0; done < times; done++)
          jeff.apply({ type: 'mark', location: 'torso', kind: 'wound', amount: 1 });
      };
      for (let round = 0; round < rounds; round++)
        await Promise.all(tabs.map((tab) => tab.evaluate(hit, 200 / rounds)));
      for (const tab of tabs)
        await tab.waitForFunction(
          () => document.querySelector('damage-monitor').character.marks.torso.overflow === 590,
        );
      // The rival checkpoints are settled, and what they cover is deleted.
      await wound(tabs[0], 0, 1);
      await tabs[0].waitForFunction(() => Object.values(localStorage).join('').length < 48_000);
      for (const tab of tabs) {
        await tab.reload();
        assert.deepEqual(await wounds(tab), [601]);
      }
    });
  }
});

describe('a change from another tab', () => {
  scenario('fires a monitor’s events, marked as remote, and can be undone from here', async ({ open }) => {
    const [here, there] = [
      await open(JEFF + listen('character-change', 'status-change')),
      await open(JEFF + listen('character-change')),
    ];
    await wound(there, 0, 10);
    const [change, status] = await heard(here, 2);
    assert.deepEqual([change.action.type, change.condition.status, change.remote], ['mark', 'dead', true]);
    assert.deepEqual(status, { type: 'status-change', from: 'ok', to: 'dead', remote: true });
    await here.locator('damage-monitor').evaluate((jeff) => jeff.undo());
    assert.deepEqual(
      (await heard(there, 2)).map(({ action, remote }) => [action.type, !!remote]),
      [
        ['mark', false],
        ['undo', true],
      ],
    );
  });

  scenario('fires a scene’s events, and those of fighters who joined there', async ({ open }) => {
    const markup = `<combat-scene>${monitor('name="Kei" compact')}</combat-scene>${listen('scene-change', 'turn-change', 'character-change')}`;
    const [here, there] = [await open(markup), await open(markup)];
    await there.locator('combat-scene').evaluate((scene) => {
      scene.addCopies({ name: 'Guard' });
      scene.startFight();
    });
    // A busy tab takes in several changes at once, and the Guard would then join with his wounds.
    await heard(here, 2);
    await wound(there, 1, 3);
    const events = await heard(here, 3);
    assert.deepEqual(
      events.map(({ type, remote }) => [type, remote]),
      [
        ['scene-change', true],
        ['turn-change', true],
        ['character-change', true],
      ],
    );
    assert.deepEqual(await wounds(here), [0, 3]);
  });
});

describe('after 1,000 played sheets', () => {
  scenario('the host can still store 2 MB, and every sheet has its wounds', async ({ open }) => {
    const page = await open('');
    /** Each sheet is on a page of its own, as a wiki would have it. */
    const visitAll = async (hits) => {
      const found = [];
      for (let index = 0; index < 1000; index++) {
        Object.defineProperty(document, 'URL', {
          value: `${location.origin}/wiki/Episode_${index}`,
          configurable: true,
        });
        const guard = document.createElement('damage-monitor');
        Object.entries({
          name: `Villain of episode ${index}`,
          armor: 'light mesh',
          body: 20,
          compact: '',
        }).forEach((pair) => guard.setAttribute(...pair));
        document.body.append(guard);
        for (let hit = 0; hit < hits; hit++)
          guard.apply({ type: 'hit', location: 'torso', source: 'beam', amount: 11 });
        found.push(guard.character.marks.torso?.wounds);
        // The first stays, as a page is never without one for long.
        if (index) guard.remove();
        // The store goes over every element that has left the page until its task ends, so tasks are kept short.
        if (index % 25 === 0) await guard.updateComplete;
      }
      return found;
    };
    assert.deepEqual(await page.evaluate(visitAll, 6), Array(1000).fill(6));
    const ours = await page.evaluate(() => Object.entries(localStorage).flat().join('').length);
    assert.ok(ours < 2_000_000, `${ours} characters`);
    await page.evaluate(() => localStorage.setItem('host', 'x'.repeat(2 * 1024 * 1024)));
    await page.reload();
    assert.deepEqual(await page.evaluate(visitAll, 0), Array(1000).fill(6));
  });
});

describe('a script that plays while the page is still being parsed', () => {
  scenario('hears of each change, and of nothing else', async ({ open }) => {
    const play = `<script>bar.addCopies({ name: 'Guard' }); bar.startFight(); bar.apply(bar.fighters.find(({ name }) => name === 'Guard 1').id, { type: 'hit', location: 'head', source: 'edged', amount: 1 })</script>`;
    const types = ['scene-change', 'turn-change', 'character-change'];
    const page = await open(`${listen(...types)}<combat-scene id="bar">${JEFF}</combat-scene>${play}`);
    assert.deepEqual(
      (await heard(page, 3)).map(({ type }) => type),
      types,
    );
  });
});

describe('a page that arrives in pieces', () => {
  /** As in a tab that is busy or in the background, where the parser ends before any timer runs. */
  function slowTimers() {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (work, delay = 0) => setTimeout(work, delay + 200);
  }

  scenario('is drawn by the time that it has loaded, however late its timers are', async ({ open }) => {
    const look = `drawn = document.querySelector('damage-monitor').shadowRoot.textContent.includes('Left leg')`;
    const page = await open(
      `<script>(${slowTimers})()</script>${JEFF}<script>addEventListener('load', () => (${look}))</script>`,
    );
    assert.equal(await page.evaluate(() => globalThis.drawn), true);
  });

  scenario(
    'fires no event for those whom the parser adds to a scene, but does for a later one',
    async ({ open }) => {
      const page = await open('');
      // The parser waits for a script inside the scene, which comes once the scene is drawn without Jeff.
      await page.route('**/slow.js', async (route) => {
        await card(page, 'combat-scene').waitFor();
        await route.fulfill({ body: `(${slowTimers})()`, contentType: 'text/javascript' });
      });
      const cast = `${monitor('name="Kei"')}<script src="slow.js"></script>${JEFF}`;
      await republish(page, `${listen('scene-change')}<combat-scene>${cast}</combat-scene>`);
      await page.locator('damage-monitor[name=Kei]').evaluate((kei) => kei.remove());
      await page.waitForFunction(() => globalThis.heard.at(-1)?.fighters.length === 1);
      assert.equal((await heard(page, 1)).length, 1);
    },
  );
});
