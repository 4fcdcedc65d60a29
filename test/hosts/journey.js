// What every host is put through: the builder's own output, pasted in and played in Chromium.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { launch } from '../pages/browser.js';
import { BuilderPage } from '../pages/builder-page.js';
import { takeSetUp } from './set-up.js';
import { visit } from './visit.js';

/** Markup of every host, and what their typography would change. */
const AWKWARD = `Zoë "Ace" O'Neil <b>&amp; {{x|y}} [[z]] ''a'' *b* \`c\` -- ~~~~ :-) </code> \\ =1`;

const ROSTER = [
  'Name\tStamina\tArmor\tAttacks',
  `${AWKWARD}\t30\tlight flak suit\t9mm pistol 3`,
  'Guard\t20\t\tfist 2',
  'Guard\t20\t\tfist 2',
].join('\n');

const characterIn = (page) => page.locator('damage-monitor').evaluate(({ character }) => character);
const everyone = (page) => page.locator('combat-scene').evaluate(({ characters }) => characters);

async function assertBoxes(page, expected) {
  const count = (mark) => page.locator(`[part~=torso] [part~=box][part~=${mark}]`).count();
  await page.locator('[part~=torso]').waitFor();
  assert.deepEqual({ wounds: await count('wound'), bruises: await count('bruise') }, expected);
}

async function hit(monitor, source, amount) {
  const form = monitor.getByRole('group', { name: 'Take a hit' });
  await form.locator('[name=source]').selectOption(source);
  await form.getByLabel('Damage').click();
  await monitor.page().keyboard.type(String(amount));
  await form.getByRole('button', { name: 'Hit', exact: true }).click();
}

async function photograph(page, name) {
  // A theme's fixed bar is drawn wherever the page is scrolled to.
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  await page.screenshot({ path: `screenshots/hosts/${name}.png`, fullPage: true });
}

/** One host, set up as the builder says. Making one adds the hooks that start and stop it. */
export class Journey {
  constructor(id, start) {
    this.id = id;
    before(async () => {
      this.browser = await launch();
      this.site = await start(this.browser);
      const builder = await this.openBuilder();
      await this.site.install(await takeSetUp(builder, this.site.downloads));
      await builder.page.close();
    });
    after(async () => {
      await this.browser?.close();
      await this.site?.stop();
    });
  }

  async openBuilder() {
    const builder = await BuilderPage.open(this.browser);
    await builder.chooseHost(this.id);
    return builder;
  }

  /** A builder that describes a man of BODY 4 with all three elements. */
  async describeCharacter() {
    const builder = await this.openBuilder();
    await builder.fill({
      Name: AWKWARD,
      BODY: '4',
      Armor: '"Pa’s <lucky> hat" (sp 2, hard, head)',
      'Usual attacks': 'kick 12; sword 10',
      'Called shot calculator': true,
    });
    await builder.unfold('House rules');
    await builder.fill({ 'Called shot with a gun': '-3' });
    return builder;
  }

  /** Publishes a page and opens it. It has to show no message about bad input, and to throw nothing. */
  async read(title, snippet, use) {
    const url = await this.site.publish(title, snippet);
    const { page, blocked, errors } = await visit(this.browser, url);
    await page.locator('[part=card]').first().waitFor();
    assert.deepEqual(await page.locator('[part~=error]').allTextContents(), []);
    const result = await use(page);
    assert.deepEqual({ blocked, errors }, { blocked: [], errors: [] });
    await page.context().close();
    return result;
  }

  /** Plays the character of `describeCharacter`, from the builder's box with this label. */
  async play(builder, title, box, screenshot) {
    const described = await characterIn(builder.page);
    assert.equal(described.name, AWKWARD);
    await this.read(title, await builder.code(box), async (page) => {
      assert.deepEqual(await characterIn(page), described);
      await assertBoxes(page, { wounds: 0, bruises: 0 });
      const monitor = page.locator('damage-monitor');
      await hit(monitor, 'edged', 3);
      await hit(monitor, 'blunt', 2);
      await assertBoxes(page, { wounds: 3, bruises: 2 });

      const picker = page.locator('armor-picker');
      await picker.locator('[name=catalog]').selectOption('light-mesh');
      await picker.getByRole('button', { name: 'Add', exact: true }).click();
      const verdict = await page.locator('called-shot-calc [part~=verdict]').textContent();
      assert.match(verdict, /hits \d/);

      await page.reload();
      await assertBoxes(page, { wounds: 3, bruises: 2 });
      assert.equal(await picker.locator('[part~=piece]').count(), 2);
      assert.ok((await page.locator('called-shot-calc [part=header]').textContent()).includes(AWKWARD));
      await photograph(page, screenshot);
    });
    await builder.page.close();
  }

