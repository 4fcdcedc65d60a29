import assert from 'node:assert/strict';
import { button, card, copied, field, fill, part, press, takeHit, track, words } from './player.js';
import { assertNoLeaks, scenario } from './site.js';

const table = (character) => `<damage-monitor id="hero" ${character}></damage-monitor>
  <armor-picker for="hero"></armor-picker><called-shot-calc for="hero"></called-shot-calc>`;
const JEFF = table('name="Jeff" body="4"');
const fromDisk = { fromDisk: true };

scenario('Jeff is knifed, knocked out with a barstool, and wakes after an hour', async ({ open }) => {
  const jeff = card(await open(JEFF, fromDisk));
  await takeHit(jeff, 5, 'edged');
  await takeHit(jeff, 7, 'blunt');
  assert.equal(await track(jeff), 'XXXXXXX///');
  assert.match(await words(jeff, 'status'), /^Unconscious$/i);
  await press(jeff, 'Rest');
  assert.equal(await track(jeff), 'XXXXXXX//.');
  assert.match(await words(jeff, 'status'), /^Hurt$/i);
});

scenario('light mesh turns a bullet into 9 slashes, and into none with the option off', async ({ open }) => {
  const page = await open(JEFF, fromDisk);
  const [jeff, picker] = [card(page), card(page, 'armor-picker')];
  await fill(picker, { catalog: 'light-mesh' });
  await press(picker, 'Add');
  await takeHit(jeff, 9, 'ballistic');
  assert.equal(await track(jeff), '/////////.');
  await press(jeff, 'Undo', 'Edit');
  await fill(jeff, { 'stopped-bullets-bruise': false });
  await takeHit(jeff, 9, 'ballistic');
  assert.equal(await track(jeff), '..........');
});

scenario(
  'a Segal fighter pins an arm with the table’s dice, and the target breaks free',
  async ({ open }) => {
    const page = await open(table('ruleset="heavy-gear" name="Miranda"'), fromDisk);
    const [miranda, calculator] = [card(page), card(page, 'called-shot-calc')];
    await fill(calculator, {
      weapon: 'fist',
      skill: 5,
      specialization: 'segal',
      maneuver: 'pin',
      location: 'left-arm',
      'base-damage': 5,
    });
    assert.match(await words(calculator, 'sum'), /5 dice − 3 \(pin\) = 2 dice/);
    await fill(calculator, { 'attack-dice': '6 4', 'defense-dice': '3 2' });
    await press(calculator, 'Roll');
    assert.equal(await words(calculator, 'die'), '6 | 4 | 3 | 2');
    await press(calculator, 'Apply');
    // A margin of 3 times 5 is 15, past the light threshold of 13.
    assert.match(await words(miranda, 'injury'), /^Light wound left arm/);
    assert.match(await words(miranda), /Left arm held: −3/i);
    await fill(miranda, { 'attack-dice': '6 2', 'defense-dice': '2 1' });
    await press(miranda, 'Break free');
    assert.match(await words(miranda, 'last'), /Still held, 2 against 2/);
    await fill(miranda, { 'attack-dice': '6 6', 'defense-dice': '2 1' });
    await press(miranda, 'Break free');
    assert.match(await words(miranda, 'last'), /Breaks free, 3 against 2/);
    assert.equal(await button(miranda, 'Break free').count(), 0);
  },
);

