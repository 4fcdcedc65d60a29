import { html, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { t } from '../text/words.js';
import { button, type ButtonOptions } from './button.js';
import { note } from './layout.js';
import { saveFile } from './save-file.js';

export interface JsonFile {
  /** Without `.json`. */
  name: string;
  text: string;
}

interface DownloadOptions extends ButtonOptions {
  /** Called on each press. */
  saved?: () => unknown;
}

/** A sandboxed frame may drop a download, and does not say so. */
const mayBeDropped = () => window !== top || window.origin === 'null';

class DownloadButton extends AsyncDirective {
  #showsText = false;

  render(label: string, file: () => JsonFile, options: DownloadOptions = {}): unknown {
    const save = () => {
      const { name, text } = file();
      saveFile(`${name || 'sheet'}.json`, new Blob([text], { type: 'application/json' }));
      this.#showsText = mayBeDropped();
      this.setValue(this.render(label, file, options));
      options.saved?.();
    };
    // The text is made anew at each render, so that nobody copies a stale one. A warning around it must not read it out.
    const byHand = () =>
      html`<div class="by-hand stack" aria-live="off">
        ${note(t('export-by-hand'))}
        <pre class="copyable" tabindex="0" translate="no">${file().text}</pre>
      </div>`;
    return html`${button(label, save, options)}${this.#showsText ? byHand() : nothing}`;
  }
}

/** A button, for a `line`, that saves a file. Where that may fail, it also shows the text to be copied. */
export const downloadButton = directive(DownloadButton);
