// Stands in for `lit` in the classic script. The elements declare no reactive property and use no
// controller, which is most of LitElement, so this is the rest of it.
import { childPart } from './lit-html.js';

export { html, nothing, svg } from './lit-html.js';

export function css([text]) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

export class LitElement extends HTMLElement {
  static observedAttributes = [];

  renderRoot = this.attachShadow({ mode: 'open' });
  hasUpdated = false;
  #draw = childPart(this.renderRoot.appendChild(new Comment()));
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
      this.#draw([content]);
      if (!this.hasUpdated) this.firstUpdated();
      this.hasUpdated = true;
      this.updated();
      return !this.#pending;
    };
    this.updateComplete = this.updateComplete.then(update, update);
  }
}
