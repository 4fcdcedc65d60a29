import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';

/** The built builder, opened from disk and used as a person uses it. */
export class BuilderPage {
  errors = [];

  /**
   * @param {import('playwright-core').Browser} browser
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
    this.form = page.getByRole('region', { name: 'Describe it' });
    this.preview = page.getByRole('region', { name: 'Try it' });
    this.publishing = page.getByRole('region', { name: 'Publish it' });
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  field(label) {
    return this.form.getByLabel(label, { exact: true });
  }

  /** Sets fields by label: text is typed, and a boolean ticks or unticks. */
  async fill(values) {
    for (const [label, value] of Object.entries(values))
      await (typeof value === 'boolean'
        ? this.field(label).setChecked(value)
        : this.field(label).fill(value));
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  unfold(summary) {
    return this.page.getByText(summary, { exact: true }).click();
  }

  async useRoster(cells) {
    await this.fill({ 'A whole scene': true, 'Paste cells from a spreadsheet': cells });
    await this.press('Use this roster');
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
    await this.publishing.getByRole('button', { name: `Download ${name}`, exact: true }).click();
    const download = await started;
    const path = await download.path();
    return { name: download.suggestedFilename(), path, text: await readFile(path, 'utf8') };
  }
}
