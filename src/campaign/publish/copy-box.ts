import copyToClipboard from 'copy-to-clipboard';
import { html, type PropertyValues } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { Panel, panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { line } from '../../ui/parts/layout.js';
import { say } from '../page/words.js';

const MAX_ROWS = 10;
const ROW_LENGTH = 60;

/** A box of code, with a button that copies it, or else selects it to be copied by hand. */
class CopyBox extends Panel {
  @property({ attribute: false }) label = '';
  @property({ attribute: false }) code = '';
  @state() private outcome = '';
  @query('textarea') private box!: HTMLTextAreaElement;

  protected override willUpdate(changed: PropertyValues<this>) {
    super.willUpdate(changed);
    if (changed.has('code')) this.outcome = '';
  }

  async #copy() {
    if (await copyToClipboard(this.code)) this.outcome = say('copied');
    else {
      this.box.focus();
      this.box.select();
      this.outcome = say('copy-by-hand');
    }
  }

  protected override render() {
    const rows = this.code.split('\n').reduce((sum, each) => sum + Math.ceil(each.length / ROW_LENGTH), 1);
    return html`<label class="lines">
        ${this.label}
        <textarea
          readonly
          spellcheck="false"
          translate="no"
          rows=${Math.min(rows, MAX_ROWS)}
          .value=${this.code}
        ></textarea>
      </label>
      ${line(
        button(say('copy', { what: this.label.toLowerCase() }), () => this.#copy(), { icon: 'copy' }),
        html`<span class="note" role="status">${this.outcome}</span>`,
      )}`;
  }
}

export const copyBox = (label: string, code: string) => panel(CopyBox, { label, code });
