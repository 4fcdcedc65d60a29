// What an element goes by, read from its markup so that it can be asked before the element's first update.
import type { Log } from '../../campaign/log/log.js';
import type { Key } from '../../campaign/log/records.js';
import { pageAt, tiddlerOf, type Page } from '../../campaign/pages/page.js';
import { looksOf, plainly, type Label } from '../../campaign/pages/places.js';
import { characterAttributes } from '../../notation/character.js';
import { unquote } from '../../notation/typed.js';
import type { Names } from '../../storage/format-1/keys.js';
import type { BluntElement } from '../base/element.js';
import { ALIASES, type NotationController } from './notation.js';

/** What an element says of itself. */
export interface Wish {
  label: Label;
  log: Log;
  /** What its key started with in format 1. */
  stem: string;
  /** The scene around it. Unless the scene `owns` its sheet, the page does. */
  scene?: { element: BluntElement; key: Key<'scene'>; owns: boolean };
}

/** The attributes of a character, or of its rules, that a script has just set. */
export const rewrittenIn = ({ written }: NotationController) =>
  written.filter((name) => characterAttributes().includes(name));

export function pageOf(element: Element): Page {
  const { URL: href, title } = element.ownerDocument;
  const tiddler = element.closest<HTMLElement>('[data-tiddler-title]')?.dataset.tiddlerTitle;
  return tiddler ? tiddlerOf(pageAt(href, title), tiddler) : pageAt(href, title);
}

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
