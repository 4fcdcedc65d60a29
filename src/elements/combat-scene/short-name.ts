import { html, nothing } from 'lit';

const NUMBER = /( \d+)?( \(\d+\))?$/;

/** About as many letters as a phone's tile holds on one line. */
const SHORT = 8;

/** Words on one line. They give way before their number does. */
function oneLine(words: string) {
  const at = words.search(NUMBER);
  const number = at < words.length ? html`<span>${words.slice(at)}</span>` : nothing;
  return html`<span><span>${words.slice(0, at)}</span>${number}</span>`;
}

/** A name in two, cut after the space that is nearest its middle. */
function halvesOf(name: string): string[] {
  const offMiddle = (at: number) => Math.abs(at - name.length / 2);
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [at] = spaces.sort((a, b) => offMiddle(a) - offMiddle(b));
  return at === undefined ? [name] : [name.slice(0, at + 1), name.slice(at + 1)];
}

/** A name on one line. */
export const shortName = (name: string) => html`<b class="name" title=${name}>${oneLine(name)}</b>`;

/** A name that takes smaller letters if it is long, and a second line if it has to. */
export const tileName = (name: string) =>
  html`<b class="name ${name.length > SHORT ? 'long' : ''}" title=${name}>${halvesOf(name).map(oneLine)}</b>`;
