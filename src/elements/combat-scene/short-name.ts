import { html, nothing } from 'lit';

const NUMBER = /( \d+)?( \(\d+\))?$/;

/** A name on one line. A long one gives way before its number does. */
export function shortName(name: string) {
  const at = name.search(NUMBER);
  const number = at < name.length ? html`<span>${name.slice(at)}</span>` : nothing;
  return html`<b class="name" title=${name}><span>${name.slice(0, at)}</span>${number}</b>`;
}
