// Whole fights in a scene, as a game master plays them: by touch on a phone, and from the keyboard.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { until } from '../server/until.js';
import { axeViolations } from './axe-violations.js';
import { sceneOf } from './fight-casts.js';
import { button, card, field, part, press, words } from './player.js';
import { publish, scenario, SCRIPT } from './site.js';

const RULESETS = ['mekton', 'heavy-gear'];

/** The same dice in every run, and a page that holds only the scene. */
const HEAD = `<meta name="viewport" content="width=device-width">
  <style>h1 { position: absolute; top: -9em } body { margin: 0 8px; font-family: sans-serif }</style>
  <script>let seed = 7; Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;</script>${SCRIPT}`;

const stateOf = (page) =>
  page.locator('combat-scene').evaluate(({ round, turn, fighters }) => ({ round, turn, fighters }));

/** `play` gets the page and the scene's card. */
const onPhone = (name, markup, play, width = 390) =>
  scenario(
    name,
    async ({ open }) => {
      const page = await open(markup, { head: HEAD });
      await play(page, card(page, 'combat-scene'));
    },
    { viewport: { width, height: 844 }, hasTouch: true, reducedMotion: 'no-preference' },
  );

async function assertOnScreen(locator) {
  const box = await locator.boundingBox();
  assert.ok(box.y >= 0 && box.y + box.height <= 844, `${await words(locator)} ends at ${box.y + box.height}`);
  return box;
}

/** Touches the middle of a control where it is. Unlike a locator's own tap, this never scrolls to it. */
async function touch(locator) {
  const { x, y, width, height } = await assertOnScreen(locator);
  await locator.page().touchscreen.tap(x + width / 2, y + height / 2);
}

const tileOf = (scene, name) =>
  part(scene, 'tile').filter({ has: scene.page().getByTitle(name, { exact: true }) });

describe('a round of four against six at 390 x 844', () => {
  for (const ruleset of RULESETS) {
    onPhone(
      `takes three taps a turn in ${ruleset}, with no scrolling and nothing moving`,
      sceneOf(ruleset),
      async (page, scene) => {
        const [roll, next] = [button(scene, /^(Roll|Attack again)$/), button(scene, 'Next')];
        const places = () =>
          Promise.all([roll, next, part(scene, 'tile').last()].map((each) => each.boundingBox()));
        await touch(button(scene, 'Start fight'));
        const atStart = await places();
        const acted = [];

        for (let now = await stateOf(page); now.round === 1; now = await stateOf(page)) {
          const { fighters, turn } = now;
          const attacker = fighters.find(({ id }) => id === turn);
          const foes = fighters.filter(({ side }) => side !== attacker.side);
          const target = foes[acted.length % foes.length];
          acted.push(turn);
          await touch(tileOf(scene, target.name));
          assert.deepEqual(await places(), atStart);
          await touch(roll);
          assert.match(await words(scene, 'result'), new RegExp(`${target.name}.*${attacker.name}’s`));
          await assertOnScreen(part(scene, 'result'));
          assert.deepEqual(await places(), atStart);
          await touch(next);
          assert.deepEqual(await places(), atStart);
        }

        const fallen = await part(scene, 'beaten').count();
        assert.equal(new Set(acted).size, acted.length);
        assert.ok(acted.length >= 10 - fallen && fallen < 5, `${acted.length} acted, and ${fallen} fell`);
        assert.equal(await page.evaluate(() => scrollY), 0);
      },
    );
  }

  onPhone('shows all of a burst’s result', sceneOf('mekton'), async (page, scene) => {
    await page.locator('combat-scene').evaluate((element) => {
      const { fighters } = element;
      element.startFight();
      const totals = { attack: 20, defense: 10, damage: [3, 14, 12, 12, 13] };
      const options = { totals, dice: { location: [1, 2, 5, 7, 9] } };
      element.attack(fighters[0].id, fighters.at(-1).id, { weapon: 'submachine-gun' }, options);
    });
    assert.match(await words(scene, 'result'), /The 5 hits/);
    await assertOnScreen(part(scene, 'result'));
  });

  onPhone(
    'shows the result of typed dice, with Next still in reach',
    sceneOf('mekton'),
    async (page, scene) => {
      await touch(button(scene, 'Start fight'));
      await touch(button(scene, 'Dice & mods'));
      await field(scene, 'attack-dice').pressSequentially('40');
      await touch(button(scene, 'Roll'));
      await part(part(scene, 'result'), 'box').first().waitFor();
      await assertOnScreen(part(scene, 'result'));
      await assertOnScreen(button(scene, 'Next'));
    },
  );

  onPhone('shows the whole sum under a mob’s chips', sceneOf('heavy-gear'), async (page, scene) => {
    await page.locator('combat-scene').evaluate((element) => {
      element.startFight({ initiative: { [element.fighters.at(-1).id]: 20 } });
    });
    const damage = await part(scene, 'sum').locator('dd').last().boundingBox();
    const [figure, aim] = await Promise.all(
      [part(scene, 'attack').locator('.figure'), field(scene, 'location')].map((each) => each.boundingBox()),
    );
    assert.ok(damage.x > figure.x && damage.x + damage.width < 390 && damage.y + damage.height <= aim.y);
  });

  onPhone('shows all of a mob’s attack', sceneOf('heavy-gear'), async (page, scene) => {
    await page.locator('combat-scene').evaluate((element) => {
      element.startFight({ initiative: { [element.fighters.at(-1).id]: 20 } });
    });
    await touch(button(scene, 'All 6 attack & end turn'));
    assert.ok((await part(scene, 'result').locator('li').count()) > 1);
    await assertOnScreen(part(scene, 'result'));
  });
});

