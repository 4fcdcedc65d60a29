import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';

export const keysIn = (snippet) => Array.from(snippet.matchAll(/storage-key="?([\w.-]+)/g), ([, key]) => key);

/** The built builder, opened from disk and used as a person uses it. */
export class BuilderPage {
  errors = [];

  /**
   * @param {import('playwright-core').Browser | import('playwright-core').BrowserContext} browser
   * @param {import('playwright-core').BrowserContextOptions} [options]
   */
  static async open(browser, options) {
    const builder = new BuilderPage(await browser.newPage(options));
    await builder.page.goto(pathToFileURL('dist/site/builder.html').href);
    return builder;
  }

  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.page = page;
    this.campaign = page.getByRole('region', { name: 'Your campaign' });
    this.importing = page.getByRole('region', { name: 'Bring something in' });
    this.form = page.getByRole('region', { name: 'Describe it' });
    this.preview = page.getByRole('region', { name: 'Try it' });
    this.publishing = page.getByRole('region', { name: 'Publish it' });
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  /** The first control with this label outside the preview, so a house rule is the campaign's. */
  field(label) {
    return this.campaign.or(this.form).or(this.importing).getByLabel(label, { exact: true }).first();
  }

  /** A field, after unfolding what hides it. */
  async #shown(label) {
    const field = this.field(label);
    await field.waitFor({ state: 'attached' });
    if (!(await field.isVisible())) await field.locator('xpath=ancestor::details[1]/summary').click();
    return field;
  }

  /** Replaces the text of fields, key by key. */
  async type(values) {
    for (const [label, text] of Object.entries(values)) {
      await (await this.#shown(label)).click();
      await this.page.keyboard.press('ControlOrMeta+A');
      await this.page.keyboard.type(text);
    }
    await this.previewed();
  }

  /** Sets fields by label: text is put in whole, and a boolean ticks or unticks. */
  async fill(values) {
    for (const [label, value] of Object.entries(values)) {
      const field = await this.#shown(label);
      await (typeof value === 'boolean' ? field.setChecked(value) : field.fill(value));
    }
    await this.previewed();
  }

  /** Waits for the preview to catch up with the form. */
  previewed() {
    return this.page.locator('outline-preview[aria-busy]').waitFor({ state: 'detached' });
  }

  /** Presses a button of the builder's own, and none of the preview's: XPath does not enter a shadow root. */
  async press(name) {
    const own = this.page.locator('xpath=//button');
    await this.page.getByRole('button', { name, exact: true }).and(own).click();
    await this.previewed();
  }

  unfold(summary) {
    return this.page.getByText(summary, { exact: true }).first().click();
  }

  async paste(text) {
    if (!(await this.importing.isVisible())) await this.press('Paste cells or a snippet');
    await this.fill({ 'Spreadsheet cells, or a snippet': text });
  }

  /** Makes a scene of the cells, or updates the one that they made before, and leaves it open. */
  async useRoster(cells) {
    await this.paste(cells);
    await this.press('Use this roster');
  }

  /** In the open scene, sets fields of one fighter. */
  async changeFighter(name, values) {
    await this.press(`Edit ${name}`);
    await this.fill(values);
  }

  async openFile(name, content) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.press('Open a file');
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  /** The row of a piece of armor, an attack or a scene's fighter. */
  entry(name) {
    return this.form.getByRole('group', { name, exact: true });
  }

  /** The names of the party, the foes and the scenes. */
  chips() {
    return this.campaign.locator('.chip').allInnerTexts();
  }

  inScene(read) {
    return this.preview.locator('combat-scene').evaluate(read);
  }

  async chooseFrame(address = 'https://example.invalid/frame.html') {
    await this.chooseHost('notion');
    await this.publishing.getByLabel('Address of frame.html').fill(address);
  }

  async hasSnippet() {
    return (await this.publishing.getByLabel('Snippet', { exact: true }).count()) > 0;
  }

  async keys() {
    return keysIn(await this.code());
  }

  chooseHost(id) {
    return this.publishing.getByLabel('Where is it going?').selectOption(id);
  }

  /** The text in one of the boxes to copy from. */
  code(label = 'Snippet') {
    return this.publishing.getByLabel(label, { exact: true }).inputValue();
  }

  async download(name) {
    const started = this.page.waitForEvent('download');
    await this.press(`Download ${name}`);
    const download = await started;
    const path = await download.path();
    return { name: download.suggestedFilename(), path, text: await readFile(path, 'utf8') };
  }
}
