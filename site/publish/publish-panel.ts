import { html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { excerpt } from '../../src/notation/limits.js';
import { MONITOR, type Outline } from '../../src/notation/outline.js';
import { writeFragment } from '../../src/notation/write-outline.js';
import { button, selectField, textField } from '../builder/controls.js';
import type { Built, Site, Step } from '../hosts/host.js';
import { hostById, HOSTS } from '../hosts/index.js';
import { mediaWiki } from '../hosts/mediawiki.js';
import { TEMPLATE_TITLE, templateCall, templateSource } from '../hosts/mediawiki-template.js';
import { readyPage } from '../hosts/ready-page.js';
import { readFrameUrl, readServer } from './addresses.js';
import './copy-box.js';
import { downloadButton } from './download-button.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';

/** From builder-files.js, since a page that is opened from disk cannot fetch them. */
declare const BUILDER_FILES: Built;

/** The message for an address that was typed, and could not be read. */
const addressError = (typed: string, read?: string) =>
  typed.trim() && !read
    ? `“${excerpt(typed.trim())}” is not a whole address that starts with https:// or http://.`
    : '';

const PAGE_UPDATE =
  'After a change, paste it over the old one: readers get the new numbers and keep their marks. On another page, or if you go back to an earlier value, those who have played are asked first.';
const FRAME_UPDATE =
  'After a change, paste it over the old one. Readers keep their marks, and those who have played are asked whether to take the new numbers.';

const waiting = (reason: string) => html`<p class="waiting">${reason}</p>`;

const stepItem = ({ text, downloads, code }: Step) =>
  html`<li>
    ${text}
    ${downloads ? html`<div class="buttons">${downloads.map((file) => downloadButton(file))}</div>` : nothing}
    ${code ? html`<copy-box label="Set-up code" .code=${code}></copy-box>` : nothing}
  </li>`;

/**
 * The builder's last step: a page to play on, a ready page, or a host's set-up and the snippet for it.
 * @fires settings-change - The author changed a setting. `detail` has them all.
 */
@customElement('publish-panel')
export class PublishPanel extends LitElement {
  @property({ attribute: false }) outline: Outline = { tag: MONITOR, attributes: {}, children: [] };
  /** Why the outline cannot be published yet. */
  @property({ attribute: false }) obstacle?: string;
  @property({ attribute: false }) settings = DEFAULT_SETTINGS;

  /** The builder's own style sheet styles it. */
  protected override createRenderRoot() {
    return this;
  }

  get #host() {
    return hostById(this.settings.host);
  }

  /** None while the server's address is mistyped, or a set-up would quietly leave the server out. */
  get #site(): Site | undefined {
    const server = readServer(this.settings.server);
    if (addressError(this.settings.server, server)) return undefined;
    return { built: BUILDER_FILES, scriptUrl: this.settings.scriptUrl.trim() || undefined, server };
  }

  #change(changes: Partial<Settings>) {
    this.settings = { ...this.settings, ...changes };
    this.dispatchEvent(new CustomEvent('settings-change', { detail: this.settings }));
  }

  protected override render() {
    const site = this.#site;
    const noSite = waiting('This will appear once the table server’s address is corrected.');
    return html`<div class="pair">
        <div class="card">
          <h3>No web site?</h3>
          <p>
            Play from here, with every hit saved. On a table server, such as the one that
            <code>npm start</code>
            runs, Share and then Play together bring in your players’ phones.
          </p>
          ${site ? this.#playButton(site) : noSite}
          <p>
            A ready page is one file with everything inside. Open it, send it to your players, or upload it.
            After a change, replace it under the same file name.
          </p>
          ${site ? this.#readyPage(site) : nothing}
        </div>
        <div class="card">${this.#hostField()} ${this.#serverField()}</div>
      </div>
      <div class="pair">
        <div class="card">
          <h3>Once for the whole site</h3>
          ${
            site
              ? html`<ol>
                  ${this.#host.setUp(site).map(stepItem)}
                </ol>`
              : noSite
          }
          ${this.#scriptField()} ${this.#frameField()}
        </div>
        <div>
          <div class="card">
            <h3>On your page</h3>
            ${this.#snippet()}
          </div>
          ${this.#host === mediaWiki && !this.obstacle ? this.#template() : nothing}
        </div>
      </div>`;
  }

  #hostField() {
    const hint = this.#host.tested
      ? 'These steps are tested on the real thing.'
      : 'These steps have not been tested on this kind of site.';
    return selectField(
      { name: 'host', title: 'Where is it going?', hint },
      HOSTS.map(({ id, label }) => [id, label]),
      this.#host.id,
      (host) => this.#change({ host }),
    );
  }

  #serverField() {
    const typed = this.settings.server;
    const field = {
      name: 'server',
      title: 'Table server address (optional)',
      hint: 'With a table server, every reader sees the same wounds. A site on https:// needs a server on https://.',
      error: addressError(typed, readServer(typed)),
    };
    return textField(field, typed, (server) => this.#change({ server }));
  }

  #scriptField() {
    const placeholder = this.#host.usualScriptUrl;
    if (!placeholder) return nothing;
    const hint = 'Only if you put the files somewhere else.';
    const field = { name: 'script-url', title: 'Address of the script', hint, placeholder };
    return textField(field, this.settings.scriptUrl, (scriptUrl) => this.#change({ scriptUrl }));
  }

  #frameField() {
    if (!this.#host.framed) return nothing;
    const typed = this.settings.frameUrl;
    const field = {
      name: 'frame-url',
      title: 'Address of frame.html',
      hint: 'Copy it from the address bar while frame.html is open.',
      error: addressError(typed, readFrameUrl(typed)),
    };
    return textField(field, typed, (frameUrl) => this.#change({ frameUrl }));
  }

  /** A table server's own frame page can play at its tables. */
  #playButton({ server = '.' }: Site) {
    if (this.obstacle) return waiting('This will appear with the snippet.');
    const play = () =>
      window.open(`${server}/frame.html${writeFragment(this.outline)}`, '_blank', 'noopener');
    return html`<div class="buttons">${button({ text: 'Play it now' }, play)}</div>`;
  }

  #readyPage(site: Site) {
    if (this.obstacle) return waiting('This will appear with the snippet.');
    return html`<div class="buttons">${downloadButton(readyPage(this.outline, site), 'a ready page')}</div>`;
  }

  #snippet() {
    if (this.obstacle) return waiting(this.obstacle);
    const host = this.#host;
    const frameUrl = readFrameUrl(this.settings.frameUrl) ?? '';
    if (host.framed && !frameUrl)
      return waiting('The snippet will appear once you give the address of frame.html.');
    return html`<p>${host.paste}</p>
      <copy-box label="Snippet" .code=${host.snippet(this.outline, { frameUrl })}></copy-box>
      <p class="hint">${host.framed ? FRAME_UPDATE : PAGE_UPDATE}</p>`;
  }

  #template() {
    return html`<details class="card">
      <summary>Or use a template</summary>
      <div class="fields">
        <p>A template is easier to edit on the wiki. Once, save this as the page <b>${TEMPLATE_TITLE}</b>.</p>
        <copy-box label="Template" .code=${templateSource()}></copy-box>
        <p>Then paste this in place of the snippet.</p>
        <copy-box label="Template call" .code=${templateCall(this.outline)}></copy-box>
      </div>
    </details>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'publish-panel': PublishPanel;
  }
}
