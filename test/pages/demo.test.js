import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { axeViolations } from './axe-violations.js';
import { button, card, copied, press, words } from './player.js';
import { publishFile, scenario } from './site.js';
import { until } from '../server/until.js';

function demo(fromDisk = false) {
  const publish = (name) => publishFile(name, readFileSync(`dist/site/${name}`, 'utf8'), fromDisk);
  return ['index.css', 'index.js', 'index.html'].map(publish).at(-1);
}

const sceneOn = (page) => card(page, 'combat-scene');
const fightOn = (page) =>
  page.locator('combat-scene').evaluate(({ round, turn, fighters, characters }) => ({
    round,
    turn: fighters.find(({ id }) => id === turn)?.name,
    tags: fighters.flatMap(({ tags }) => tags.map(({ name }) => name)),
    marks: characters.map(({ marks }) => marks),
  }));

scenario('the demo opens from disk in mid-fight, with Roll on the first screen', async ({ visit }) => {
  const page = await visit(demo(true));
  const { round, turn, tags } = await fightOn(page);
  assert.deepEqual([round, turn, tags], [2, 'Zoë', ['Drunk', 'half-cover']]);
  assert.match(await words(sceneOn(page), 'result'), /Guard 3.*Unconscious/i);
  assert.equal(await words(page, 'error'), '');
  for (const [width, height] of [
    [1280, 720],
    [360, 660],
  ]) {
    await page.setViewportSize({ width, height });
    const roll = await button(sceneOn(page), 'Roll').boundingBox();
    assert.ok(roll.y + roll.height <= height, `Roll ends at ${roll.y + roll.height}.`);
  }
  await page.setViewportSize({ width: 280, height: 600 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 280);
});

scenario('the demo’s four chances keep apart on a phone, a tablet and a laptop', async ({ visit }) => {
  const page = await visit(demo());
  for (const width of [360, 820, 1280]) {
    await page.setViewportSize({ width, height: 900 });
    const overflows = await sceneOn(page)
      .locator('.gauge')
      .evaluateAll((gauges) => gauges.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
    assert.deepEqual(overflows, [0, 0, 0, 0], `at ${width} px`);
  }
});

scenario('the demo keeps a visitor’s fight, starts over, and goes back to it', async ({ visit }) => {
  const page = await visit(demo());
  const opening = await fightOn(page);
  await press(sceneOn(page), 'Roll', 'Next');
  const played = await fightOn(page);
  assert.equal(played.turn, 'Guard 2');
  await page.reload();
  assert.deepEqual(await fightOn(page), played);
  await press(page, 'Start over');
  assert.deepEqual(await fightOn(page), opening);
  assert.equal(await words(page, 'notice'), '');
  await press(page, 'Back to my fight');
  await page.reload();
  assert.deepEqual(await fightOn(page), played);
});

scenario('the demo saves nothing for a visitor who only looks', async ({ visit }) => {
  const page = await visit(demo());
  await button(sceneOn(page), 'Roll').focus();
  await page.keyboard.press('Shift+Tab');
  await sceneOn(page).locator('[part~=tile]').last().click();
  await press(sceneOn(page), 'Log', 'Forecast');
  await press(page, 'Start over');
  await page.locator('#forecast').scrollIntoViewIfNeeded();
  await page.getByText(/^The party wins/).waitFor();
  await page.reload();
  assert.equal((await fightOn(page)).turn, 'Zoë');
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

for (const way of ['click', 'Enter']) {
  scenario(`the demo plays and saves the very first ${way}`, async ({ visit }) => {
    const page = await visit(demo());
    const opening = await fightOn(page);
    const next = button(sceneOn(page), 'Next');
    await (way === 'click' ? next.click() : next.press(way));
    await page.reload();
    assert.deepEqual(await fightOn(page), { ...opening, turn: 'Guard 2' });
  });
}

scenario('the demo’s first roll stays in view as saving begins, and can be undone', async ({ visit }) => {
  const page = await visit(demo());
  const opening = await fightOn(page);
  await press(sceneOn(page), 'Roll');
  const result = await words(sceneOn(page), 'result');
  assert.match(result, /Zoë/);
  await page.reload();
  assert.equal(await words(sceneOn(page), 'result'), result);
  await press(sceneOn(page), 'Undo');
  assert.deepEqual(await fightOn(page), opening);
});

scenario('the demo’s fight is shared as one that saves', async ({ visit }) => {
  const page = await visit(demo());
  await press(sceneOn(page), 'Share');
  await button(sceneOn(page), 'Saved sheets').waitFor();
  assert.equal(await page.locator('combat-scene').getAttribute('storage'), null);
});

scenario('the demo keeps no fight that was started over', async ({ visit }) => {
  const page = await visit(demo());
  const scenesStored = () =>
    page.evaluate(
      () =>
        new Set(
          Object.values(localStorage)
            .join()
            .match(/"scene:[^"]*"/g),
        ).size,
    );
  const size = () => page.evaluate(() => Object.entries(localStorage).flat().join('').length);
  await press(sceneOn(page), 'Next');
  const [scenes, once] = [await scenesStored(), await size()];
  for (let times = 0; times < 3; times++) await press(page, 'Start over', 'Next');
  assert.equal(await scenesStored(), scenes + 3);
  await page.reload();
  await until(async () => assert.ok((await size()) < once + 5000), 10_000);
});

scenario('the demo’s kick drops 30.6%: all killings without bruises, and none with', async ({ visit }) => {
  const page = await visit(demo());
  const [base, bruises] = await page.locator('.kick').all();
  assert.match(await words(base), /kills 30\.6% Down 30\.6%/i);
  assert.match(await words(bruises), /kills Never Down 30\.6%/i);
  const marks = (kick) =>
    Promise.all(['.wound', '.bruise'].map((mark) => kick.locator(`.hundred > ${mark}`).count()));
  assert.deepEqual(
    [await marks(base), await marks(bruises)],
    [
      [31, 0],
      [0, 31],
    ],
  );
});

scenario('the demo forecasts its fight as it stands, until it is over', async ({ visit }) => {
  const page = await visit(demo());
  const forecast = page.locator('#forecast');
  await forecast.scrollIntoViewIfNeeded();
  await forecast.getByText(/^The party wins/).waitFor();
  assert.equal(await words(forecast.getByRole('row', { name: /Guard 3/ })), 'Guard 3 none all none');
  assert.deepEqual(await axeViolations(page), []);
  await page.setViewportSize({ width: 1280, height: 720 });
  const length = await page.evaluate(() => document.documentElement.scrollHeight);
  assert.ok(length <= 3000, `It is ${length} px long.`);
  await page.locator('combat-scene').evaluate((scene) => scene.endFight());
  await forecast.scrollIntoViewIfNeeded();
  await forecast.getByText('That fight is settled').waitFor();
});

scenario('each of the demo’s snippets is the element beside it', async ({ visit }) => {
  const page = await visit(demo());
  const tags = {
    'Damage monitor': 'damage-monitor',
    'Only the boxes': 'damage-monitor',
    'Armor picker': 'armor-picker',
    'Called-shot': 'called-shot-calc',
  };
  for (const [game, name] of [
    ['Mekton Zeta', /Jeff/],
    ['Heavy Gear', /Miranda/],
  ]) {
    await page.getByRole('radio', { name: game }).check();
    for (const [choice, tag] of Object.entries(tags)) {
      await page.getByRole('radio', { name: choice }).check();
      assert.match(await words(card(page, `.example ${tag}`)), name);
      assert.equal(await words(page, 'error'), '');
      const snippet = await copied(page.locator('.snippet'), 'Copy snippet');
      assert.ok(snippet.startsWith(`<script src="blunt-trauma.js"></script>\n<${tag} `), snippet);
      assert.match(snippet, name);
      // A page that is typed in a hurry has no charset.
      assert.match(snippet, /^[\n -~]*$/);
    }
  }
});
