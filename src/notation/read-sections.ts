// Splits the pairs of a code block or a link into elements.
import { refuseManyElements } from './limits.js';
import { MONITOR, SCENE, TAGS, type Pair } from './outline.js';
import { isRule } from './read-lines.js';
import { isElementKey } from './read-outline.js';
import { typedId, unquote } from './typed.js';

/** One element of a code block or a link. A `tag` that is none of ours is given as it was typed. */
export interface ElementLines {
  tag: string;
  pairs: Pair[];
}

function toSection(pairs: Pair[], usualTag: string): ElementLines {
  const element = pairs.find(isElementKey);
  const tag = typedId(unquote(element?.[1] ?? '') || usualTag, TAGS);
  return { tag, pairs: pairs.filter((pair) => pair !== element) };
}

/**
 * The element that the pairs describe, and then its children. `tag` is the code block's language.
 * @throws RulesError `too-many-elements`
 */
export function readSections(pairs: Pair[], tag: string = MONITOR): [ElementLines, ...ElementLines[]] {
  let own: Pair[] = [];
  const children: Pair[][] = [];
  for (const pair of pairs) {
    if (isRule(pair[0])) children.push([]);
    else (children.at(-1) ?? own).push(pair);
    refuseManyElements(children.length);
  }
  // YAML may also put `---` before a document and after it.
  if (children.at(-1)?.length === 0 && (children.at(-2) ?? own).length > 0) children.pop();
  const [first] = children;
  if (first && !own.length && tag !== SCENE && [tag, SCENE].includes(toSection(first, tag).tag)) {
    own = first;
    children.shift();
  }
  return [toSection(own, tag), ...children.map((child) => toSection(child, MONITOR))];
}
