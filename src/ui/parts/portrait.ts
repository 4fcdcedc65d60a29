import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isPicture } from '../../rules/portrait.js';
import { icon } from './icons.js';

const SIDES = 6;

/** The `data-side` that gives an element, and all in it, the colour and shape of a scene's nth side. */
export const sideLook = (index?: number) => (index === undefined || index < 0 ? nothing : index % SIDES);

/** The side's shape in its colour, to stand beside its name. Without an index it takes the `data-side` around it. */
export const sideMark = (index?: number) => html`<i class="side-mark" data-side=${sideLook(index)}></i>`;

/** Scripts in which one sign fills a portrait, or whose letters would join into another word. */
const STANDS_ALONE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Arabic}\p{Extended_Pictographic}]/u;

let segmenter: Intl.Segmenter | undefined;

const firstSign = (word: string) => (segmenter ??= new Intl.Segmenter()).segment(word).containing(0)!.segment;

/** The first signs of a name's first and last words. A number stays whole, so that Guard 12 is G12. */
export function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]\S*/gu) ?? [];
  const [first, last] = [words.at(0), words.slice(1).at(-1)];
  if (!first) return '';
  const start = firstSign(first);
  const number = /(?<=\D)\d{1,2}$/.exec(name)?.[0];
  const end = number ?? (last && !STANDS_ALONE.test(start) ? firstSign(last) : '');
  return (start + end).toUpperCase();
}

interface Portrayed {
  name: string;
  /** An emoji, or a picture that is kept in the sheet. */
  portrait?: string;
}

interface PortraitOptions {
  /** The side's place in its scene. Without it the portrait takes the `data-side` around it. */
  side?: number;
  /** A picture's address, from `portraitAddress` and nowhere else. */
  address?: string;
}

/** A picture that does not load leaves the initials under it. */
const hide = ({ target }: { target: HTMLElement }) => (target.hidden = true);

/** A token in the side's shape, 1em across. It is hidden from screen readers, since the name is always beside it. */
export function portrait({ name, portrait: kept = '' }: Portrayed, { side, address }: PortraitOptions = {}) {
  const emoji = isPicture(kept) ? '' : kept;
  const picture = emoji ? undefined : kept || address;
  const signs = emoji || initialsOf(name);
  // The signs are generated content, so that they are not copied, searched or translated along with the name.
  return html`<span class="portrait" part="portrait" data-side=${sideLook(side)} aria-hidden="true"
    ><span class=${emoji ? 'emoji' : 'initials'} data-signs=${signs}
      >${signs ? nothing : icon('person')}${
        picture
          ? keyed(picture, html`<img src=${picture} alt="" referrerpolicy="no-referrer" @error=${hide} />`)
          : nothing
      }</span
    ></span
  >`;
}