scenario('a fight is played from the keyboard alone', async ({ open }) => {
  const page = await open(JEFF, fromDisk);
  const [jeff, picker, calculator] = ['damage-monitor', 'armor-picker', 'called-shot-calc'].map((tag) =>
    card(page, tag),
  );
  const { keyboard } = page;
  const focused = (control) => control.evaluate((element) => element.matches(':focus'));
  async function tabTo(control, key = 'Tab') {
    for (let presses = 0; !(await focused(control)); presses++) {
      assert.ok(presses < 80, `${key} never reaches ${control}`);
      await keyboard.press(key);
    }
  }

  await tabTo(button(part(jeff, 'head'), 'Box 1: empty'));
  for (const key of ['End', 'ArrowLeft', 'Space', 'Tab']) await keyboard.press(key);
  assert.equal(await track(jeff, 'head'), '////.');
  assert.ok(await focused(button(part(jeff, 'torso'), 'Box 1: empty')), 'a row is one tab stop');

  await tabTo(field(jeff, 'source'));
  await keyboard.type('Blade');
  await tabTo(field(jeff, 'amount'));
  await keyboard.type('3\n2\n');
  assert.equal(await track(jeff), 'XXXXX.....');

  await tabTo(button(picker, 'Add'));
  await keyboard.press('Enter');
  assert.match(await words(picker, 'piece'), /Light mesh/);

  await tabTo(field(calculator, 'attack-dice'));
  for (const face of ['9', '2', '1']) {
    await keyboard.type(face);
    await keyboard.press('Tab');
  }
  await keyboard.type('1\n');
  await tabTo(button(calculator, 'Apply'));
  await keyboard.press('Enter');
  assert.match(await words(jeff, 'status'), /^Unconscious$/i);

  await tabTo(button(jeff, 'Wake'), 'Shift+Tab');
  await keyboard.press('Enter');
  assert.match(await words(jeff, 'status'), /^Hurt$/i);
  assert.ok(
    await jeff.evaluate((element) => element.matches(':focus-within')),
    'the focus stays in the monitor',
  );
});

scenario('a click on the figure aims there, and the verdict can be copied', async ({ open }) => {
  const calculator = card(
    await open('<called-shot-calc ruleset="heavy-gear" skill="4" difficulty="4"></called-shot-calc>'),
    'called-shot-calc',
  );
  const figure = part(calculator, 'figure');
  const { width, height } = await figure.boundingBox();
  await figure.click({ position: { x: width / 2, y: height * 0.3 } });
  assert.equal(await field(calculator, 'location').inputValue(), 'torso');
  // At least one 5 or 6 among three dice: 1 - (4/6)^3.
  assert.match(await copied(calculator, 'Copy'), /^9mm pistol, 4 dice, at the torso: hits 70\.4%/);
});

const MOBS = {
  mekton: [
    'attacks="club 14" defense="9"',
    { 'attack-dice': 9, 'defense-dice': 2, 'location-dice': 1, 'damage-dice': 6 },
    'Unconscious',
  ],
  'heavy-gear': ['attacks="9mm pistol 2" defense="2"', { 'attack-dice': '61', 'defense-dice': '21' }, 'Dead'],
};
for (const [ruleset, [habits, dice, status]] of Object.entries(MOBS)) {
  scenario(`a game master adds a mob, drops one of it and undoes that, in ${ruleset}`, async ({ open }) => {
    const cast = ['Kei', 'Guard'].map(
      (name) => `<damage-monitor compact name="${name}" ${habits}></damage-monitor>`,
    );
    const page = await open(`<combat-scene ruleset="${ruleset}">${cast.join('')}</combat-scene>`, fromDisk);
    const scene = page.getByRole('group', { name: 'Scene', exact: true });
    await press(scene, 'Cast');
    await fill(scene, { copies: 3 });
    await press(scene, 'Add', 'Dice & mods');
    await fill(scene, { attacker: 'Kei', target: 'Guard 2', ...dice });
    await press(scene, 'Roll');
    assert.match(await words(part(scene, 'tile').filter({ hasText: status })), /^Guard ?2 [^|]*$/);
    await press(scene, 'Log');
    assert.match(await words(scene, 'log'), /Guard 2: .* hits.*Guard 1, Guard 2, Guard 3 joined/);
    await assertNoLeaks(page);
    await press(scene, 'Undo');
    assert.equal(await part(scene, 'tile').filter({ hasText: status }).count(), 0);
  });
}
