import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { axeViolations } from './axe-violations.js';
import { launch } from './browser.js';
import { BuilderPage } from './builder-page.js';

describe('the builder', () => {
  let browser;
  let builder;
  const open = async (options) => (builder = await BuilderPage.open(browser, options));
  const inPreview = (name) => builder.preview.getByRole('button', { name, exact: true });
  const chooseFile = (name, content) =>
    builder
      .field('Or choose a CSV file')
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });

  async function chooseFrame(frameUrl = 'https://example.invalid/frame.html') {
    await builder.chooseHost('notion');
    await builder.publishing.getByLabel('Address of frame.html').fill(frameUrl);
  }
  const frameKey = async () => new URLSearchParams(new URL(await builder.code()).hash).get('storage-key');

  before(async () => (browser = await launch()));
  after(() => browser.close());
  afterEach(async () => {
    await builder.page.close();
    assert.deepEqual(builder.errors, []);
  });

  it('writes what was typed as clean attributes, and shows it in the preview', async () => {
    await open();
    await builder.fill({ Name: 'Jeff <3', BODY: ' +4', Armor: 'Light Mesh', 'Armor picker': false });
    await builder.unfold('House rules');
    await builder.fill({ 'Stopped bullets bruise': false, Dark: true });
    assert.equal(
      await builder.code(),
      '<damage-monitor ruleset="mekton" name="Jeff &lt;3" body="4" armor="light-mesh" stopped-bullets-bruise="false" theme="dark"></damage-monitor>',
    );
    assert.equal(await builder.preview.locator('[part~=torso] [part~=box]').count(), 10);
  });

  it('takes armor and hits from the preview into the form and the snippet, and saves nothing', async () => {
    await open();
    await builder.preview.locator('[name=catalog]').selectOption('light-mesh');
    await inPreview('Add').click();
    await builder.preview.locator('[part~=head] [part~=box]').nth(1).click();
    assert.equal(await builder.field('Armor').inputValue(), 'light-mesh');
    assert.match(await builder.code(), /armor="light-mesh" injuries="head 2 bruises"/);

    await inPreview('Undo').first().click();
    assert.equal(await builder.field('Injuries').inputValue(), '');
    assert.equal(await builder.page.evaluate(() => localStorage.length), 0);
  });

  it('takes the attack from the preview', async () => {
    await open();
    await builder.fill({ 'Called shot calculator': true });
    await builder.preview.locator('called-shot-calc [name=weapon]').selectOption('sword');
    assert.match(await builder.code(), /<called-shot-calc weapon="sword"/);
  });

  it('makes a picker alone, with the armor picked in it', async () => {
    await open();
    await builder.fill({ 'Damage monitor': false });
    await builder.preview.locator('[name=catalog]').selectOption('light-mesh');
    await inPreview('Add').click();
    assert.equal(await builder.code(), '<armor-picker ruleset="mekton" armor="light-mesh"></armor-picker>');
  });

  it('keeps each rule set’s fields apart, and loses neither', async () => {
    await open();
    await builder.fill({ Name: 'Kei', BODY: '9', 'Heavy Gear': true, Stamina: '30' });
    assert.match(await builder.code(), /^<damage-monitor ruleset="heavy-gear" name="Kei" stamina="30">/);
    await builder.fill({ 'Mekton Zeta': true });
    assert.match(await builder.code(), /^<damage-monitor ruleset="mekton" name="Kei" body="9">/);
  });

  it('names bad input, keeps it to be corrected, and offers no snippet until it is', async () => {
    await open();
    await builder.fill({ BODY: 'tall' });
    await inPreview('Add').click();
    assert.match(await builder.form.getByRole('alert').textContent(), /BODY “tall”: .* from 1 to 20/);
    assert.equal(await builder.publishing.getByLabel('Snippet', { exact: true }).count(), 0);
    await builder.fill({ BODY: '8' });
    assert.match(await builder.code(), /body="8" armor=/);
  });

  it('gives namesakes in frames different keys, and keeps a key through edits', async () => {
    await open();
    await chooseFrame();
    const key = await frameKey();
    await builder.fill({ Name: 'Guard', BODY: '5' });
    await builder.press('Copy the snippet');
    await builder.fill({ BODY: '7' });
    assert.equal(await frameKey(), key);
    await builder.press('Start another character');
    await builder.fill({ Name: 'Guard' });
    assert.notEqual(await frameKey(), key);
  });

  it('shows a roster as it was understood, and uses it only when told to', async () => {
    await open();
    await builder.fill({ 'A whole scene': true });
    await chooseFile('party.csv', 'Name;Body;Player\nKei;7;Ann\n');
    const list = builder.form.getByRole('list', { name: '1 character understood in party.csv' });
    assert.match(await list.textContent(), /Kei Mekton Zeta · BODY 7/);
    await builder.form.getByText('Columns left out: Player.').waitFor();
    assert.doesNotMatch(await builder.code(), /Kei/);
    await builder.press('Use this roster');
    assert.match(await builder.code(), /<damage-monitor name="Kei" body="7">/);
  });

  it('refuses a wrong or too large file with the cause, and changes nothing', async () => {
    await open();
    await builder.useRoster('Name\nKei');
    const snippet = await builder.code();
    for (const [content, cause] of [
      ['Name,Body\nOona,huge', 'Row 2, column Body, “huge”'],
      [Buffer.alloc(5_000_001, 'x'), '5 MB'],
      [Buffer.alloc(100), 'not CSV text'],
    ]) {
      await chooseFile('wrong.csv', content);
      await builder.form.getByRole('alert').getByText(cause).waitFor();
      assert.equal(await builder.code(), snippet);
    }
  });

  it('takes copies added in the preview into the scene, under its house rules', async () => {
    await open();
    await builder.useRoster('Name,Body\nGuard,5');
    await inPreview('Cast').click();
    await builder.preview.locator('[name=copies]').fill('2');
    await builder.page.keyboard.press('Enter');
    await builder.form.getByText('The scene has 3 characters.').waitFor();
    await builder.unfold('House rules');
    await builder.fill({ Bruises: false });
    const characters = await builder.preview.locator('combat-scene').evaluate((scene) => scene.characters);
    assert.deepEqual(
      characters.map(({ houseRules }) => houseRules.bruises),
      [false, false, false],
    );
  });

  it('renames a scene in the preview, and keeps everyone in it', async () => {
    await open();
    await builder.useRoster('Name\nKei\nOona');
    await builder.field('Scene name').pressSequentially('Bar');
    await builder.preview.getByRole('group', { name: 'Bar' }).getByText('2 of 2 standing').waitFor();
  });

  for (const width of [360, 1100])
    for (const colorScheme of ['light', 'dark'])
      it(`passes axe and fits ${width} px in ${colorScheme}`, async () => {
        await open({ viewport: { width, height: 800 }, colorScheme });
        const check = async () => {
          assert.deepEqual(await axeViolations(builder.page), []);
          assert.equal(await builder.page.evaluate(() => document.documentElement.scrollWidth), width);
        };
        await builder.unfold('House rules');
        await builder.fill({ Armor: 'tinfoil' });
        await builder.form.getByRole('alert').waitFor();
        await check();
        await builder.fill({ 'A whole scene': true });
        await builder.press('Fill in an example');
        await builder.chooseHost('mediawiki');
        await builder.unfold('Or use a template');
        await check();
      });
});
