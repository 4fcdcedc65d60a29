// Each attribute is also a property, in camel case. Both only write text to the element's markup.
import { kebab } from '../../notation/typed.js';
import type { Declared, Markup } from './markup.js';
import type { Setting } from './settings.js';

/** A property that takes a `T` or its attribute's text, and reads back the text. `null` and `undefined` take it away. */
export type Written<T> = T | string | null | undefined;

interface Marked {
  readonly markup: Markup;
}

interface MarkedClass {
  prototype: Marked;
  declaredAttributes: Declared;
}

const camel = (name: string) => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

function declare(Class: MarkedClass, name: string, setting?: Setting<unknown>): void {
  Class.declaredAttributes = new Map([...Class.declaredAttributes, [name, setting]]);
  // The class may have its own accessor, which takes more than text.
  if (Object.hasOwn(Class.prototype, camel(name))) return;
  const accessor = {
    configurable: true,
    get(this: Marked) {
      return setting ? setting.fromAttribute(this.markup.own[name]) : this.markup.textOf(name);
    },
    set(this: Marked, value: unknown) {
      this.markup.setProperty(name, value);
    },
  };
  // Without a property of the very name, React would drop `stun-save={false}`, and Vue would write it again as it hydrates.
  for (const key of setting ? [camel(name)] : [camel(name), name])
    Object.defineProperty(Class.prototype, key, accessor);
}

/** Declares one attribute and its property. With a `setting`, the property reads back a value in place of the text. */
export const attribute = (setting?: Setting<unknown>) => (prototype: Marked, key: string) =>
  declare(prototype.constructor as unknown as MarkedClass, kebab(key), setting);

/** Declares a list of the notation's attributes. An interface that is merged into the class gives their types. */
export const attributes = (names: readonly string[]) => (Class: MarkedClass) => {
  for (const name of names) declare(Class, name);
};
