import { html, nothing } from 'lit';
import { houseRuleAttributes, RULESET_IDS } from '../../src/notation/character.js';
import { HOSTS, mediaWikiTemplate, mediaWikiTemplateCall } from '../snippets/index.js';
import type { Outline } from '../../src/notation/outline.js';
import { selectField, textField } from './controls.js';
import { Copier } from './copier.js';
import type { Draft } from './draft.js';
import { downloadLink, textOf } from './files.js';

const isWebAddress = (text: string) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);

/** Where the widget is going: that host's set-up, and the snippet for it. */
export class HostPanel {
  #host = HOSTS[0]!;
  #scriptUrl = '';
  #frameUrl = '';
  readonly #draft: Draft;
  readonly #draw: () => void;
  readonly #copier: Copier;

  constructor(draft: Draft, draw: () => void) {
    this.#draft = draft;
    this.#draw = draw;
    this.#copier = new Copier(draw);
  }

  /** What the snippet describes. */
  get #tree(): Outline {
    const { tree, storageKey } = this.#draft;
    const saves = tree.tag === 'damage-monitor' || tree.tag === 'combat-scene';
    return saves && this.#host.needs === 'frameUrl'
      ? { ...tree, attributes: { ...tree.attributes, 'storage-key': storageKey } }
      : tree;
  }

  /** Why there is no snippet yet, if there is none. */
  get #obstacle(): string | undefined {
    const [unread] = this.#draft.problems;
    if (unread) {
      const { attribute, value } = unread;
      return `The snippet will appear once step 1 is corrected: “${value.slice(0, 40)}” cannot be read as ${attribute.replace(/-/g, ' ')}.`;
    }
    return this.#host.needs === 'frameUrl' && !isWebAddress(this.#frameUrl.trim())
      ? 'The snippet will appear once you give the address of frame.html.'
      : undefined;
  }

  #addressField() {
    const { needs, usualScriptUrl } = this.#host;
    if (needs === 'scriptText') return nothing;
    if (needs === 'scriptUrl') {
      const hint = 'Only if you put the script somewhere else.';
      const field = { name: 'script-url', title: 'Address of the script', hint, placeholder: usualScriptUrl };
      return textField(field, this.#scriptUrl, (text) => {
        this.#scriptUrl = text;
        this.#draw();
      });
    }
    const typed = this.#frameUrl.trim();
    const field = {
      name: 'frame-url',
      title: 'Address of frame.html',
      hint: 'Copy it from the address bar while frame.html is open.',
      error:
        typed && !isWebAddress(typed) ? `“${typed}” is not a whole address that starts with https://.` : '',
    };
    return textField(field, this.#frameUrl, (text) => {
      this.#frameUrl = text;
      this.#draw();
    });
  }

  #setUp() {
    const host = this.#host;
    const scriptUrl = this.#scriptUrl.trim() || (host.usualScriptUrl ?? '');
    const steps = host.setUp({ scriptUrl, scriptText: textOf('blunt-trauma.js') });
    return html`<div class="card">
      <h3>Once for the whole site</h3>
      <div class="buttons">${downloadLink('blunt-trauma.js')} ${downloadLink('frame.html')}</div>
      <ol>
        ${steps.map(
          ({ text, code }) =>
            html`<li>${text} ${code ? this.#copier.box('set-up', 'Set-up code', code) : nothing}</li>`,
        )}
      </ol>
      ${this.#addressField()}
    </div>`;
  }

  #template() {
    const { title, source } = mediaWikiTemplate(RULESET_IDS.flatMap(houseRuleAttributes));
    return html`<details class="card">
      <summary>Or use a template</summary>
      <div class="fields">
        <p>A template is easier to edit on the wiki. Once, save this as the page <b>${title}</b>.</p>
        ${this.#copier.box('template', 'Template', source)}
        <p>Then paste this in place of the snippet.</p>
        ${this.#copier.box('template-call', 'Template call', mediaWikiTemplateCall(this.#tree))}
      </div>
    </details>`;
  }

  #snippet() {
    const host = this.#host;
    const code = host.snippet(this.#tree, { frameUrl: this.#frameUrl.trim() });
    return html`<p>${host.paste}</p>
      ${this.#copier.box('snippet', 'Snippet', code, () => this.#draft.noteCopied())}`;
  }

  view() {
    const host = this.#host;
    const obstacle = this.#obstacle;
    const hint = host.tested
      ? 'These steps are tested on the real thing.'
      : 'These steps have not been tested on this kind of site.';
    return html`<div class="card host">
        ${selectField(
          { name: 'host', title: 'Where is it going?', hint },
          HOSTS.map(({ id, label }) => [id, label]),
          host.id,
          (chosen) => {
            this.#host = HOSTS.find(({ id }) => id === chosen)!;
            this.#draw();
          },
        )}
      </div>
      <div class="pair">
        ${this.#setUp()}
        <div>
          <div class="card">
            <h3>On your page</h3>
            ${obstacle ? html`<p class="waiting">${obstacle}</p>` : this.#snippet()}
          </div>
          ${host.id === 'mediawiki' && !obstacle ? this.#template() : nothing}
        </div>
      </div>`;
  }
}
