// The sections that a snippet leaves out. A record keeps them as one `hide` for each kind of element.
import type { Attributes } from '../../notation/notation.js';
import { SCENE, type Outline } from '../../notation/outline.js';
import { SECTIONS, sectionsOf, type Section, type SectionedTag } from '../../notation/sections.js';
import { typedFlag } from '../../notation/typed.js';

export type Card = Outline & { tag: SectionedTag };

const isCompact = ({ attributes }: Outline) => typedFlag(attributes.compact ?? '') === true;

/** The elements that draw sections. A scene shows a compact monitor as a tile. */
export function cardsIn(outline: Outline): Card[] {
  const { tag, children } = outline;
  if (tag === SCENE) return children.filter((child) => !isCompact(child)).flatMap(cardsIn);
  return [{ ...outline, tag }, ...children.flatMap(cardsIn)];
}

/** Those that an element can do without. A compact one opens by its header. */
export const optionalIn = (card: Card): Section[] =>
  SECTIONS[card.tag].filter((section) => section !== 'header' || !isCompact(card));

/** Those of them that its `show` and `hide` leave out. */
export function leftOutOf(card: Card): Section[] {
  const shown = sectionsOf(card.tag, card.attributes);
  return optionalIn(card).filter((section) => !shown.includes(section));
}

/** Gives each element its `hide`. A record can come from a file, so only the names of sections reach a page. */
export function withHidden(outline: Outline, hidden: Attributes = {}): Outline {
  const { tag, attributes } = outline;
  const children = outline.children.map((child) =>
    tag === SCENE && isCompact(child) ? child : withHidden(child, hidden),
  );
  if (tag === SCENE) return { ...outline, children };
  const hide = leftOutOf({ tag, children, attributes: { ...attributes, hide: hidden[tag] ?? '' } }).join(' ');
  return { tag, attributes: { ...attributes, ...(hide && { hide }) }, children };
}

/** What a snippet leaves out, for a record. */
export function hiddenIn(outline: Outline): Attributes | undefined {
  const hidden = cardsIn(outline).flatMap((card) => {
    const leftOut = leftOutOf(card);
    return leftOut.length ? [[card.tag, leftOut.join(' ')] as const] : [];
  });
  return hidden.length ? Object.fromEntries(hidden) : undefined;
}
