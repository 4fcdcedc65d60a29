// A scene on small, sideways and large screens, and with large text.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations } from './axe-violations.js';
import { CASTS, sceneOf } from './fight-casts.js';
import { button, card, field, part, press } from './player.js';
import { publish, scenario, SCRIPT } from './site.js';

/** The same dice in every run. */
const HEAD = `<style>h1 { position: absolute; top: -9em } body { margin: 0 8px; font-family: sans-serif }</style>
  <script>let seed = 7; Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;</script>${SCRIPT}`;

const monitor = (attributes) => `<damage-monitor compact ${attributes}></damage-monitor>`;

/** `play` gets the page, the card, and a way to run a function on the element and its fighters' ids. */
const onScreen = (name, [width, height], markup, play) =>
  scenario(name, async ({ visit }) => {
    const page = await visit('about:blank');
    await page.setViewportSize({ width, height });
    await page.goto(publish(markup, { head: HEAD }));
    const run = (work) =>
      page.evaluate(
        `{ const scene = document.querySelector('combat-scene'); (${work})(scene, scene.fighters.map(({ id }) => id)); }`,
      );
    await play(page, card(page, 'combat-scene'), run);
  });

async function assertInView(locator) {
  const { width, height } = locator.page().viewportSize();
  const boxes = await locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length, `There is no ${locator}`);
  const outside = boxes.filter(
    ({ left, top, right, bottom }) => Math.min(left, top, width - right, height - bottom) < -1,
  );
  assert.deepEqual(outside, [], `${locator} is off the screen`);
}

/** The text of each of these that is wider than its box. */
const cutOff = (locator) =>
  locator.evaluateAll((all) =>
    all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent),
  );

const scrolls = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { sideways: scrollWidth > innerWidth, down: scrollHeight > innerHeight };
  });

