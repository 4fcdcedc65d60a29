// The evening of docs/guide.md, click by click. A test plays it, and so does the script that makes its pictures.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { until } from '../server/until.js';

const GUIDE = readFileSync('docs/guide.md', 'utf8');

/** It is tall, since a campaign forecasts only the scenes that are in view. */
const LAPTOP = { viewport: { width: 1100, height: 1100 }, reducedMotion: 'reduce' };
const PHONE = { viewport: { width: 390, height: 810 }, hasTouch: true, reducedMotion: 'reduce' };

/** Runs in the page. Each tap starts its own run of dice, so that other users of Math.random cannot shift them. */
function seedDice() {
  let [taps, state] = [0, 1];
  addEventListener('pointerdown', () => (state = (++taps * 715_827_881) % 2_147_483_647), true);
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Runs in the page: the rest of the fight, in which each attacks the first foe who is up. The party go for the head. */
function fightOn(scene) {
  const isUp = ({ character }) =>
    scene
      .querySelectorAll('damage-monitor')
      .values()
      .some((monitor) => monitor.character.name === character.name && monitor.condition.status === 'ok');
  for (;;) {
    const { fighters, turn } = scene;
    const { side } = fighters.find(({ id }) => id === turn);
    const foe = fighters.find((each) => each.side !== side && isUp(each));
    if (!foe) return;
    scene.attack(turn, foe.id, side === 'Party' ? { location: 'head' } : {});
    scene.nextTurn();
  }
}

/** Presses a control that the guide names in bold. Its full name may go on to say whose it is. */
async function press(within, name, fullName = name, role = 'button') {
  assert.ok(GUIDE.includes(`**${name}**`), `The guide does not name ${name}.`);
  await within.getByRole(role, { name: fullName, exact: true }).first().click();
}

const tap = (within, name) => within.getByRole('button', { name }).first().click();
const part = (within, name) => within.locator(`[part~=${name}]`).first();
const sees = (within, text) => within.getByText(text).first().waitFor();

/** Waits for every forecast in view to finish. What if is not worked out before it is seen. */
async function settled(page) {
  await part(page, 'forecast-verdict').waitFor();
  const countInView = (all) =>
    all
      .map((each) => each.getBoundingClientRect())
      .filter(({ top, bottom }) => top < innerHeight && bottom > 0).length;
  const busy = page.locator('[aria-busy=true]');
  await until(async () => assert.equal(await busy.evaluateAll(countInView), 0), 120_000);
}

/**
 * `link` is what the server printed, `open` gives a page in a profile of its own, and `restart` restarts the server.
 * `picture` is given a name, and the locators or pages that the guide shows there.
 */
export async function followGuide({ link, open, restart, picture = () => {} }) {
  const device = async (address, options) => {
    const page = await open(options);
    await page.addInitScript(seedDice);
    await page.goto(address);
    return page;
  };
  const laptop = await device(link, LAPTOP);
  const scene = laptop.locator('combat-scene');
  const button = (name) => laptop.getByRole('button', { name }).first();
  const section = (heading) =>
    laptop.locator('section', { has: laptop.getByRole('heading', { name: heading, exact: true }) }).last();

  await part(laptop, 'result').waitFor();
  await picture('fight', part(scene, 'card'));
  await press(laptop, 'Your campaign', undefined, 'link');
  await press(laptop, 'Try the sample');
  await section('Scenes').scrollIntoViewIfNeeded();
  await settled(laptop);
  await picture('campaign', laptop.getByRole('heading', { level: 1 }), section('Scenes'));

  await press(laptop, 'The warehouse', 'Edit The warehouse');
  await press(laptop, 'Guard', 'Add Guard');
  await press(laptop, 'Bouncer', 'Add Bouncer');
  const inReserve = laptop.getByRole('checkbox', { name: 'In reserve' }).last();
  await inReserve.check();
  await settled(laptop);
  await picture('scene', button(/^Back$/), button('Run: The warehouse'), inReserve);

  await press(laptop, 'Invite players');
  await press(laptop, 'Start a table');
  const playLink = await part(laptop, 'play-together').getByRole('link').getAttribute('href');
  await picture('invite', part(laptop, 'play-together'));
  await press(laptop, 'Copy owner link');
  const phone = await device(playLink, PHONE);
  await tap(phone, 'Kei');
  await sees(phone, 'You are Kei');

  await tap(laptop, /^Back$/);
  await press(laptop, 'Run', 'Run: The warehouse');
  await press(scene, 'Forecast');
  await settled(laptop);
  await picture(
    'forecast',
    part(scene, 'forecast').locator('.outlook'),
    part(scene, 'forecast').getByRole('table').first(),
  );
  await sees(part(scene, 'forecast-verdict'), /The party wins/);
  await press(scene, 'Forecast');
  assert.equal(await phone.getByText('Guard 1').count(), 0);
  await press(scene, 'Show this scene to the players');
  await sees(phone, 'Guard 1');

  await press(scene, 'Start fight');
  const hasTurn = (name) =>
    scene.evaluate(
      ({ fighters, turn }, name) => fighters.some((each) => each.id === turn && each.name === name),
      name,
    );
  while (!(await hasTurn('Kei'))) {
    await press(scene, 'Roll');
    await press(scene, 'Next');
  }
  await sees(phone, 'Your turn');
  await press(phone, 'Tag');
  await press(phone, 'Half cover', /^Half cover/);
  await sees(part(scene, 'roster'), 'Half cover');
  await press(phone, 'Tag');
  await tap(phone, /^Guard 2/);
  await press(phone, 'Roll');
  await sees(part(scene, 'result'), /Kei’s wheel kick/);
  await until(() => phone.getByRole('button', { name: 'Next' }).isEnabled());
  await picture('phone', phone);
  await press(phone, 'Next');

  await until(async () => !(await hasTurn('Kei')));
  assert.equal(await phone.getByText('Bouncer').count(), 0);
  await press(scene, 'Bring in', 'Bring in: Bouncer');
  await sees(phone, 'Bouncer');
  await press(scene, 'Roll');
  await picture('late-arrival', part(scene, 'card'));

  await press(scene, 'Next');
  await scene.evaluate(fightOn);
  await press(scene, 'End fight');
  await sees(part(scene, 'recap'), /Round 1.*Bouncer/s);
  await picture('recap', part(scene, 'aftermath'));
  const marksOf = (page) =>
    page.locator('combat-scene').evaluate(({ characters }) => characters.map(({ marks }) => marks));
  const marks = await marksOf(laptop);
  await until(async () => assert.deepEqual(await marksOf(phone), marks));

  await press(laptop, 'Back');
  await press(laptop, 'Campaigns and backups');
  await button('New campaign').waitFor();
  await Promise.all([laptop.waitForEvent('download'), press(laptop, 'Back up everything')]);
  await restart();
  await Promise.all([laptop.goto(link), phone.reload()]);
  await press(laptop, 'Your campaign', undefined, 'link');
  await sees(phone, 'You are Kei');
  assert.deepEqual(await marksOf(phone), marks);
  await press(laptop, 'Rest');
  await laptop.getByLabel('How long').fill('7 days');
  await picture('next-week', section('The party'));
  await press(laptop, 'Rest the party');
  await until(async () => assert.notDeepEqual(await marksOf(phone), marks));
}
