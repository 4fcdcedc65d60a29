export type Tag = 'damage-monitor' | 'armor-picker' | 'called-shot-calc' | 'combat-scene';

/** What a snippet describes. Attribute names are in kebab case; values hold no line breaks. */
export interface ElementTree {
  tag: Tag;
  attributes: Record<string, string>;
  children: ElementTree[];
}

/** The entries of each element in order, for the forms that list children instead of nesting them. */
export function flatten({ attributes, children }: ElementTree): [string, string][][] {
  if (children.some((child) => child.children.length > 0)) {
    throw new RangeError('A code block or a frame holds one element and its children, but no grandchildren.');
  }
  const childEntries = children.map(({ tag, attributes }) =>
    Object.entries(tag === 'damage-monitor' ? attributes : { element: tag, ...attributes }),
  );
  return [Object.entries(attributes), ...childEntries];
}
