import './features.js';

/** Registers a tag, unless the page already has it: the first script to load wins. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
