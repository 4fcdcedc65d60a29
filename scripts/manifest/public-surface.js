const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties', 'cssStates'];

/** A class and then each class of ours that it extends. */
function lineage(declaration, classes) {
  const parent = classes.find(({ name }) => name === declaration.superclass?.name);
  return [declaration, ...(parent ? lineage(parent, classes) : [])];
}

const isPublic = (item) => !item.static && (item.privacy ?? 'public') === 'public' && item.name[0] !== '#';

/** What a page can use of an element, with all that it inherits folded in. The base classes are private. */
export function publicSurface(element, classes) {
  const { name, description, tagName } = element;
  const merged = (list) =>
    lineage(element, classes)
      .flatMap((declaration) => declaration[list] ?? [])
      // What has no description is the analyzer's guess, such as a field from `this.#sheet.onAction = …`.
      .filter((item) => item.description && !item.inheritedFrom)
      .filter((item, index, all) => all.findIndex((other) => other.name === item.name) === index)
      .filter(isPublic);
  return {
    kind: 'class',
    name,
    description,
    tagName,
    customElement: true,
    superclass: { name: 'LitElement', package: 'lit' },
    ...Object.fromEntries(LISTS.map((list) => [list, merged(list)])),
  };
}
