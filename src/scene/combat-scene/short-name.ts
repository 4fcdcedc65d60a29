import { html, nothing } from 'lit';

/** What tells like names apart: a number or, in a script with no spaces, the last two signs. */
const ENDING = /( \d+)?( \(\d+\))?$|(?<=.{3})[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{2}$/u;

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

/** About as many letters as a phone's tile holds on one line. */
const SHORT = 8;

/** In letters. A wide sign takes the room of two. */
const widthOf = (name: string) => name.length + (name.match(WIDE)?.length ?? 0);

/** Words on one line. They give way before their ending does. */
function oneLine(words: string) {
  const at = words.search(ENDING);
  const ending = at < words.length ? html`<span>${words.slice(at)}</span>` : nothing;
  return html`<span><span>${words.slice(0, at)}</span>${ending}</span>`;
}

/** A name in two, cut as near its middle as can be: after a space, or else before a wide sign. */
function halvesOf(name: string): string[] {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index + 1);
  const cuts = spaces.length ? spaces : [...name.matchAll(WIDE)].map(({ index }) => index).filter(Boolean);
  const offMiddle = (at: number) => Math.abs(at - 0.6 - name.length / 2);
  const [at] = cuts.sort((a, b) => offMiddle(a) - offMiddle(b));
  return at === undefined ? [name] : [name.slice(0, at), name.slice(at)];
}

/** A name on one line. */
export const shortName = (name: string) => html`<b class="name" title=${name}>${oneLine(name)}</b>`;

/** A name that takes smaller letters if it is long, and a second line if it has to. */
export const tileName = (name: string) =>
  html`<b class="name ${widthOf(name) > SHORT ? 'long' : ''}" title=${name}
    >${halvesOf(name).map(oneLine)}</b
  >`;