describe('a phone', () => {
  const NAMES = ['連邦軍兵士長', '連邦軍兵士見習', 'アムロ', 'Kei', 'Oona'];
  const five = NAMES.map((name, at) => monitor(`name="${name}" side="${at < 2 ? 'A' : 'B'}"`)).join('');

  onScreen(
    'tells like names apart in Japanese',
    [390, 844],
    `<combat-scene>${five}</combat-scene>`,
    async (_, scene) => {
      assert.deepEqual(await cutOff(scene.locator('.tile .name span')), []);
      assert.deepEqual(await scene.locator('.tile .name').allTextContents(), NAMES);
      // Where a name has only one line, it is the middle that gives way.
      const ending = scene.locator('.who .name span span:last-child').first();
      assert.deepEqual([await ending.textContent(), await cutOff(ending)], ['士長', []]);
    },
  );

  for (const ruleset of ['mekton', 'heavy-gear']) {
    onScreen(
      `held sideways has Roll and every tile in view in ${ruleset}`,
      [844, 390],
      sceneOf(ruleset),
      async (_, scene, run) => {
        await run((element) => element.startFight());
        for (const each of [button(scene, 'Roll'), button(scene, 'Next'), part(scene, 'tile')])
          await assertInView(each);
        await press(scene, 'Roll');
        for (const each of [scene.locator('.headline'), button(scene, 'Next')]) await assertInView(each);
      },
    );
  }

  onScreen(
    'of 360 x 640 shows Roll, the result, and then the fields of Correct',
    [360, 640],
    sceneOf('mekton'),
    async (_, scene, run) => {
      await run((element) => element.startFight());
      await assertInView(button(scene, 'Roll'));
      await press(scene, 'Roll');
      await assertInView(scene.locator('.headline'));
      await press(scene, 'Correct');
      for (const each of [field(scene, 'attack-dice'), field(scene, 'damage-dice'), button(scene, 'Roll')])
        await assertInView(each);
    },
  );

  onScreen(
    'of 360 px has the whole sum, and whole stamps that are clear of the portraits',
    [360, 800],
    `<combat-scene ruleset="heavy-gear" ammo>
      ${monitor('name="Ada" side="A" agility="1" attacks="9mm pistol 3; fist 3; frag grenade 2"')}
      ${monitor('name="Thug" side="B" count="6"')}
    </combat-scene>`,
    async (_, scene, run) => {
      await run((element, ids) => element.setOut(ids[6], 'surrendered'));
      const box = (locator) => locator.boundingBox();
      const [sum, aim] = [await box(part(scene, 'sum')), await box(field(scene, 'location'))];
      assert.ok(sum.y + sum.height <= aim.y + 1);
      const stamp = scene.locator('.stamps b');
      const face = await box(scene.locator('.beaten .face'));
      assert.deepEqual([await cutOff(stamp), (await box(stamp)).y >= face.y + face.height], [[], true]);
    },
  );

  onScreen(
    'of 360 x 640 names both sides of a roll in full',
    [360, 640],
    sceneOf('mekton'),
    async (_, scene, run) => {
      await run((element, ids) =>
        element.attack(ids[4], ids[5], {}, { dice: { attack: [7], defense: [8] } }),
      );
      const names = scene.locator('.corner > .caps');
      assert.deepEqual(await names.allTextContents(), ['Guard 1', 'Guard 2']);
      assert.deepEqual(await cutOff(scene.locator('.corner > .caps, .corner > .caps span')), []);
    },
  );

  onScreen(
    'of 360 x 640 shows how a fight ended, from under Cast',
    [360, 640],
    sceneOf('mekton'),
    async (page, scene) => {
      await press(scene, 'Start fight', 'Cast', 'End fight');
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await assertInView(scene.locator('.ending'));
    },
  );

  onScreen(
    'of 360 x 640 shows a player their state, the foes and Roll',
    [360, 640],
    sceneOf('mekton'),
    async (page, scene, run) => {
      await run((element, [kei]) =>
        Object.assign(element, { playing: kei }).startFight({ initiative: { [kei]: 40 } }),
      );
      for (const each of [part(scene, 'own'), part(scene, 'roster').first(), button(scene, 'Roll')])
        await assertInView(each);
      assert.deepEqual(await axeViolations(page), []);
    },
  );

  onScreen(
    'of 360 x 740 has a player’s ally with their own side, below Roll',
    [360, 740],
    `<combat-scene name="Pier 9">
      ${monitor('name="Mara" side="Party" attacks="sword 14; kick 15" notes="Owes the union"')}
      ${monitor('name="Hero" side="Party" count="3"')}${monitor('name="Okoro" side="Allies"')}
      ${monitor('name="Docker" side="Smugglers" count="7"')}
    </combat-scene>`,
    async (_, scene, run) => {
      await run((element, [mara]) =>
        Object.assign(element, { playing: mara }).startFight({ initiative: { [mara]: 40 } }),
      );
      await assertInView(button(scene, 'Roll'));
      const [above, below] = await part(scene, 'roster').all();
      assert.deepEqual([await part(above, 'tile').count(), await part(below, 'tile').count()], [7, 5]);
    },
  );

  const large = `${sceneOf('heavy-gear')}<called-shot-calc></called-shot-calc><style>* { --blunt-font-size: 30px }</style>`;

  onScreen('with text at 200% does not scroll sideways', [390, 844], large, async (page, scene, run) => {
    await run((element) => element.startFight());
    for (const names of [
      ['Roll'],
      ['Dice & mods', 'Tag', 'Cast'],
      ['Odds', 'House rules'],
      ['Cast', 'End fight'],
    ]) {
      await press(scene, ...names);
      assert.deepEqual(
        [names, (await scrolls(page)).sideways, await cutOff(page.locator('.stage, .gauge'))],
        [names, false, []],
      );
    }
  });
});

describe('a 1080p watch screen', () => {
  const casts = {
    2: monitor('name="Kei" side="Party" attacks="sword 30"') + monitor('name="Guard" side="Guards"'),
    20: CASTS.mekton + monitor('name="Dock thug" side="Thugs" count="10"'),
  };
  for (const [count, cast] of Object.entries(casts)) {
    onScreen(
      `is filled by ${count} fighters and a burst`,
      [1920, 1080],
      `<combat-scene readonly>${cast}</combat-scene>`,
      async (page, scene, run) => {
        await run((element, ids) => {
          element.startFight();
          element.tag(ids.at(-1), { name: 'half-cover' });
          // A death with two legs lost is the longest headline that keeps large letters.
          const totals = { attack: 20, defense: 10, damage: [12, 7, 3, 12, 12] };
          const options = { totals, dice: { location: [1, 2, 5, 7, 9] } };
          element.attack(ids[0], ids.at(-1), { weapon: 'submachine-gun' }, options);
        });
        assert.equal(await part(scene, 'tile').count(), Number(count));
        for (const each of [part(scene, 'tile'), part(scene, 'strip'), part(scene, 'result')])
          await assertInView(each);
        assert.deepEqual(await scrolls(page), { sideways: false, down: false });
        assert.ok((await scene.boundingBox()).height > 1000);
        const overflowing = await scene
          .locator('.stage, .middle')
          .evaluateAll((all) => all.filter((each) => each.scrollHeight > each.clientHeight + 1).length);
        assert.deepEqual([overflowing, await axeViolations(page)], [0, []]);
      },
    );
  }
});
