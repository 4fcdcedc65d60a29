// Stands in for `lit` in the classic script. The elements declare no reactive property and use no
// controller, which is most of LitElement, so this is the rest of it over the real lit-html.
import { render } from 'lit-html';

export { html, nothing, svg } from 'lit-html';

export function css([text]) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

export class LitElement extends HTMLElement {
  static observedAttributes = [];

  renderRoot = this.attachShadow({ mode: 'open' });
  hasUpdated = false;
  #pending = false;
  #start;
  updateComplete = new Promise((resolve) => (this.#start = resolve));

  connectedCallback() {
    if (!this.hasUpdated) this.renderRoot.adoptedStyleSheets = this.constructor.styles;
    this.#start();
  }

  disconnectedCallback() {}

  requestUpdate() {
    if (this.#pending) return;
    this.#pending = true;
    const update = () => {
      let content;
      try {
        this.willUpdate();
        content = this.render();
      } finally {
        this.#pending = false;
      }
      render(content, this.renderRoot, { host: this });
      if (!this.hasUpdated) this.firstUpdated();
      this.hasUpdated = true;
      this.updated();
      return !this.#pending;
    };
    this.updateComplete = this.updateComplete.then(update, update);
  }
}
