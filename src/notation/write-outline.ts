// The one writer of embed code: an outline as a tag, a div, a code block or a link's fragment.
import { isPicture } from '../rules/portrait.js';
import { escapeChat, escapeLine, escapeMarkup } from './escape.js';
import { CHILD, isOnWhenBare, MONITOR, type Outline, type Pair, type TagName, SCENE } from './outline.js';
import { unquote } from './typed.js';
import type { Character } from '../rules/rulesets.js';
import { toAttributes } from './character.js';
import type { Attributes } from './notation.js';
import { type Shared } from './share.js';
import type { Out } from '../rules/fight/outs.js';

/** What a reader sees until the script runs. Some editors also drop a div that is empty. */
export const FALLBACKS: Record<TagName, string> = {
  'damage-monitor': 'Damage monitor',
  'armor-picker': 'Armor picker',
  'called-shot-calc': 'Called shot calculator',
  'combat-scene': 'Combat scene',
};

/** Outside a tag an empty value is the default, so a bare flag is spelled out. */
const entriesOf = ({ attributes }: Outline): [string, string][] =>
  Object.entries(attributes).map(([name, value]) => [name, !value && isOnWhenBare(name) ? 'true' : value]);

/** The elements as their own tags. `quote` writes one attribute's value, with its quotes. */
export function writeTag(outline: Outline, quote = (value: string) => `"${escapeMarkup(value)}"`): string {
  const write = (element: Outline, indent: string): string => {
    const attributes = entriesOf(element).map(([name, value]) => ` ${name}=${quote(value)}`);
    const [open, close] = [`${indent}<${element.tag}${attributes.join('')}>`, `</${element.tag}>`];
    const inside = element.children.map((child) => write(child, `${indent}  `));
    return inside.length ? [open, ...inside, indent + close].join('\n') : open + close;
  };
  return write(outline, '');
}

/**
 * The elements as placeholder divs. `writeChild` writes each one that is nested. Their text reads as one sentence,
 * since a blog shows it as the post's excerpt: "Combat scene (Pier): Kei, Guard."
 */
export function writeDiv(outline: Outline, writeChild?: (child: Outline) => string): string {
  const nameOf = ({ attributes }: Outline) => escapeMarkup(unquote(attributes.name ?? ''));
  const write = (element: Outline, text: string, end: string): string => {
    const { tag, children } = element;
    const data = entriesOf(element).map(([name, value]) => ` data-${name}="${escapeMarkup(value)}"`);
    const open = `<div data-blunt-trauma="${tag}"${data.join('')}>${text}`;
    // No indentation: in wikitext a leading space starts preformatted text.
    const inside = children.map(
      (child, index) =>
        writeChild?.(child) ??
        write(child, nameOf(child) || FALLBACKS[child.tag], index < children.length - 1 ? ',' : end),
    );
    return inside.length ? [`${open}:`, ...inside, '</div>'].join('\n') : `${open}${end}</div>`;
  };
  const name = nameOf(outline);
  return write(outline, FALLBACKS[outline.tag] + (name && ` (${name})`), '.');
}

/** Lines and links do not nest, so a child's own children are listed after it. */
function pairsOf(outline: Outline): Pair[] {
  const inside = outline.children.flatMap((child): Pair[] => {
    const implied = child.tag === MONITOR && Object.keys(child.attributes).length > 0;
    const element: Pair[] = implied ? [] : [['element', child.tag]];
    return [[CHILD], ...element, ...pairsOf(child)];
  });
  return [...entriesOf(outline), ...inside];
}

const linesOf = (outline: Outline, write: (value: string) => string) =>
  pairsOf(outline)
    .map(([key, value]) => (value === undefined ? key : `${key}: ${write(value)}`))
    .join('\n');

/** The `key: value` lines of a code block, without its opening and closing lines. */
export const writeLines = (outline: Outline) => linesOf(outline, escapeLine);

/** A Markdown code block whose language is the tag's name. */
export const writeFence = (outline: Outline) => ['```' + outline.tag, writeLines(outline), '```'].join('\n');

/** People read these lines, and a picture would be pages of letters. */
function withoutPictures({ tag, attributes, children }: Outline): Outline {
  const { portrait = '', ...rest } = attributes;
  return {
    tag,
    attributes: isPicture(portrait) ? rest : attributes,
    children: children.map(withoutPictures),
  };
}

/** Lines for a chat, in which nothing mentions anyone or turns into formatting. Import reads them back. */
export const writeChat = (outline: Outline) => linesOf(withoutPictures(outline), escapeChat);

/** Lines with nothing escaped, only to be shown as text. */
export const writePreview = (outline: Outline) =>
  linesOf(withoutPictures(outline), (value) => value).replace(`${CHILD}\n`, (line, at) =>
    at === 0 ? '' : line,
  );

/** What follows the address of the frame page, from its `#` on. */
export function writeFragment(outline: Outline): string {
  const pairs: Pair[] = [['element', outline.tag], ...pairsOf(outline)];
  const parameters = pairs.map(([key, value]) =>
    value === undefined ? key : new URLSearchParams({ [key]: value }).toString(),
  );
  // Chats take `*` and `_` for emphasis, and a last full stop for the end of a sentence.
  return `#${parameters.join('&')}`.replace(/[*_]|\.$/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

/** `own` are attributes of the outermost element, `extra` gives more for each character, and the lists say who is out or in reserve. */
export function toOutline(
  shared: Shared,
  own: Attributes = {},
  extra?: (character: Character, at: number) => Attributes,
  outs: readonly (Out | null)[] = [],
  reserves: readonly boolean[] = [],
): Outline {
  if (Array.isArray(shared)) {
    const children = shared.map((character, at) => {
      const out = outs[at];
      const its = extra && (() => extra(character, at));
      return toOutline(character, { ...(out && { out }), ...(reserves[at] && { reserve: 'true' }) }, its);
    });
    return { tag: SCENE, attributes: own, children };
  }
  const { name, ...rest } = toAttributes(shared);
  const attributes = { ...(name && { name }), ...extra?.(shared, 0), ...rest, ...own };
  return { tag: MONITOR, attributes, children: [] };
}
