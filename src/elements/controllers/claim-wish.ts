// What an element goes by, read from its markup so that it can be asked before the element's first update.
import { looksOf, plainly, type Label } from '../../campaign/pages/places.js';
import { unquote } from '../../notation/typed.js';
import type { Names } from '../../storage/former-keys.js';
import { ALIASES } from './notation.js';

export function namesOf(element: Element, storageKey: string): Names {
  const [id, name] = ['id', 'name'].map((attribute) => unquote(element.getAttribute(attribute) ?? ''));
  return { storageKey, id, name };
}

export const labelOf = ({ storageKey, id, name = '' }: Names, looks: string[]): Label => ({
  ...(storageKey && { storageKey }),
  ...(id && { id }),
  name: plainly(name),
  looks,
});

export const looksOfMonitor = ({ attributes }: Element) =>
  looksOf(Object.fromEntries([...attributes].map(({ name, value }) => [ALIASES.get(name) ?? name, value])));

/** A scene is known by who is in it. */
export const looksOfScene = (scene: Element) => [
  ...new Set(
    [...scene.querySelectorAll('[name]')].map((each) => plainly(each.getAttribute('name')!).slice(0, 20)),
  ),
];

/** A preview, such as the builder's, is the real element but keeps nothing. */
export const isPreview = (element: Element) => !!element.closest('[data-blunt-trauma-preview]');