describe('a turn that another tab has just moved', () => {
  scenario('is not skipped by a press of Next within the second', async ({ context }) => {
    // Its clock stands still, so it is not the one that the other tests share.
    const own = await context.browser().newContext();
    try {
      const address = publish(sceneOf('mekton'), { head: SCRIPT });
      const [here, there] = [await own.newPage(), await own.newPage()];
      await own.clock.install({ time: 0 });
      for (const page of [here, there]) await page.goto(address);
      const next = button(here, 'Next');
      await press(here, 'Start fight');
      await button(there, 'Next').and(there.locator(':not([aria-disabled])')).waitFor();
      await own.clock.pauseAt(3_600_000);
      await press(there, 'Next');
      // A tab takes in another's change on a timer of no length.
      await until(async () => {
        await own.clock.runFor(0);
        assert.equal(await next.getAttribute('aria-disabled'), 'true');
      });
      await own.clock.runFor(600);
      await next.click({ force: true });
      assert.equal(await part(here, 'acted').count(), 1);
      await own.clock.runFor(400);
      await next.click();
      assert.equal(await part(here, 'acted').count(), 2);
    } finally {
      await own.close();
    }
  });
});

describe('the keyboard alone', () => {
  /** Presses a key until a control has the focus. */
  async function reach(control, key = 'Tab') {
    for (let presses = 0; presses < 60; presses++) {
      if (await control.evaluate((element) => element.matches(':focus'))) return;
      await control.page().keyboard.press(key);
    }
    assert.fail(`${key} does not reach ${control}`);
  }

  async function use(control, key) {
    await reach(control, key);
    await control.page().keyboard.press('Enter');
  }

  for (const ruleset of RULESETS) {
    scenario(`plays ${ruleset} from the first roll to a new fight`, async ({ open }) => {
      const page = await open(sceneOf(ruleset).replace('count="6"', 'count="2"'), { head: HEAD });
      const scene = card(page, 'combat-scene');
      await use(button(scene, 'Start fight'));

      const { fighters } = await stateOf(page);
      const foe = fighters.findLastIndex(({ side }) => side !== fighters[0].side);
      await reach(part(scene, 'target').locator('button').first(), 'Shift+Tab');
      await page.keyboard.press('Home');
      await use(tileOf(scene, fighters[foe].name).locator('button').first(), 'ArrowRight');
      await use(button(scene, 'Roll'));
      assert.match(await words(scene, 'result'), new RegExp(fighters[foe].name));

      const end = button(scene, 'End fight');
      for (let turns = 0; !(await end.isVisible()); turns++) {
        assert.ok(turns < 200, 'The fight does not end.');
        for (const key of ['Tab', 'Enter', 'Shift+Tab', 'Enter']) await page.keyboard.press(key);
      }
      await use(end, 'Shift+Tab');
      await reach(scene.locator('[name=hours]'));
      await page.keyboard.type('3 days\n');
      assert.match(await words(scene, 'result'), /3 days/);
      await use(button(scene, 'New fight with this party'), 'Shift+Tab');
      assert.equal((await stateOf(page)).fighters.length, 4);
    });
  }
});

