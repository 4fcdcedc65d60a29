import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeViolations } from './axe-violations.js';
import { keysIn } from './builder-page.js';
import { open, ROSTER } from './builder-session.js';

describe('describing a character', () => {
  it('writes what was typed, and shows it in the preview', async () => {
    const builder = await open();
    await builder.type({ Name: 'Jeff <3', BODY: '4', Initiative: '8', Side: 'Crew', Notes: 'Owes Rex' });
    await builder.fill({ 'Armor picker': false, 'Stopped bullets bruise': false, Dark: true });
    assert.equal(
      await builder.code(),
      `<damage-monitor ruleset="mekton" name="Jeff &lt;3" side="Crew" body="4" initiative="8" notes="Owes Rex" stopped-bullets-bruise="false" theme="dark" storage-key="${await builder.keys()}"></damage-monitor>`,
    );
    assert.equal(await builder.preview.locator('[part~=torso] [part~=box]').count(), 10);
  });

  it('picks armor and attacks from the keyboard alone', async () => {
    const builder = await open();
    const { keyboard } = builder.page;
    await builder.form.getByRole('button', { name: 'Add armor' }).press('Enter');
    await keyboard.press('ArrowDown');
    await builder.form.getByRole('button', { name: 'Add an attack' }).press('Enter');
    await keyboard.type('Sw');
    await keyboard.press('Tab');
    await keyboard.type('14');
    assert.match(await builder.code(), / armor="medium-mesh" attacks="sword 14" /);
  });

  it('makes a custom piece and a custom weapon', async () => {
    const builder = await open();
    await builder.press('Add armor');
    await builder.field('Piece').selectOption('Something else…');
    await builder.type({ Called: 'Long coat', SP: '8' });
    await builder.fill({ Head: true });
    await builder.press('Add an attack');
    await builder.field('Weapon').selectOption('Something else…');
    await builder.type({ Damage: '2d6' });
    const { armor, attacks } = await builder.preview.locator('damage-monitor').evaluate((it) => it.character);
    assert.deepEqual([armor[0].name, armor[0].sp, armor[0].covers], ['Long coat', 8, ['head', 'torso']]);
    assert.equal(attacks[0].weapon.damage, '2d6');
  });

  it('removes one row for a double tap', async () => {
    const builder = await open();
    await builder.fill({ Armor: 'light mesh, light helmet' });
    await builder.form.getByRole('button', { name: 'Remove piece 1' }).dblclick();
    assert.match(await builder.code(), / armor="light-helmet" /);
  });

  it('derives Stamina from the traits, and loses neither rule set’s numbers', async () => {
    const builder = await open();
    await builder.fill({ Name: 'Kei', BODY: '9', 'Heavy Gear': true, Build: '2' });
    assert.equal(await builder.field('Stamina').getAttribute('placeholder'), '35');
    assert.match(
      await builder.code(),
      /^<damage-monitor ruleset="heavy-gear" name="Kei" side="Party" build="2" st/,
    );
    await builder.fill({ 'Mekton Zeta': true });
    assert.match(
      await builder.code(),
      /^<damage-monitor ruleset="mekton" name="Kei" side="Party" body="9" st/,
    );
  });

  it('leaves injuries as they were typed when BODY changes', async () => {
    const builder = await open();
    await builder.type({ BODY: '8', Injuries: 'head 7 bruises' });
    await builder.type({ BODY: '4' });
    await builder.press('Add armor');
    assert.match(await builder.code(), / body="4" injuries="head 7 bruises" /);
  });

  it('gives a calculator alone its odds against a Defense, or a difficulty in its place', async () => {
    const builder = await open();
    await builder.fill({ 'Called shot calculator': true, 'Armor picker': false, 'Damage monitor': false });
    const chanceToHit = () => builder.preview.locator('called-shot-calc').evaluate(({ odds }) => odds.hit);
    await builder.type({ Defense: '11' });
    const againstDefense = await chanceToHit();
    await builder.type({ Difficulty: '18' });
    // Skill 12 + d10 beats 18 on a 7 or more.
    assert.equal((await chanceToHit()).toFixed(3), '0.400');
    assert.ok(againstDefense > 0.5);
    assert.match(await builder.code(), /^<called-shot-calc [^>]*difficulty="18"/);
    assert.doesNotMatch(await builder.code(), /defense/);
    assert.equal(await builder.field('Defense').inputValue(), '11');
  });

  it('makes a picker alone', async () => {
    const builder = await open();
    await builder.fill({ 'Damage monitor': false });
    await builder.press('Add armor');
    assert.match(await builder.code(), /^<armor-picker [^>]*armor="light-mesh"><\/armor-picker>$/);
  });
});

describe('the preview', () => {
  it('publishes nothing that is played in it, saves nothing, and starts over', async () => {
    const builder = await open();
    const snippet = await builder.code();
    const marked = builder.preview.locator('[part~=head] [part~=box][part~=bruise]');
    await builder.preview.locator('[part~=head] [part~=box]').nth(1).click();
    assert.equal(await marked.count(), 2);
    assert.equal(await builder.code(), snippet);
    await builder.preview.getByText('What you do here is not published').waitFor();
    await builder.press('Start over');
    assert.equal(await marked.count(), 0);
    assert.deepEqual(await builder.page.evaluate(() => Object.keys(localStorage)), ['blunt-trauma-builder']);
  });

  it('plays a scene with its sides and counts, and leaves the snippet alone', async () => {
    const builder = await open();
    await builder.useRoster(ROSTER);
    const snippet = await builder.code();
    const sides = await builder.inScene(({ fighters }) =>
      fighters.map(({ name, side }) => `${name}: ${side}`),
    );
    assert.deepEqual(sides, ['Kei: Party', 'Guard 1: Guards', 'Guard 2: Guards', 'Guard 3: Guards']);
    for (const name of ['Start fight', 'Roll'])
      await builder.preview.getByRole('button', { name, exact: true }).click();
    await builder.chooseHost('html');
    assert.equal(await builder.inScene(({ round }) => round), 1);
    assert.equal(await builder.code(), snippet);
    assert.deepEqual(await builder.page.evaluate(() => Object.keys(localStorage)), ['blunt-trauma-builder']);
  });

  it('gives embed code for a sheet that saves, under the snippet’s key', async () => {
    const builder = await open();
    for (const name of ['Share', 'Copy embed code'])
      await builder.preview.getByRole('button', { name, exact: true }).click();
    const code = await builder.preview.getByText('<damage-monitor').textContent();
    assert.deepEqual(keysIn(code), await builder.keys());
    assert.doesNotMatch(code, /storage=/);
  });
});

describe('the page', () => {
  for (const width of [360, 1100])
    for (const colorScheme of ['light', 'dark'])
      it(`passes axe and fits ${width} px in ${colorScheme}`, async () => {
        const builder = await open({ viewport: { width, height: 800 }, colorScheme });
        const check = async () => {
          await builder.page.evaluate(() => scrollTo(0, 0));
          assert.deepEqual(await axeViolations(builder.page), []);
          assert.equal(await builder.page.evaluate(() => document.documentElement.scrollWidth), width);
        };
        await builder.unfold('House rules');
        await builder.fill({ Armor: 'tinfoil, Coat (sp 3, soft, torso)', 'Called shot calculator': true });
        await builder.press('Add an attack');
        await check();
        await builder.press('Paste cells or a snippet');
        await builder.press('Fill in an example');
        await check();
        await builder.press('Use this roster');
        await builder.press('Edit Guard');
        await check();
      });
});
