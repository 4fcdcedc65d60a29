let made = 0;

/** Creates one of our elements. A class has to be registered first, and a page may have registered only subclasses. */
export function make<E extends HTMLElement>(Class: new () => E): E {
  while (!customElements.getName(Class)) {
    const tag = `blunt-trauma-${++made}`;
    if (!customElements.get(tag)) customElements.define(tag, Class);
  }
  return new Class();
}
