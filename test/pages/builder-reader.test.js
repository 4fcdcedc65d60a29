import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { open as openBuilder } from './builder-session.js';
import { card, copied, press, takeHit, track, words } from './player.js';
import { publishFile, scenario } from './site.js';

async function newBuilder() {
  const builder = await openBuilder();
  builder.host = 'html';
  return builder;
}

const woundsIn = (scene) =>
  scene.evaluate(({ fighters }) =>
    fighters.map(({ name, character }) => `${name} ${character.body} ${character.marks.torso?.wounds ?? 0}`),
  );

/** The first fighter takes one Wound, the second two, and so on. */
const woundEach = (locator) =>
  locator.evaluate((scene) =>
    scene.fighters.forEach(({ id }, index) =>
      scene.apply(id, { type: 'mark', location: 'torso', kind: 'wound', amount: index + 1 }),
    ),
  );

scenario(
  'a reader keeps their marks when a scene is published again, and only the party’s reach the next',
  async ({ open }) => {
    const builder = await newBuilder();
    const read = async (name) => (await open(await builder.code(), { name })).locator('combat-scene');

    await builder.useRoster('Name,Side,Count,Body\nKei,Party,,7\nGuard,Guards,2,5');
    const docks = await read('docks.html');
    await woundEach(docks);
    await docks.page().close();

    await builder.changeFighter('Kei', { name: 'Kay', body: '9' });
    await builder.fill({ title: 'The docks' });
    await builder.fill({ count: '3' }, builder.row('Guard'));
    assert.deepEqual(await woundsIn(await read('docks.html')), [
      'Kay 9 1',
      'Guard 1 5 2',
      'Guard 2 5 3',
      'Guard 3 5 0',
    ]);

    await builder.press('Back', 'Make a copy');
    assert.deepEqual(await woundsIn(await read('palace.html')), [
      'Kay 9 1',
      'Guard 1 5 0',
      'Guard 2 5 0',
      'Guard 3 5 0',
    ]);
  },
);

/** The builder, set to write addresses of a frame page that is on the test's site. */
async function framesFrom() {
  const builder = await newBuilder();
  await builder.addCharacter({ name: 'Jef', body: '4' });
  builder.host = 'notion';
  await builder.publish({ frameUrl: publishFile('frame.html', readFileSync('dist/site/frame.html')) });
  return builder;
}

scenario('a reader keeps their marks when a frame is remade with a new BODY and name', async ({ visit }) => {
  const builder = await framesFrom();
  const before = await visit(await builder.code());
  await takeHit(card(before), 3, 'edged');
  await before.close();

  await builder.page.reload();
  await builder.edit('Jef');
  await builder.fill({ name: 'Jeff', body: '8' });
  const jeff = card(await visit(await builder.code()));
  assert.match(await track(jeff), /^XXX\.+$/);
  await press(jeff, 'Use these');
  assert.deepEqual([await words(jeff, 'title'), await track(jeff)], ['Jeff', 'XXX...........']);
});

scenario('the Guards of two unnamed frame scenes share no wounds', async ({ visit }) => {
  const builder = await framesFrom();
  const read = async () => (await visit(await builder.code())).locator('combat-scene');
  await builder.useRoster('Name,Side,Count,Body\nKei,Party,,7\nGuard,Guards,2,5');
  await builder.fill({ title: '' });
  await woundEach(await read());
  await builder.home();
  await builder.press('Add a scene', 'Take Jef out', 'Add Guard');
  await builder.fill({ title: '', count: '2' });
  assert.deepEqual(await woundsIn(await read()), ['Kei 7 1', 'Guard 1 5 0', 'Guard 2 5 0']);
});

async function woundKei(scene) {
  await scene.getByRole('button', { name: /^Sheet.*Kei/ }).click();
  await takeHit(scene.getByRole('group', { name: 'Kei', exact: true }), 3, 'edged');
}

scenario(
  'one reader’s wounds stay out of the campaign when their embed code is read back',
  async ({ open }) => {
    const builder = await newBuilder();
    await builder.useRoster('Name,Side,Count,Body\nKei,Party,,7\nGuard,Guards,2,5');
    const snippet = await builder.code();
    const page = await open(snippet);
    await woundKei(page.locator('combat-scene'));
    await page.reload();
    await press(card(page, 'combat-scene'), 'Share');
    const played = await copied(card(page, 'combat-scene'), 'Copy embed code');
    assert.match(played, /injuries="torso 3 wounds"/);

    await builder.paste(played);
    assert.match(await words(builder.row('Kei')), /Nothing changes/);
    await builder.press('Open it');
    assert.equal(await builder.code(), snippet);
  },
);

scenario('a scene’s summary is read back with nothing left out', async ({ open }) => {
  const builder = await newBuilder();
  await builder.useRoster('Name,Side,Count,Body\nKei,Party,,7\nGuard,Guards,2,5');
  await builder.fill({ title: 'Pier 9' });
  const snippet = await builder.code();
  const page = await open(snippet);
  await woundKei(page.locator('combat-scene'));
  await page.reload();
  await press(card(page, 'combat-scene'), 'Share');
  await builder.paste(await copied(card(page, 'combat-scene'), 'Copy summary'));
  assert.doesNotMatch(await words(builder.importing), /Left out/);
  await builder.press('Open it');
  assert.equal(await builder.code(), snippet);
});
