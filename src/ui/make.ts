/** `RestForm` is `blunt-trauma-rest-form`. A bundler may have added `$1` to tell two classes of one name apart. */
const tagFor = (name: string) =>
  ['blunt-trauma', ...(name.match(/[A-Z]+[a-z]*|[a-z]+/g) ?? [])].join('-').toLowerCase();

/**
 * Creates one of our elements. A class has to be registered first, and a page may have registered only subclasses.
 * Where a namesake or another copy of the script has the tag, it gets a number.
 */
export function make<E extends HTMLElement>(Class: new () => E): E {
  for (let count = 1; !customElements.getName(Class); count++) {
    const tag = tagFor(Class.name) + (count > 1 ? `-${count}` : '');
    if (!customElements.get(tag)) customElements.define(tag, Class);
  }
  return new Class();
}
