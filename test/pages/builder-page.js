import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { field, fill, words } from './player.js';

export const keysIn = (snippet) => Array.from(snippet.matchAll(/storage-key="?([\w.-]+)/g), ([, key]) => key);

/** Marks Wounds on a torso, in the scene that a page shows. */
export const woundFighter = (page, name, amount) =>
  page.locator('combat-scene').evaluate(
    (scene, [name, amount]) =>
      scene.apply(scene.fighters.find((each) => each.name === name).id, {
        type: 'mark',
        location: 'torso',
        kind: 'wound',
        amount,
      }),
    [name, amount],
  );

/** The campaign's page, opened from disk and used as a person uses it. */
export class BuilderPage {
  errors = [];
  /** The id of the host to choose under Publish. */
  host;

  /**
   * @param {Pick<import('playwright-core').Browser, 'newPage'>} browser
   * @param {import('playwright-core').BrowserContextOptions} [options]
   */
  static async open(browser, options) {
    const builder = new BuilderPage(await browser.newPage(options));
    await builder.page.goto(pathToFileURL('dist/site/builder.html').href);
    return builder;
  }

  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    const region = (name) => page.getByRole('region', { name, exact: true });
    this.page = page;
    this.party = region('The party');
    this.scenes = region('Scenes');
    this.foes = region('Foes');
    this.plan = region('Scene');
    this.importing = region('Bring something in');
    this.publishing = region('Publish');
    this.fight = page.locator('combat-scene');
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Sets fields by their names, and leaves each, which is what makes the change. */
  async fill(values, within = this.page) {
    for (const [name, value] of Object.entries(values)) {
      await fill(within, { [name]: value });
      if (typeof value === 'string') await this.page.keyboard.press('Tab');
    }
  }

  async home() {
    await this.page.locator('h1').waitFor({ state: 'attached' });
    while (await this.button('Back').isVisible()) await this.press('Back');
  }

  async setRules(values) {
    await this.home();
    await this.press('Name and rules');
    await this.fill(values);
    await this.home();
  }

  /** Adds someone to the party, and leaves them open. */
  async addCharacter(values = {}) {
    await this.home();
    await this.button('Add a party member').or(this.button('Make a first character')).click();
    await this.fill(values);
  }

  /** Opens someone, or a scene, from the home screen. */
  async edit(name) {
    await this.home();
    await this.press(`Edit ${name}`);
  }

  /** From the open scene, sets fields of one fighter, and comes back. */
  async changeFighter(name, values) {
    if (await this.#isPublishing()) await this.page.goBack();
    await this.press(`Edit ${name}`);
    await this.fill(values);
    await this.page.goBack();
  }

  /** Runs the open scene, or the one with this name. */
  async run(name) {
    if (name) await this.home();
    await this.page.getByRole('button', { name: name ? `Run: ${name}` : /^Run: /, exact: true }).click();
    await this.fight.locator('[part~=tile]').first().waitFor();
  }

  async #startImport() {
    if (await this.importing.isVisible()) return;
    await this.home();
    await this.press('Bring something in');
  }

  async paste(text) {
    await this.#startImport();
    await field(this.page, 'pasted').fill(text);
  }

  /** Makes a scene of the cells, and leaves it open. */
  async useRoster(cells, title) {
    await this.paste(cells);
    if (title) await fill(this.importing, { title });
    await this.press('Use this roster');
  }

  async openFile(name, content) {
    await this.#startImport();
    await this.importing
      .locator('[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  /** Someone's row in a scene or in an import's preview. */
  row(name) {
    return this.page.getByRole('group', { name, exact: true }).first();
  }

  /** The names in one of the home screen's parts. */
  async names(part) {
    await this.home();
    return this[part].getByRole('button', { name: /^Edit / }).allInnerTexts();
  }

  /** What the home screen says of one of the party, or of a scene. */
  async card(name) {
    await this.home();
    const card = this.page.getByLabel(name, { exact: true }).and(this.page.locator('.piece'));
    await card.first().waitFor();
    return words(card);
  }

  async #isPublishing() {
    await this.page.locator('h1').waitFor({ state: 'attached' });
    return this.publishing.isVisible();
  }

  /** Goes to Publish for whatever is open, or in an empty campaign for a first character, and sets fields there. */
  async publish(values = {}) {
    if (!(await this.#isPublishing())) {
      if (await this.button('Make a first character').isVisible()) await this.addCharacter();
      await this.press('Publish');
    }
    await this.fill({ ...(this.host && { host: this.host }), ...values }, this.publishing);
  }

  /** The text in one of the boxes to copy from. */
  async code(label = 'Snippet') {
    await this.publish();
    const box = this.publishing.getByRole('textbox', { name: label, exact: true });
    if (label.startsWith('Template') && !(await box.isVisible()))
      await this.publishing.getByText('Or use a template').click();
    return box.inputValue();
  }

  /** The snippet of someone in the party, or of a scene, from the home screen. */
  async codeOf(name) {
    await this.home();
    await this.press(`Publish: ${name}`);
    return this.code();
  }

  async download(name) {
    const started = this.page.waitForEvent('download');
    await this.press(`Download ${name}`);
    const download = await started;
    const path = await download.path();
    return { name: download.suggestedFilename(), path, text: await readFile(path, 'utf8') };
  }
}
