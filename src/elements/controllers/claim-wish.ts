// What an element goes by, read from its markup so that it can be asked before the element's first update.
import type { Log } from '../../campaign/log/log.js';
import type { Key } from '../../campaign/log/records.js';
import { pageAt, tiddlerOf, type Page } from '../../campaign/pages/page.js';
import { looksOf, plainly, type Label } from '../../campaign/pages/places.js';
import { ALIASES } from '../../notation/aliases.js';
import { characterAttributes } from '../../notation/character.js';
import { SCENE } from '../../notation/outline.js';
import { unquote } from '../../notation/typed.js';
import { formerStem, type Names } from '../../storage/format-1/keys.js';
import { site } from '../../storage/site.js';
import type { BluntElement } from '../base/element.js';
import type { NotationController } from './notation.js';

export interface Saving {
  storageKey: string;
  storage: boolean;
  table: string;
}

/** A scene, as far as its monitors' keys depend on it. */
export interface SceneIdentity {
  element: BluntElement;
  log: Log;
  key: Key<'scene'>;
  names: Names;
}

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

const labelOf = ({ storageKey, id, name = '' }: Names, looks: string[]): Label => ({
  ...(storageKey && { storageKey }),
  ...(id && { id }),
  name: plainly(name),
  looks,
});

const looksOfMonitor = ({ attributes }: Element) =>
  looksOf(Object.fromEntries([...attributes].map(({ name, value }) => [ALIASES.get(name) ?? name, value])));

/** A scene is known by who is in it. */
const looksOfScene = (scene: Element) => [
  ...new Set(
    [...scene.querySelectorAll('[name]')].map((each) => plainly(each.getAttribute('name')!).slice(0, 20)),
  ),
];

/** A preview, such as the builder's, is the real element but keeps nothing. */
export const isPreview = (element: Element) => !!element.closest('[data-blunt-trauma-preview]');

const logFor = (element: Element, { storage }: Saving, memory: Log) =>
  storage && !isPreview(element) ? site().log : memory;

/** `memory` is the log for an element that saves nothing. */
export function sceneWish(scene: Element, saving: Saving, memory: Log): Wish {
  const names = namesOf(scene, saving.storageKey);
  return {
    label: labelOf(names, looksOfScene(scene)),
    log: logFor(scene, saving, memory),
    stem: formerStem(scene.ownerDocument.URL, names),
  };
}

export function monitorWish(
  monitor: Element,
  saving: Saving,
  memory: Log,
  scene?: SceneIdentity,
): Wish | undefined {
  // Until its scene is defined, a monitor does not know all of its attributes, and must not take that for an edit.
  if (!scene && monitor.closest(`${SCENE},[data-blunt-trauma=${SCENE}]`)) return undefined;
  const names = namesOf(monitor, saving.storageKey);
  return {
    label: labelOf(names, looksOfMonitor(monitor)),
    log: logFor(monitor, saving, scene && scene.log !== site().log ? scene.log : memory),
    stem: formerStem(monitor.ownerDocument.URL, names, scene?.names),
    scene: scene && { element: scene.element, key: scene.key, owns: !!scene.names.storageKey || !names.id },
  };
}
