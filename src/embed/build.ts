import type { BluntElement, Placeholder } from '../elements/base/element.js';
import { isTag, MONITOR, TAGS, type Pair } from '../notation/outline.js';
import { readPairs, readSections } from '../notation/read-outline.js';
import { typedId } from '../notation/typed.js';

type ElementClass = (new () => BluntElement) & { attributeNames: string[] };

/**
 * Makes one element. Only attributes that it reads are set, so a wiki's reader cannot slip in an event
 * handler or a style. The rest are shown in it as lines that could not be read.
 */
export function buildOne(typed: string, pairs: Pair[], way: Placeholder['way']): BluntElement {
  const tag = typedId(typed, TAGS);
  const known = isTag(tag);
  const Class = customElements.get(known ? tag : MONITOR) as ElementClass;
  const element = new Class();
  const { attributes, unread } = readPairs(pairs, Class.attributeNames);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.placeholder = { way, unread, ...(!known && { unknownTag: typed }) };
  return element;
}

/** Makes an element and its children from a code block's lines or a link's parameters. */
export function build(pairs: Pair[], tag?: string): BluntElement {
  const [element, ...children] = readSections(pairs, tag).map((section) =>
    buildOne(section.tag, section.pairs, 'lines'),
  );
  element!.append(...children);
  return element!;
}