describe('every state of a scene', () => {
  const overflows = (page) =>
    page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

  for (const [ruleset, theme] of [
    ['mekton', 'light'],
    ['heavy-gear', 'dark'],
  ]) {
    const play = async (page, scene) => {
      const check = async (state) =>
        assert.deepEqual([state, await axeViolations(page), await overflows(page)], [state, [], false]);
      await check('before the fight');
      await page.locator('combat-scene').evaluate((element) => {
        const [first, second, third, ...rest] = element.fighters.map(({ id }) => id);
        element.startFight({ initiative: { [first]: 40, [second]: 39 } });
        element.nextTurn();
        element.tag(rest[3], { name: 'blinded' });
        element.setOut(third, 'captured');
        element.apply(rest[1], { type: 'hit', location: 'head', amount: 200, source: 'ballistic' });
        element.attack(
          second,
          rest[2],
          { location: 'torso' },
          { totals: { attack: 9, defense: 6, damage: 8 } },
        );
      });
      for (const names of [
        ['Dice & mods', 'Tag', 'Cast'],
        ['Dice & mods', 'Odds', 'House rules'],
        ['Note', 'Log'],
        ['Share'],
      ]) {
        await press(scene, ...names);
        for (const fold of await scene.locator('.folds summary').all()) await fold.click();
        await check(names.join());
      }
      await scene
        .getByRole('button', { name: /^Sheet/ })
        .first()
        .click();
      await check('a sheet');
      await press(scene, 'Close', 'Cast', 'End fight');
      await check('the aftermath');
      await page.locator('combat-scene').evaluate((element) => element.undo() && (element.readonly = true));
      await check('readonly');
    };
    const rules = ruleset === 'mekton' ? 'stun-save="on"' : '';
    onPhone(
      `passes axe and fits 280 px in ${ruleset}, ${theme}`,
      sceneOf(ruleset, `theme="${theme}" ${rules}`),
      play,
      280,
    );
  }
});

describe('a crowd of 250', () => {
  const mobs = ['Red', 'Blue', 'Green', 'Grey', 'Gold'].map(
    (side) => `<damage-monitor compact name="${side}" side="${side}" count="50"></damage-monitor>`,
  );

  onPhone(
    'keeps Roll and the turn’s tile on a phone’s screen',
    `<combat-scene>${mobs.join('')}</combat-scene>`,
    async (page, scene) => {
      await touch(button(scene, 'Start fight'));
      await page.locator('combat-scene').evaluate((element) => {
        for (let turn = 0; turn < 30; turn++) element.nextTurn();
      });
      await touch(button(scene, 'Roll'));
      assert.match(await words(scene, 'result'), /’s kick/);
      const [tile, roster] = await Promise.all(
        ['turn', 'roster'].map((name) => part(scene, name).boundingBox()),
      );
      assert.ok(tile.y >= roster.y && tile.y + tile.height <= roster.y + roster.height);
      assert.equal(await part(scene, 'tile').count(), 250);
    },
  );
});