  playsACharacter() {
    it('takes hits and armor on a character with an awkward name, and keeps them over a reload', async () => {
      await this.play(await this.describeCharacter(), 'Fighter', 'Snippet', this.id);
    });
  }

  /** Plays a scene from the builder's box with this label. */
  async playScene(builder, title, box, screenshot) {
    await builder.fill({ 'Heavy Gear': true, Compact: true });
    await builder.useRoster(ROSTER);
    await builder.fill({ 'Scene name': 'Bar & "Grill"' });
    await builder.unfold('House rules');
    await builder.fill({ 'Clubs and blades beat armor': true });
    const described = await everyone(builder.page);
    assert.deepEqual(
      described.map(({ name, houseRules }) => [name, houseRules.meleeReducesArmor]),
      [AWKWARD, 'Guard', 'Guard'].map((name) => [name, true]),
    );

    await this.read(title, await builder.code(box), async (page) => {
      assert.deepEqual(await everyone(page), described);
      const last = page.locator('damage-monitor').last();
      await last.locator('[part=title]').getByRole('button').click();
      await hit(last, 'ballistic', 12);
      await page.reload();
      await page.locator('[part=roster]').getByRole('button').nth(2).waitFor();
      assert.deepEqual(
        (await everyone(page)).map(({ injuries }) => injuries.length),
        [0, 0, 1],
      );
      await photograph(page, screenshot);
    });
    await builder.page.close();
  }

  playsAScene() {
    it('runs a scene from a roster, with a sheet for each namesake', async () => {
      await this.playScene(await this.openBuilder(), 'Brawl', 'Snippet', `${this.id}-scene`);
    });
  }

  linksToTheFrame() {
    it('copies a link that opens the same character, with no further set-up', async () => {
      const builder = await this.describeCharacter();
      const [played, link] = await this.read('Linked', await builder.code(), async (page) => {
        const monitor = page.locator('damage-monitor');
        await hit(monitor, 'edged', 3);
        await monitor.getByRole('button', { name: 'Share' }).click();
        await monitor.getByRole('button', { name: 'Copy link' }).click();
        return [await characterIn(page), await monitor.getByText('#element=').textContent()];
      });
      await builder.page.close();
      const { page, errors } = await visit(this.browser, link);
      assert.deepEqual(await characterIn(page), played);
      assert.equal(await page.title(), AWKWARD);
      assert.deepEqual(errors, []);
      await page.context().close();
    });
  }

  /** `wrap` is what the author leaves around the copied code. */
  republishes(wrap = (code) => code) {
    it('gives the same character when its own embed code is published again', async () => {
      const builder = await this.describeCharacter();
      const [played, code] = await this.read('Before', await builder.code(), async (page) => {
        const monitor = page.locator('damage-monitor');
        await hit(monitor, 'edged', 3);
        await monitor.getByRole('button', { name: 'Share' }).click();
        await monitor.getByRole('button', { name: 'Copy embed code' }).click();
        return [await characterIn(page), await monitor.getByText(/injuries.*torso 3 wounds/).textContent()];
      });
      await builder.page.close();
      assert.deepEqual(await this.read('After', wrap(code, 'damage-monitor'), characterIn), played);
    });

    it('gives the same scene when its own embed code is published again', async () => {
      const builder = await this.openBuilder();
      await builder.fill({ 'Heavy Gear': true, Compact: true });
      await builder.useRoster(ROSTER);
      const [shown, code] = await this.read('Scene before', await builder.code(), async (page) => {
        await page.getByRole('button', { name: 'Share' }).click();
        await page.getByRole('button', { name: 'Copy embed code' }).click();
        return [await everyone(page), await page.getByText('light-flak-suit').textContent()];
      });
      await builder.page.close();
      assert.deepEqual(await this.read('Scene after', wrap(code, 'combat-scene'), everyone), shown);
    });
  }
}
