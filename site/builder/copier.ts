import { html } from 'lit';

const MAX_ROWS = 10;
const ROW_LENGTH = 60;

/** Boxes of code, each with a button that copies it, or else selects it to be copied by hand. */
export class Copier {
  #last?: { code: string; outcome: string };
  readonly #draw: () => void;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  /** `copied` hears of a copy made in either way. */
  box(name: string, title: string, code: string, copied?: () => void) {
    const copy = async () => {
      let outcome = 'Copied.';
      try {
        // Pages served without HTTPS have no clipboard, and any page may be denied it.
        await navigator.clipboard.writeText(code);
        copied?.();
      } catch {
        const box = document.getElementById(name) as HTMLTextAreaElement;
        box.focus();
        box.select();
        outcome = 'The text is selected. Press Ctrl+C or ⌘C, or touch and hold it, to copy it.';
      }
      this.#last = { code, outcome };
      this.#draw();
    };
    const rows = code.split('\n').reduce((sum, line) => sum + Math.ceil(line.length / ROW_LENGTH), 1);
    return html`<div class="field">
      <label for=${name}>${title}</label>
      <textarea
        id=${name}
        name=${name}
        readonly
        spellcheck="false"
        rows=${Math.min(rows, MAX_ROWS)}
        .value=${code}
        @copy=${() => copied?.()}
      ></textarea>
      <div class="buttons">
        <button class="main" @click=${copy}>Copy the ${title.toLowerCase()}</button>
        <span class="hint" role="status">${this.#last?.code === code ? this.#last.outcome : ''}</span>
      </div>
    </div>`;
  }
}
