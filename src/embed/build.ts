import type { BluntElement } from '../elements/base/element.js';
import type { Placeholder } from '../elements/base/placeholder.js';
import { attributeMissed } from '../notation/aliases.js';
import { excerpt } from '../notation/limits.js';
import { isTag, MONITOR, TAGS, type Pair, type TagName } from '../notation/outline.js';
import { readPairs } from '../notation/read-outline.js';
import { typedId } from '../notation/typed.js';
import { RulesError } from '../rules/errors.js';

type ElementClass = (new () => BluntElement) & { attributeNames: string[] };

/** A name that is none of ours gets a monitor, which says so. */
export function tagFor(typed: string): TagName {
  const tag = typedId(typed, TAGS);
  return isTag(tag) ? tag : MONITOR;
}

/**
 * Makes one element. Only attributes that it reads are set, so a wiki's reader cannot slip in an event
 * handler or a style. The rest are shown in it as lines that could not be read.
 */
export function buildOne(
  typed: string,
  pairs: Pair[],
  way: Placeholder['way'],
  error?: RulesError,
): BluntElement {
  const tag = typedId(typed, TAGS);
  const Class = customElements.get(tagFor(typed)) as ElementClass;
  const element = new Class();
  const allowed = Class.attributeNames;
  const { attributes, faults: all } = readPairs(pairs, allowed);
  // A div also has the page's own attributes.
  const faults = all.filter(
    ({ cause, key }) => way === 'lines' || cause === 'repeated' || attributeMissed(key, allowed),
  );
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  const unknown = {
    error: new RulesError('unknown-value', '', { value: typed, allowed: TAGS }),
    subject: `element="${excerpt(typed)}"`,
  };
  element.placeholder = { way, faults, allowed, refusal: isTag(tag) ? error && { error } : unknown };
  return element;
}
